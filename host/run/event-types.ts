// The payloads of a run's telemetry. They are public, so whatever is here stays.
import type { Ruleset, TimelineRow } from "./state-types.ts";

/** One reroll or skip. */
export interface LevelupActionEvent {
  event: "levelup_action";
  action: "reroll" | "skip";
  /** In seconds. */
  run_time: number;
  level: number;
  pilot: number;
  /** The three ids given up. */
  shown: string[];
  /** After the action. */
  rerolls_left: number;
  xp_refund: number;
}

export interface RunEndEvent {
  event: "run_end";
  /** `quit` is for a run that its host gave up before it ended. */
  outcome: "won" | "lost" | "quit";
  mode: string;
  ruleset: Ruleset;
  difficulty: string;
  ship: string;
  seed: number;
  sandbox: boolean;
  /** In seconds. */
  run_time: number;
  kills: number;
  gold: number;
  /** Summed over pilots, those who left included. So too for the skips. */
  rerolls_used: number;
  levelup_skips: number;
  /** The first pilot's budget. */
  rerolls_owned: number;
  timeline: TimelineRow[];
}

export type TelemetryEvent = LevelupActionEvent | RunEndEvent;
