// The loads beyond the usual one: hundreds of deaths in every tick, the largest Swarm, and bosses by the thousand.
import { MAX_SWARM_ENEMIES } from "../assembly/abi.ts";
import { benchmarkBible, flyCircles, HP_TIMES, swarmWavesOf, swarmWorkload } from "../host/bench/swarm.ts";
import { convergedSwarm } from "../host/bench/ticks.ts";
import { interleave, type Subject } from "../host/bench/timing.ts";
import type { Bible } from "../host/content/schema.ts";
import { loadCore } from "../host/core.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";
import type { Core, Run } from "../host/run/api.ts";
import { memoryOf } from "./stress.ts";

/** Each tick's blast falls on a fresh part of the crowd, along a sunflower's spiral. */
const BLAST = { radius: 170, firstPx: 700, spacingPx: 210, radians: 2.39996 };
/** Before the timing, so that the pool of pickups is full, as it would be. */
const OPENING_TICKS = 12;
const BATCH_TICKS = 8;
const BOSS_SHARE = 0.1;

export interface RealKills {
  enemies: number;
  quietNsPerEnemy: number;
  killingNsPerEnemy: number;
  leastKillsPerTick: number;
}

/** Returns the fewest kills in a tick. The events are drained as a page drains them. */
function fly(run: Run, ticks: number, blastsFromTick?: number): number {
  let leastKills = Infinity;
  for (let flown = 0; flown < ticks; flown++) {
    const { kills, tick } = run;
    if (blastsFromTick !== undefined) {
      const turn = tick - blastsFromTick;
      const [awayPx, radians] = [Math.hypot(BLAST.firstPx, BLAST.spacingPx * Math.sqrt(turn)), turn * BLAST.radians];
      run.dev.blast({ x: awayPx * Math.cos(radians), y: awayPx * Math.sin(radians), radius: BLAST.radius });
    }
    flyCircles(run, 1);
    run.drainEvents();
    leastKills = Math.min(leastKills, run.kills - kills);
  }
  return leastKills;
}

/** Every batch begins at the same moment: a crowd that was let thin out would make the killing look cheap. */
export async function measureRealKills(core: Core, converged: Run, rounds: number): Promise<RealKills> {
  const { enemies } = converged.setup;
  let leastKillsPerTick = Infinity;
  const subjects: Subject[] = [];
  for (const blastsFromTick of [undefined, converged.tick]) {
    const run = await core.restore(converged.snapshot());
    fly(run, OPENING_TICKS, blastsFromTick);
    const mark = run.mark();
    const runBatch = (): number => {
      const leastKills = fly(run, BATCH_TICKS, blastsFromTick);
      if (blastsFromTick !== undefined) leastKillsPerTick = Math.min(leastKillsPerTick, leastKills);
      return BATCH_TICKS;
    };
    subjects.push({ prepare: () => run.rewind(mark), runBatch });
  }
  const [quietNsPerEnemy = NaN, killingNsPerEnemy = NaN] = await nsPerEnemy(subjects, [enemies, enemies], rounds);
  return { enemies, quietNsPerEnemy, killingNsPerEnemy, leastKillsPerTick };
}

async function nsPerEnemy(subjects: Subject[], counts: number[], rounds: number): Promise<number[]> {
  const timings = await interleave(subjects, { clock: cpuClock, rounds });
  return timings.map(({ medianMs }, index) => (medianMs * 1e6) / (counts[index] ?? NaN));
}

/** A small Swarm and a large one, timed in turns. */
export interface Growth {
  counts: number[];
  nsPerEnemy: number[];
  /** Of the larger. */
  memoryBytes: number;
}

async function measureGrowth(bible: Bible, few: number, many: number, rounds: number): Promise<Growth> {
  const core = await loadCore({ build: "simd", bible });
  const [small, large] = [await convergedSwarm(core, few, "crystals"), await convergedSwarm(core, many, "crystals")];
  const counts = [few, many];
  const costs = await nsPerEnemy([swarmWorkload(small), swarmWorkload(large)], counts, rounds);
  return { counts, nsPerEnemy: costs, memoryBytes: memoryOf(large) };
}

export function measureLargestSwarm(few: number, rounds: number): Promise<Growth> {
  return measureGrowth(benchmarkBible(), few, MAX_SWARM_ENEMIES, rounds);
}

export function measureBossSwarm(few: number, rounds: number): Promise<Growth> {
  const bible = benchmarkBible();
  const bosses = bible.enemies.filter(({ boss }) => boss).slice(0, 1);
  // A wave does not toughen its bosses, and those of a small Swarm would all be dead before the timing.
  for (const boss of bosses) boss.hp *= HP_TIMES;
  for (const { mix } of swarmWavesOf(bible)) {
    const weight = (mix.reduce((sum, share) => sum + share.weight, 0) * BOSS_SHARE) / (1 - BOSS_SHARE);
    mix.push(...bosses.map(({ id }) => ({ enemy: id, weight })));
  }
  return measureGrowth(bible, few, 10 * few, rounds);
}
