// A run's telemetry, and the pure functions that build it.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { REROLL, SKIP } from "../content/card-id.ts";
import type { AnsweredOffer, TimelineRow } from "./record/log.ts";
import type { Ruleset, RunSetup } from "./setup.ts";
import type { RunSummary } from "./summary.ts";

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

export interface RunEnding {
  outcome: RunEndEvent["outcome"];
  setup: RunSetup;
  summary: RunSummary;
  rerollsOwned: number;
}

/** An event for each reroll and skip among the answers. */
export function levelupActionEvents(answers: readonly AnsweredOffer[]): LevelupActionEvent[] {
  return answers
    .filter(({ picked }) => picked === REROLL || picked === SKIP)
    .map((answer) => ({
      event: "levelup_action",
      action: answer.picked === REROLL ? "reroll" : "skip",
      run_time: answer.tick / TICKS_PER_SECOND,
      level: answer.level,
      pilot: answer.pilot,
      shown: [...answer.offered],
      rerolls_left: answer.rerollsLeft,
      xp_refund: answer.xpRefund,
    }));
}

export function runEndEvent({ outcome, setup, summary, rerollsOwned }: RunEnding): RunEndEvent {
  const count = (action: string): number => summary.timeline.filter(({ picked }) => picked === action).length;
  return {
    event: "run_end",
    outcome,
    mode: setup.mode,
    ruleset: setup.ruleset,
    difficulty: setup.difficulty,
    ship: setup.ship,
    seed: setup.seed,
    sandbox: setup.sandbox,
    run_time: summary.ticks / TICKS_PER_SECOND,
    kills: summary.kills,
    gold: summary.gold,
    rerolls_used: count(REROLL),
    levelup_skips: count(SKIP),
    rerolls_owned: rerollsOwned,
    timeline: summary.timeline,
  };
}
