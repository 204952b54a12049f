// Where a run's turns come from. The worker keeps the time and the frames; a source decides what each tick holds.
import type { Choice, Command, Input, Mismatch, Run, Setup } from "../../host/run/api.ts";
import type { OnlineRequest, OnlineStatus } from "./sources/online/protocol.ts";

/** A local run that goes on from a replay: as practice from before its end, or from its win into the Breach. */
export interface SequelRequest {
  readonly kind: "sequel";
  readonly text: string;
  readonly command: Extract<Command, { type: "reseed" | "breach" }>;
  readonly unsaved?: boolean;
}

/** Plain data that asks the worker for a run. `sources/index.ts` opens each kind. */
export type SourceRequest =
  /** An `unsaved` run is neither stored nor banked. */
  | { readonly kind: "local"; readonly setup: Setup; readonly unsaved?: boolean }
  | { readonly kind: "resume"; readonly snapshot: Uint8Array }
  /** The autopilot flies it, behind the menus. */
  | { readonly kind: "demo"; readonly setup: Setup }
  | { readonly kind: "replay"; readonly text: string }
  /** The run that was last recorded, as it ended, to stand behind its results again. */
  | { readonly kind: "ended" }
  | SequelRequest
  | OnlineRequest;

/** Plain data that tells the page about the source, with every frame. */
export type SourceStatus =
  | { readonly kind: "local"; readonly unsaved?: boolean }
  | { readonly kind: "demo" | "ended" }
  | {
      readonly kind: "replay";
      readonly lengthTicks: number;
      readonly finished: boolean;
      readonly seeking: boolean;
      readonly mismatches: readonly Mismatch[];
    }
  | OnlineStatus;

export interface TurnSource {
  /** A rejoin may replace it. */
  readonly run: Run;
  readonly status: SourceStatus;
  /** False when the run goes on whatever the page does. A hold then only zeroes the inputs. */
  readonly holdable: boolean;
  /** True while it waits for something other than the clock, so that the picture rests on its last tick. */
  readonly still?: boolean;
  /**
   * Plays what it can of the ticks that are due. Unplayed ticks are not owed later.
   * @param inputs The page's sticks, by seat.
   */
  advance(dueTicks: number, inputs: readonly Input[], nowMs: number): void;
  /** For a source whose picks, rerolls and skips do not go straight to its run. */
  choose?(choice: Choice): void;
  /** A pilot's choice of aim, for a source that takes it from this page. */
  aim?(seat: number, id: string): void;
  /** Asks for the Breach, where others have to agree. */
  breach?(enemies: number): void;
  /** A live change to a core tunable, for a source that takes them from this page. */
  tune?(key: string, value: number | boolean): void;
  /** Changes a packed frame on its way to the page. */
  retouch?(frame: ArrayBuffer): void;
  /** Only a recording has these two. Progress runs from 0 to 1. */
  seek?(tick: number, onProgress: (fraction: number) => void): Promise<void>;
  cancelSeek?(): void;
  close?(): void;
}
