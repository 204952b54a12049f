// What the relay says to a client, as JSON.
import type { Overlay } from "../content/overlay.ts";
import type { Command, ShopLevels } from "../run/api.ts";
import type { PilotCheck } from "../run/record/desync.ts";
import type { Handover, Profile, RoomRules } from "./client-messages.ts";
import type { Reason } from "./reasons.ts";

export interface MemberView extends Omit<Profile, "shop"> {
  /** An `idle` member has kept the others waiting, and cannot be the host until it is heard from. */
  readonly state: "waiting" | "idle" | "flying" | "away";
}

export interface Lobby extends RoomRules {
  readonly members: readonly MemberView[];
  /** Places in `members`. */
  readonly you: number;
  readonly host: number;
}

export interface PilotSetup {
  readonly name: string;
  readonly ship: string;
  readonly shop: ShopLevels;
}

/** All that peers need to start the same run. */
export interface Terms extends RoomRules {
  readonly id: string;
  readonly seed: number;
  /** The host's tunables. */
  readonly overlay: Overlay;
  /** By seat. */
  readonly pilots: readonly PilotSetup[];
}

/** The only commands that a turn can carry. */
export type Order = Extract<Command, { type: "choose" | "setAim" | "setTunable" | "leave" | "breach" }>;

export type Stick = readonly [x: number, y: number, at: number];

export interface Turn {
  readonly type: "turn";
  /** Counted from 0. */
  readonly turn: number;
  /** By seat. */
  readonly sticks: readonly Stick[];
  /** The seats that nobody is flying. */
  readonly away?: readonly number[];
  readonly orders?: readonly Order[];
}

/** A peer's copy of the match. `text` is its packed snapshot. */
export interface Copy extends Handover {
  readonly text: string;
}

export interface Resume {
  readonly type: "resume";
  /** The first of `turns`, which go on to the latest. */
  readonly from: number;
  /** Fresh from a pilot who is flying. It replaces the peer's own run. */
  readonly copy?: Copy;
  /** The last copy that the relay kept, for a peer that gets no fresh one and has no run of its own. */
  readonly checkpoint?: Copy;
  readonly turns: readonly Turn[];
}

export interface DesyncNotice {
  readonly type: "desync";
  readonly turn: number;
  readonly checks: readonly PilotCheck[];
  /** The seats that were outvoted, and will be given a copy. */
  readonly strayed: readonly number[];
}

/** These are for the lockstep client. */
export type RunMessage =
  /** At the start of a run, and again at each return to it. */
  | { readonly type: "launch"; readonly terms: Terms; readonly seat: number }
  | Resume
  | Turn
  | { readonly type: "donate"; readonly request: number }
  | DesyncNotice
  /** Out of the run for good. */
  | { readonly type: "out"; readonly reason: Reason };

export interface Welcome {
  readonly type: "welcome";
  readonly code: string;
  readonly token: string;
  /** The room's packed mods, for a member who lacks them. */
  readonly mods?: string;
  /** Asks the room's opener for its own. */
  readonly wantsMods?: true;
}

export type RelayMessage =
  | Welcome
  | { readonly type: "lobby"; readonly lobby: Lobby }
  | { readonly type: "pulse" }
  /** The relay closes the connection after it. */
  | { readonly type: "bye"; readonly reason: Reason }
  | RunMessage;
