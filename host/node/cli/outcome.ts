import type { Run, RunStatus } from "../../run/api.ts";
import { runTime } from "./output.ts";

/** How a run stands, as `run` and `replay` report it. */
export interface Outcome {
  status: RunStatus;
  ticks: number;
  kills: number;
  /** The first pilot's. */
  level: number;
  gold: number;
  checksum: string;
  fullChecksum: string;
}

export function outcomeOf(run: Run): Outcome {
  const { ticks, kills, gold } = run.summary();
  const { level } = run.pilot(run.pilotIndexes[0] ?? 0);
  return { status: run.status, ticks, kills, level, gold, checksum: run.checksum(), fullChecksum: run.fullChecksum() };
}

export function outcomeLines({ setup }: Run, outcome: Outcome): string[] {
  const { status, ticks, kills, level, gold, checksum, fullChecksum } = outcome;
  const verb = status === "won" || status === "lost" ? status : "stopped";
  const field = setup.map === undefined ? "" : `, map ${setup.map}, depth ${setup.depth}`;
  return [
    `${setup.mode}, ${setup.ruleset}, ${setup.difficulty}, seed ${setup.seed}${field}`,
    `${verb} at ${runTime(ticks)} (${ticks} ticks): level ${level}, ${kills} kills, ${gold} gold`,
    `checksum ${checksum}, full checksum ${fullChecksum}`,
  ];
}
