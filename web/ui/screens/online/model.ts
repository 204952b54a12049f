// What the lobby is given, and what follows from it.
import type { Bible } from "../../../../host/content/schema.ts";
import type { Profile } from "../../../../host/net/client-messages.ts";
import type { Lobby } from "../../../../host/net/relay-messages.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

export interface LobbyModel {
  readonly bible: Bible;
  /** Absent until the relay has answered. */
  readonly room: { readonly code: string; readonly link: string; readonly lobby: Lobby } | undefined;
  /** What the player is waiting for, if anything. */
  readonly busy: "reconnecting" | "launching" | undefined;
  readonly profile: Profile;
  readonly callSigns: readonly string[];
  /** The player's own. */
  readonly ships: readonly Named[];
  readonly rulesets: readonly Named[];
  readonly canCopy: boolean;
}

export interface Standing {
  /** One line on what happens next. */
  readonly words: string;
  readonly canLaunch: boolean;
}

export function standingOf({ members, you, host }: Lobby, { busy, profile }: LobbyModel): Standing {
  const waiting = (words: string): Standing => ({ words, canLaunch: false });
  if (busy) return waiting(busy === "launching" ? "Launching…" : "The connection was lost. Reconnecting…");
  if (members.some(({ state }) => state === "flying")) return waiting("A run is under way. You can join the next.");
  if (you !== host) return waiting(profile.ready ? "Waiting for the host to launch." : "Choose a ship, and get ready.");
  const guests = members.filter(({ state }, place) => place !== you && state !== "away");
  const unready = guests.filter(({ ready }) => !ready).length;
  if (guests.length === 0) return waiting("Give the code or the link to a friend.");
  if (unready === guests.length) return waiting("Waiting for another pilot to get ready.");
  return { words: unready > 0 ? "Pilots who are not ready will stay behind." : "Everyone is ready.", canLaunch: true };
}
