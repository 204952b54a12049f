// The pure functions that build a run's telemetry.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { REROLL, SKIP } from "./command-types.ts";
import type { RunSummary, TimelineRow } from "./state-types.ts";
import type { RunSetup } from "./api.ts";
import type { LevelupActionEvent, RunEndEvent } from "./event-types.ts";

/** A timeline row with what telemetry adds to it. */
export interface AnsweredOffer extends TimelineRow {
  tick: number;
  rerollsLeft: number;
  xpRefund: number;
}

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
