// How evenly a crowd is packed, and how calmly it moves, as the frames show it.
import { Layer } from "../assembly/abi.ts";
import { enemyPoints, pointsOf, type Point } from "../host/bench/crowd.ts";
import { convergenceTicks, flyCircles } from "../host/bench/swarm.ts";
import { median, quantile } from "../host/bench/timing.ts";
import type { Core, Run } from "../host/run/api.ts";

const ENEMIES = 3000;
const SAMPLES = 10;
const TICKS_BETWEEN_SAMPLES = 37;
/** An even number, so that both of the horde's alternating ticks count alike. */
const TICKS_PER_SAMPLE = 4;
const CELL_PX = 50;
/** A frame gives a step in 64ths of a pixel. */
const SAME_PLACE_PX = 0.05;

export interface Evenness {
  /** The distance to the nearest neighbour: its 1st and 5th percentiles, and its median. */
  nearestPx: [number, number, number];
  /** By how much an enemy's step differs from its last, on average. */
  jitterPx: number;
}

interface Mover extends Point {
  from: Point;
}

const apartPx = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Gives a function that lists at least the points within CELL_PX of a place. */
function indexOf<P extends Point>(points: readonly P[]): (place: Point) => P[] {
  const keyOf = (x: number, y: number): string => `${Math.floor(x / CELL_PX)} ${Math.floor(y / CELL_PX)}`;
  const cells = new Map<string, P[]>();
  for (const point of points)
    cells.set(keyOf(point.x, point.y), [...(cells.get(keyOf(point.x, point.y)) ?? []), point]);
  const steps = [-CELL_PX, 0, CELL_PX];
  return ({ x, y }) => steps.flatMap((dx) => steps.flatMap((dy) => cells.get(keyOf(x + dx, y + dy)) ?? []));
}

function nearestDistancesPx(crowd: readonly Point[]): number[] {
  const around = indexOf(crowd);
  const distancesPx = (own: Point): number[] =>
    around(own).flatMap((other) => (other === own ? [] : apartPx(own, other)));
  return crowd.map((point) => Math.min(CELL_PX, ...distancesPx(point)));
}

function moversOf(run: Run): Mover[] {
  const { layer, x, y, prevX, prevY } = run.frame();
  const before = pointsOf(prevX, prevY);
  const movers = pointsOf(x, y).map((point, index) => ({ ...point, from: before[index] ?? point }));
  return movers.filter((_, index) => layer[index] === Layer.Enemy);
}

/** Flies one tick. An enemy is known again by where it came from, so one that has jumped is left out. */
function changesOfStepPx(run: Run): number[] {
  const around = indexOf(moversOf(run));
  flyCircles(run, 1);
  return moversOf(run).flatMap(({ x, y, from }) => {
    const last = around(from).find((other) => apartPx(other, from) < SAME_PLACE_PX);
    return last ? Math.hypot(x - 2 * last.x + last.from.x, y - 2 * last.y + last.from.y) : [];
  });
}

/** Of a Swarm around a circling ship that has only its first weapon, so that nothing else stirs the crowd. */
export async function measureEvenness(core: Core): Promise<Evenness> {
  const run = await core.start({ seed: 1, mode: "swarm", enemies: ENEMIES, sandbox: true });
  run.dev.setInvulnerable(true);
  run.dev.setNoXp(true);
  flyCircles(run, convergenceTicks(ENEMIES));
  const nearest: number[] = [];
  const changes: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    flyCircles(run, TICKS_BETWEEN_SAMPLES);
    nearest.push(...nearestDistancesPx(enemyPoints(run)));
    for (let tick = 0; tick < TICKS_PER_SAMPLE; tick++) changes.push(...changesOfStepPx(run));
  }
  return {
    nearestPx: [quantile(nearest, 0.01), quantile(nearest, 0.05), median(nearest)],
    jitterPx: changes.reduce((sum, change) => sum + change, 0) / changes.length,
  };
}
