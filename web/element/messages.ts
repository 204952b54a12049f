// What passes between a page and the game in its frame. See docs/hosting.md. Whatever is here stays.
import type { ErrorCode } from "../../host/base/error.ts";
import type { Offer, RunSummary, Setup } from "../../host/run/api.ts";

export type Request =
  | { readonly type: "start"; readonly setup?: Partial<Setup> }
  | { readonly type: "pause" }
  | { readonly type: "resume" };

/** The answer carries the request's `id`. */
export type PageMessage = Request & { readonly id?: string | number };

export interface LevelUpDetail extends Pick<Offer, "pilot" | "ids" | "source"> {
  readonly tick: number;
  /** The level that earned the offer; for a boss's, the last level that the pilot had answered. */
  readonly level: number;
}

export interface EndDetail {
  /** `quit` when the player gives the run up. */
  readonly status: "won" | "lost" | "quit";
  readonly summary: RunSummary;
  /** The text that `core.playReplay` and `shardwake replay` take. */
  readonly replay: string;
}

export interface ErrorDetail {
  /** `STOPPED` when the game cannot load or go on. */
  readonly code: ErrorCode | "STOPPED";
  readonly message: string;
}

export type GameMessage =
  | { readonly type: "ready" }
  | ({ readonly type: "levelup" } & LevelUpDetail)
  | ({ readonly type: "end" } & EndDetail)
  | { readonly type: "done"; readonly id?: string | number }
  | ({ readonly type: "error"; readonly id?: string | number } & ErrorDetail);
