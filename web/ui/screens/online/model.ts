// What the lobby is given, and what follows from it.
import type { Bible } from "../../../../host/content/schema.ts";
import type { Profile } from "../../../../host/net/client-messages.ts";
import type { Lobby } from "../../../../host/net/relay-messages.ts";
import { HOST_IDLE_MS } from "../../../../host/net/timing.ts";
import { LOBBY } from "../../../messages/lobby.ts";
import type { Offered } from "../../game/field.ts";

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
  /** Their locks are this player's, and matter only to the host. */
  readonly maps: readonly Offered[];
  readonly depths: readonly Offered[];
  /** The names of those in force. */
  readonly mods?: readonly string[];
  readonly canCopy: boolean;
}

export interface Standing {
  /** One line on what happens next. */
  readonly words: string;
  readonly canLaunch: boolean;
}

function guestStanding({ members, you, host }: Lobby, ready: boolean): string {
  if (members[you]?.state === "idle") return LOBBY.passedOver();
  if (!ready) return LOBBY.getReady();
  const readyGuests = members.filter((member, place) => place !== host && member.ready && member.state !== "away");
  return readyGuests.length > 1 ? LOBBY.waitingForIdleHost({ seconds: HOST_IDLE_MS / 1000 }) : LOBBY.waitingForHost();
}

/** A room has the first of each until its host chooses. */
export function fieldOf(lobby: Lobby, { maps, depths }: LobbyModel): { map?: Offered; depth?: Offered } {
  return { map: maps.find(({ id }) => id === lobby.map) ?? maps[0], depth: depths[lobby.depth ?? 0] };
}

export function standingOf(lobby: Lobby, model: LobbyModel): Standing {
  const { busy, profile } = model;
  const { members, you, host } = lobby;
  const waiting = (words: string): Standing => ({ words, canLaunch: false });
  if (busy) return waiting(LOBBY[busy]());
  if (members.some(({ state }) => state === "flying")) return waiting(LOBBY.underWay());
  if (you !== host) return waiting(guestStanding(lobby, profile.ready));
  const { map, depth } = fieldOf(lobby, model);
  const lock = map?.lock ?? depth?.lock;
  if (lock !== undefined) return waiting(lock);
  const guests = members.filter(({ state }, place) => place !== you && state !== "away");
  const unready = guests.filter(({ ready }) => !ready).length;
  if (guests.length === 0) return waiting(LOBBY.invite());
  if (unready === guests.length) return waiting(LOBBY.waitingForGuest());
  return { words: unready > 0 ? LOBBY.someReady() : LOBBY.allReady(), canLaunch: true };
}
