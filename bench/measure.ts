// Takes every measurement, in one process.
import { cpus } from "node:os";
import { benchmarkBible, convergenceTicks } from "../host/bench/swarm.ts";
import { casesOnBuilds, convergedSwarm, measureTicks, type TickCase, type TickResult } from "../host/bench/ticks.ts";
import { loadCore } from "../host/core.ts";
import type { Ruleset, Run } from "../host/run/api.ts";
import { withProgress } from "../host/node/cli/progress.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";
import { compareWithRelease, type ReleaseComparison } from "./against-release.ts";
import { bareWorkload, convergedBareHorde } from "./baselines/bare-horde.ts";
import { rapierWorkload } from "./baselines/rapier-horde.ts";
import { measureOperations } from "./operations.ts";
import { measurePage, type PageFigures } from "./page.ts";
import { measurePhases } from "./phases.ts";
import { measureBossSwarm, measureLargestSwarm, measureRealKills, type Growth, type RealKills } from "./scaling.ts";
import { measureMassDeath, measurePile, type MassDeath, type Pile } from "./stress.ts";
import { measureSurvival, type SurvivalFigures } from "./survival.ts";

export const BARE = "bare TypeScript";
export const RAPIER = "Rapier 2D";
/** The count that the pile and Rapier are measured at. */
export const USUAL_ENEMIES = 10_000;

export interface Plan {
  counts: readonly number[];
  rulesets: readonly Ruleset[];
  rounds: number;
  /** Whether to measure more than the tick and its baselines. */
  everything: boolean;
}

/** What is measured at each count besides the tick, in the last ruleset. */
export interface CountFigures extends MassDeath {
  phases: Record<string, number>;
  operationsUs: Record<string, number>;
}

export interface Details {
  counts: CountFigures[];
  pile: Pile;
  realKills: RealKills;
  largest: Growth;
  bosses: Growth;
  survival: SurvivalFigures;
  release: ReleaseComparison;
  page: PageFigures;
}

export interface Results {
  machine: string;
  ticks: TickResult[];
  details?: Details;
}

async function baselineCases(enemies: number): Promise<TickCase[]> {
  const horde = convergedBareHorde(enemies, convergenceTicks(enemies));
  const cases = [{ name: BARE, ruleset: null, enemies, workload: bareWorkload(horde) }];
  if (enemies > USUAL_ENEMIES) return cases;
  return [...cases, { name: RAPIER, ruleset: null, enemies, workload: await rapierWorkload(horde.points()) }];
}

export async function measure({ counts, rulesets, rounds, everything }: Plan): Promise<Results> {
  const bible = benchmarkBible();
  const [simd, scalar] = await Promise.all([loadCore({ build: "simd", bible }), loadCore({ build: "scalar", bible })]);
  const cases: TickCase[] = [];
  const converged = new Map<number, Run>();
  for (const enemies of counts) {
    for (const ruleset of rulesets) {
      const run = await withProgress(`Gathering ${enemies}`, 1, (step) => convergedSwarm(simd, enemies, ruleset, step));
      converged.set(enemies, run);
      cases.push(...(await casesOnBuilds([simd, scalar], run)));
    }
    cases.push(...(await baselineCases(enemies)));
  }
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`;
  const ticks = await withProgress("Timing", rounds, (onRound) =>
    measureTicks(cases, { clock: cpuClock, rounds, onRound }),
  );
  if (!everything) return { machine, ticks };

  const byCount: CountFigures[] = [];
  for (const run of [...converged.values()].filter(({ setup }) => setup.enemies >= USUAL_ENEMIES)) {
    const [phases, operationsUs] = [await measurePhases(run), await measureOperations(simd, run, rounds)];
    byCount.push({ ...(await measureMassDeath(simd, run, 5)), phases, operationsUs });
  }
  const pile = await measurePile(simd, converged.get(USUAL_ENEMIES) as Run, rounds);
  const details = {
    counts: byCount,
    pile,
    realKills: await measureRealKills(simd, converged.get(Math.max(...counts)) as Run, rounds),
    largest: await measureLargestSwarm(USUAL_ENEMIES, rounds),
    bosses: await measureBossSwarm(USUAL_ENEMIES, rounds),
    survival: await measureSurvival(),
    release: await compareWithRelease(rounds),
    page: await measurePage(),
  };
  return { machine, ticks, details };
}
