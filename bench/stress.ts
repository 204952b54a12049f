// The ticks that could stall a game: a mass death, and a whole crowd on one point.
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { enemyPoints } from "../host/bench/crowd.ts";
import { flyCircles } from "../host/bench/swarm.ts";
import { interleave, median, type Subject } from "../host/bench/timing.ts";
import { internalsOf } from "../host/run/run.ts";
import type { Core, Run } from "../host/run/api.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";

const DEATH_EVERY_TICKS = 10 * TICKS_PER_SECOND;
/** Not on the first tick, which already pays for the first touch of a restored run's memory. */
const FIRST_DEATH_TICK = TICKS_PER_SECOND;
/** One of each of the horde's alternating ticks. */
const DEATH_TICKS = [FIRST_DEATH_TICK, FIRST_DEATH_TICK + DEATH_EVERY_TICKS + 1];
const EVERYWHERE = { radius: 1e6 };
const PILE_ENEMIES = 10_000;
const UNKILLABLE_HP = 1e9;

export interface MassDeath {
  enemies: number;
  killedAtOnce: number;
  worstOverMedian: number;
  memoryBytes: number;
  grewBytes: number;
}

export const memoryOf = (run: Run): number => internalsOf(run).instance.call.memory.buffer.byteLength;

/**
 * Kills every enemy, twice, ten seconds apart. A run is deterministic, so it is played `repeats` times and each tick
 * keeps its least time: what is left is the tick's own cost, not the machine's hiccups.
 */
export async function measureMassDeath(core: Core, converged: Run, repeats: number): Promise<MassDeath> {
  const ticksMs = new Array<number>(2 * DEATH_EVERY_TICKS).fill(Infinity);
  const facts = { killedAtOnce: 0, memoryBytes: 0, grewBytes: 0 };
  for (let repeat = 0; repeat < repeats; repeat++) {
    const run = await core.restore(converged.snapshot());
    const memoryBefore = memoryOf(run);
    for (const [tick, leastMs] of ticksMs.entries()) {
      if (DEATH_TICKS.includes(tick)) run.dev.blast(EVERYWHERE);
      const [began, kills] = [cpuClock(), run.kills];
      flyCircles(run, 1);
      ticksMs[tick] = Math.min(leastMs, cpuClock() - began);
      facts.killedAtOnce = Math.max(facts.killedAtOnce, run.kills - kills);
    }
    facts.memoryBytes = memoryOf(run);
    facts.grewBytes = memoryOf(run) - memoryBefore;
  }
  return { enemies: converged.setup.enemies, ...facts, worstOverMedian: Math.max(...ticksMs) / median(ticksMs) };
}

export interface Pile {
  coincidentAfter1s: number;
  costOverUsualAfter10s: number;
}

/** `converged` has PILE_ENEMIES enemies, and is the usual cost. */
export async function measurePile(core: Core, converged: Run, rounds: number): Promise<Pile> {
  const [usual, pile] = await Promise.all([core.restore(converged.snapshot()), core.restore(converged.snapshot())]);
  pile.dev.setWaves(false);
  // What dies may split, and those need killing too.
  for (let tick = 0; tick < 10 * TICKS_PER_SECOND && pile.enemyCount > 0; tick++) {
    pile.dev.blast(EVERYWHERE);
    flyCircles(pile, 1);
  }
  const { x, y } = pile.pilot(0);
  pile.dev.spawn("drifter", { x: x + 300, y, count: PILE_ENEMIES, hp: UNKILLABLE_HP });
  flyCircles(pile, TICKS_PER_SECOND);
  const points = enemyPoints(pile);
  if (points.length !== PILE_ENEMIES) throw new Error(`The pile has ${points.length} enemies.`);
  const coincidentAfter1s = points.length - new Set(points.map((point) => `${point.x},${point.y}`)).size;
  flyCircles(pile, 9 * TICKS_PER_SECOND);

  const oneTick = (run: Run): Subject => ({ runBatch: () => (flyCircles(run, 1), 1) });
  const [piled, plain] = await interleave([oneTick(pile), oneTick(usual)], { clock: cpuClock, rounds });
  return { coincidentAfter1s, costOverUsualAfter10s: (piled?.medianMs ?? NaN) / (plain?.medianMs ?? NaN) };
}
