// This checkout against release 1: each with its own package and cores, both on release 1's bible, in turns.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { benchmarkBible, swarmWorkload } from "../host/bench/swarm.ts";
import { convergedSwarm } from "../host/bench/ticks.ts";
import { interleave } from "../host/bench/timing.ts";
import { RULESETS } from "../host/content/layout/parts.ts";
import type { Bible } from "../host/content/schema.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";
import type { Build, Core, LoadOptions, Ruleset } from "../host/run/api.ts";
import { inCheckout } from "../scripts/generated.ts";
import { builtRelease1 } from "./baselines/release-1.ts";
import { measureEvenness, type Evenness } from "./evenness.ts";

type Pair<T> = [released: T, own: T];

export interface TickComparison {
  build: Build;
  enemies: number;
  ruleset: Ruleset;
  nsPerEnemy: Pair<number>;
}

export interface ReleaseComparison {
  ticks: TickComparison[];
  survivalUsPerTick: Pair<number>;
  evenness: Pair<Evenness>;
}

const COMPARED: [Build, number][] = [
  ["simd", 10_000],
  ["simd", 100_000],
  ["scalar", 1000],
  ["scalar", 10_000],
];
const SURVIVAL_SEEDS = [1, 2, 3, 4];
const SURVIVAL_PASSES = 3;

const releasedBible = (): Bible => JSON.parse(readFileSync(inCheckout("data/cores/1/bible.json"), "utf8"));

async function mapPair<T, U>([released, own]: Pair<T>, work: (each: T) => Promise<U>): Promise<Pair<U>> {
  return [await work(released), await work(own)];
}

type LoadBoth = (options: LoadOptions) => Promise<Pair<Core>>;

/** Both are the built packages, as an embedder gets them. */
async function importBoth(): Promise<LoadBoth> {
  const packages = await mapPair<string, typeof import("../host/index.ts")>(
    [await builtRelease1(), inCheckout("")],
    (folder) => import(pathToFileURL(join(folder, "dist/host/index.js")).href),
  );
  return (options) => mapPair(packages, ({ loadCore }) => loadCore(options));
}

async function compareTicks(
  cores: Pair<Core>,
  enemies: number,
  ruleset: Ruleset,
  rounds: number,
): Promise<TickComparison> {
  const workloads = await mapPair(cores, async (core) => swarmWorkload(await convergedSwarm(core, enemies, ruleset)));
  const timings = await interleave(workloads, { clock: cpuClock, rounds });
  const [released = NaN, own = NaN] = timings.map(({ medianMs }) => (medianMs * 1e6) / enemies);
  return { build: cores[1].build, enemies, ruleset, nsPerEnemy: [released, own] };
}

/** Microseconds a tick. The pilot is invulnerable, so that every run lasts the whole fifteen minutes. */
async function timeSurvival(core: Core, seed: number, ruleset: Ruleset): Promise<number> {
  const run = await core.start({ seed, ruleset, sandbox: true });
  run.dev.setInvulnerable(true);
  const began = cpuClock();
  for (let { status } = run; status === "running" || status === "levelup"; { status } = run) {
    if (status === "levelup") run.pick(run.autopilotPick());
    else run.step([run.autopilotInput(0)]);
  }
  return (1000 * (cpuClock() - began)) / run.tick;
}

/** The two play a seed differently, so this is the mean of several runs, each at its least time. */
async function compareSurvival(cores: Pair<Core>): Promise<Pair<number>> {
  const runs = SURVIVAL_SEEDS.flatMap((seed) => RULESETS.map((ruleset) => ({ seed, ruleset })));
  let means: Pair<number> = [0, 0];
  for (const { seed, ruleset } of runs) {
    let least: Pair<number> = [Infinity, Infinity];
    for (let pass = 0; pass < SURVIVAL_PASSES; pass++) {
      const [released, own] = await mapPair(cores, (core) => timeSurvival(core, seed, ruleset));
      least = [Math.min(least[0], released), Math.min(least[1], own)];
    }
    means = [means[0] + least[0] / runs.length, means[1] + least[1] / runs.length];
  }
  return means;
}

export async function compareWithRelease(rounds: number): Promise<ReleaseComparison> {
  const loadBoth = await importBoth();
  const bible = benchmarkBible(releasedBible());
  const ticks = [];
  for (const [build, enemies] of COMPARED) {
    const cores = await loadBoth({ build, bible });
    for (const ruleset of RULESETS) ticks.push(await compareTicks(cores, enemies, ruleset, rounds));
  }
  const survivalUsPerTick = await compareSurvival(await loadBoth({ bible: releasedBible() }));
  return { ticks, survivalUsPerTick, evenness: await mapPair(await loadBoth({ bible }), measureEvenness) };
}
