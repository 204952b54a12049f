// What terrain costs: the benchmark's Swarm in open space and on the densest map, in turns.
import { benchmarkBible, swarmWorkload } from "../host/bench/swarm.ts";
import { target, type Target } from "../host/bench/targets.ts";
import { convergedSwarm } from "../host/bench/ticks.ts";
import { interleave, spreadOf, type Timing } from "../host/bench/timing.ts";
import type { Bible } from "../host/content/schema.ts";
import { loadCore, type Core } from "../host/index.ts";
import type { Table } from "../host/node/cli/html-report.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";

/** The first is as many as Survival usually has. */
const COUNTS = [400, 10_000, 100_000];
const ROUNDS = 41;
const MOST_EXTRA_PCT = 15;

export interface TerrainCost {
  map: string;
  enemies: number;
  open: Timing;
  strewn: Timing;
}

type MapDef = Bible["maps"][number];

const densityOf = ({ body_chance, plot_px }: MapDef): number => body_chance / plot_px ** 2;
const densestOf = ({ maps }: Bible): MapDef => maps.reduce((a, b) => (densityOf(b) > densityOf(a) ? b : a));

/** Swarm on that map, without its hazard and its own enemies, so that the bodies are the only difference. */
function loadOnDensest(hasBodies: boolean): Promise<Core> {
  const bible = benchmarkBible();
  const map = Object.assign(densestOf(bible), { perks: [], hazard: "", swaps: [], natives: [] });
  if (!hasBodies) map.body_chance = 0;
  for (const { director, stages } of bible.modes) {
    if (director === "swarm") for (const stage of stages) stage.map = map.id;
  }
  return loadCore({ build: "simd", bible });
}

/** On the SIMD build and in Crystals, where the rest of the tick costs least. */
export async function measureTerrain(): Promise<TerrainCost[]> {
  const map = densestOf(benchmarkBible()).id;
  const cores = [await loadOnDensest(false), await loadOnDensest(true)];
  const costs = [];
  for (const enemies of COUNTS) {
    const workloads = [];
    for (const core of cores) workloads.push(swarmWorkload(await convergedSwarm(core, enemies, "crystals")));
    const [open, strewn] = (await interleave(workloads, { clock: cpuClock, rounds: ROUNDS })) as [Timing, Timing];
    costs.push({ map, enemies, open, strewn });
  }
  return costs;
}

export function terrainTables(costs: readonly TerrainCost[]): Table[] {
  const rows = costs.map(({ enemies, open, strewn }) => [
    enemies.toLocaleString("en-US"),
    ...[open, strewn].flatMap((timing) => [
      ((timing.medianMs * 1e6) / enemies).toFixed(1),
      `${(100 * spreadOf(timing)).toFixed(1)}%`,
    ]),
  ]);
  const heading = ["enemies", "open space", "spread", `on ${costs[0]?.map}`, "spread"];
  return [{ title: "Nanoseconds per enemy per tick", rows: [heading, ...rows] }];
}

export function terrainTargets(costs: readonly TerrainCost[]): Target[] {
  return costs.map(({ enemies, open, strewn }) => {
    const what = `% that terrain adds to the tick at ${enemies.toLocaleString("en-US")}`;
    return target(what, 100 * (strewn.medianMs / open.medianMs - 1), { most: MOST_EXTRA_PCT });
  });
}
