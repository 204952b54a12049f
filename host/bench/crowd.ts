import { Layer } from "../../assembly/abi.ts";
import type { Run } from "../run/api.ts";

/** Two small enemies push each other when their centres are this near. */
export const REACH_PX = 24;
export const CELL_PX = 25;
const CELLS_PER_LINE = 2 ** 20;
const AROUND = [-1, 0, 1].flatMap((line) => [-1, 0, 1].map((column) => line * CELLS_PER_LINE + column));

export interface Point {
  x: number;
  y: number;
}

export function pointsOf(xs: ArrayLike<number>, ys: ArrayLike<number>): Point[] {
  return Array.from(xs, (x, index) => ({ x, y: ys[index] ?? 0 }));
}

export function enemyPoints(run: Run): Point[] {
  const { layer, x, y } = run.frame();
  return pointsOf(x, y).filter((_, index) => layer[index] === Layer.Enemy);
}

export interface Crowding {
  /** The others in the nine grid cells around an enemy: those that the move kernel weighs. It sets a tick's cost. */
  neighbours: number;
  /** Those of them that are near enough to push it. */
  touching: number;
}

/** Averages over the crowd. */
export function crowdingOf(crowd: readonly Point[]): Crowding {
  const cellOf = ({ x, y }: Point): number => Math.floor(y / CELL_PX) * CELLS_PER_LINE + Math.floor(x / CELL_PX);
  const cells = new Map<number, Point[]>();
  for (const point of crowd) cells.set(cellOf(point), [...(cells.get(cellOf(point)) ?? []), point]);

  let neighbours = 0;
  let touching = 0;
  for (const point of crowd) {
    const others = AROUND.flatMap((step) => cells.get(cellOf(point) + step) ?? []).filter((other) => other !== point);
    neighbours += others.length;
    touching += others.filter(({ x, y }) => Math.hypot(x - point.x, y - point.y) < REACH_PX).length;
  }
  return { neighbours: neighbours / crowd.length, touching: touching / crowd.length };
}
