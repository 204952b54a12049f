// A client's hold on its place in a room, as a state machine: it greets the relay, follows the lobby, and dials again
// when the line drops.
import type { Origin } from "../run/content.ts";
import { type ClientMessage, PIECE_LETTERS, type Profile, PROTOCOL_VERSION } from "./client-messages.ts";
import { isReason, type Reason } from "./reasons.ts";
import type { Lobby, RelayMessage, RunMessage, Welcome } from "./relay-messages.ts";
import { MEMBERSHIP_MS, PULSE_MS, RETURN_MS } from "./timing.ts";

const SILENCE_MS = 8 * PULSE_MS;
/** Opening takes up to six round trips, on a line that may need seconds for each and still be good enough to play. */
const OPENING_MS = 30_000;
const REDIAL_MS = 1000;
/** A longer gap between two calls of `advance` is a page that slept, and could not have dialled meanwhile. */
const AWAKE_STEP_MS = 2000;
/** After these, dialling again may work. */
const PASSING: readonly Reason[] = ["lost", "behind", "unreachable", "too-often"];

export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketEvents {
  opened(): void;
  heard(text: string): void;
  /** Also when it never opened. */
  closed(reason: Reason): void;
}

/** Connects to the room with this code, or to a new one. No event comes before it has returned. */
export type Dial = (code: string | undefined, events: SocketEvents) => Socket;

/** What it takes to get a place back. */
export interface Ticket {
  readonly code: string;
  readonly token: string;
}

export interface LinkOptions {
  readonly dial: Dial;
  /** Without a code it opens a room. */
  readonly ticket: Partial<Ticket>;
  readonly game: Pick<Origin, "rulesVersion" | "contentHash">;
  readonly profile: Profile;
  /** Packed. They become those of a room that this link opens. */
  readonly mods?: string;
  onWelcome?(ticket: Ticket): void;
  onLobby?(lobby: Lobby, before: Lobby | undefined): void;
  onRunMessage(message: RunMessage): void;
}

export class Link {
  state: "joining" | "joined" | "returning" | "closed";
  /** Why it is returning or closed. */
  reason: Reason | undefined;
  lobby: Lobby | undefined;
  ticket: Partial<Ticket>;
  profile: Profile;
  /** The room's packed mods, from the first welcome on. */
  mods: string;
  private socket: Socket | undefined;
  private isOpen = false;
  /** Set by the next `advance`, so that a sleeping timer is never taken for a silent relay. */
  private quietSinceMs: number | undefined;
  private advancedMs = 0;
  /** How long it has been trying to return. */
  private triedMs = 0;
  private run: { readonly id: string; left: boolean } | undefined;

  constructor(private readonly options: LinkOptions) {
    // A reloaded page has a place to wait for, and a newcomer has not.
    this.state = options.ticket.token === undefined ? "joining" : "returning";
    this.ticket = options.ticket;
    this.profile = options.profile;
    this.mods = options.ticket.code === undefined ? (options.mods ?? "") : "";
    this.dial();
  }

  /** Call it a few times a second. */
  advance(nowMs: number): void {
    if (this.state === "closed") return;
    const quietMs = nowMs - (this.quietSinceMs ??= nowMs);
    if (this.state === "returning") this.triedMs += Math.min(nowMs - this.advancedMs, AWAKE_STEP_MS);
    this.advancedMs = nowMs;
    if (this.triedMs > (this.run?.left === false ? RETURN_MS : MEMBERSHIP_MS)) this.close(this.reason);
    else if (this.socket && quietMs > (this.isOpen ? SILENCE_MS : OPENING_MS))
      this.lose(this.state === "joined" ? "lost" : "unreachable");
    else if (!this.socket && quietMs >= REDIAL_MS) this.dial();
  }

  /** Nothing is kept for later: a return brings the peer up to date. */
  send(message: ClientMessage): void {
    if (message.type === "done" && this.run) this.run.left = true;
    if (this.state === "joined") this.socket?.send(JSON.stringify(message));
  }

  changeProfile(change: Partial<Profile>): void {
    this.profile = { ...this.profile, ...change };
    this.send({ type: "profile", ...this.profile });
  }

  leave(): void {
    this.send({ type: "leave" });
    this.close(undefined);
  }

  private dial(): void {
    const socket: Socket = this.options.dial(this.ticket.code, {
      opened: () => void (this.socket === socket && this.greet(socket)),
      heard: (text) => void (this.socket === socket && this.hear(JSON.parse(text) as RelayMessage)),
      closed: (reason) => void (this.socket === socket && this.lose(reason)),
    });
    this.socket = socket;
    this.isOpen = false;
    this.quietSinceMs = undefined;
  }

  private greet(socket: Socket): void {
    const { rulesVersion, contentHash } = this.options.game;
    const { token } = this.ticket;
    const hello = { type: "hello", protocol: PROTOCOL_VERSION, rulesVersion, contentHash, token } as const;
    socket.send(JSON.stringify({ ...hello, ...this.profile, mods: this.mods.length } satisfies ClientMessage));
    this.isOpen = true;
    this.quietSinceMs = undefined;
  }

  private hear(message: RelayMessage): void {
    this.quietSinceMs = undefined;
    switch (message.type) {
      case "welcome":
        return this.arrive(message);
      case "lobby":
        return this.followLobby(message.lobby);
      case "pulse":
        return;
      case "bye":
        // A reason that this page does not know comes from a newer relay.
        return this.lose(isReason(message.reason) ? message.reason : "protocol");
      case "launch":
        return this.launch(message);
      default:
        return this.options.onRunMessage(message);
    }
  }

  private arrive({ code, token, mods = this.mods, wantsMods }: Welcome): void {
    const ticket = (this.ticket = { code, token });
    this.state = "joined";
    this.reason = undefined;
    this.triedMs = 0;
    this.mods = mods;
    for (let at = 0; wantsMods && at < mods.length; at += PIECE_LETTERS) {
      this.send({ type: "mods", text: mods.slice(at, at + PIECE_LETTERS) });
    }
    this.options.onWelcome?.(ticket);
  }

  private followLobby(lobby: Lobby): void {
    const before = this.lobby;
    this.lobby = lobby;
    if (lobby.members[lobby.you]?.state === "idle") this.profile = { ...this.profile, ready: false };
    this.options.onLobby?.(lobby, before);
  }

  /** The listener hears of each run once. A run that was left while the line was down is left again. */
  private launch(message: Extract<RunMessage, { type: "launch" }>): void {
    if (this.run?.id === message.terms.id) return this.run.left ? this.send({ type: "done" }) : undefined;
    this.run = { id: message.terms.id, left: false };
    this.profile = { ...this.profile, ready: false };
    this.options.onRunMessage(message);
  }

  private lose(reason: Reason): void {
    // Whoever holds a token has been in the room, so the code was right.
    if (reason === "no-room" && this.ticket.token !== undefined) return this.close("gone");
    if (this.state === "joining" || !PASSING.includes(reason)) return this.close(reason);
    this.hangUp();
    this.reason ??= reason;
    this.state = "returning";
  }

  private close(reason: Reason | undefined): void {
    if (this.state === "closed") return;
    this.hangUp();
    this.state = "closed";
    this.reason = reason;
    this.options.onRunMessage({ type: "out", reason: reason ?? "lost" });
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = this.quietSinceMs = undefined;
    socket?.close();
  }
}
