// The baseline: only a horde and piercing shots, as fast as we can write them in TypeScript on typed arrays. It sorts
// and separates the way the core does, but has no weapons, statuses, behaviours, drops or events.
//
// Typed arrays are indexed within their bounds throughout; `?? 0` would slow the loops that this file is here to time.
/* eslint-disable @typescript-eslint/no-non-null-assertion */
import { createHash } from "node:crypto";
import { CELL_PX, crowdingOf, pointsOf, REACH_PX, type Point } from "../../host/bench/crowd.ts";
import { batchTicks, type Workload } from "../../host/bench/swarm.ts";

const CELLS_PER_PX = 1 / CELL_PX;
const REACH_SQUARED = REACH_PX * REACH_PX;
const SHOT_REACH_SQUARED = 16 * 16;
const SHOT_SPEED_PX = 8;
const ENEMY_HP = 3000;
export const CHASE_PX = 1.2;

export const pilotAt = (tick: number): Point => ({ x: 200 * Math.cos(tick / 60), y: 200 * Math.sin(tick / 60) });

class BareHorde {
  tick = 0;
  kills = 0;
  private x: Float32Array;
  private y: Float32Array;
  private hp: Float32Array;
  private sortedHp: Float32Array;
  private readonly sortedX: Float32Array;
  private readonly sortedY: Float32Array;
  private readonly cells: Int32Array;
  private readonly sortedCells: Int32Array;
  private readonly starts: Int32Array;
  /** For each shot: x, y, step x, step y. */
  private readonly shots: Float32Array;
  private readonly spawnPx: number;
  private readonly side: number;
  private seed = 1;

  constructor(readonly count: number) {
    const floats = (): Float32Array => new Float32Array(count);
    [this.x, this.y, this.sortedX, this.sortedY] = [floats(), floats(), floats(), floats()];
    [this.hp, this.sortedHp] = [floats(), floats()];
    [this.cells, this.sortedCells] = [new Int32Array(count), new Int32Array(count)];
    this.spawnPx = 20 * Math.sqrt(count);
    this.side = 2 * Math.ceil((this.spawnPx + 200) / CELL_PX) + 4;
    this.starts = new Int32Array(this.side * this.side + 2);
    this.shots = new Float32Array(4 * Math.ceil(count / 10));
    for (let row = 0; row < count; row++) {
      this.respawn(row, 0.6 * this.spawnPx * Math.sqrt(this.random()));
      this.hp[row] = ENEMY_HP * this.random();
    }
    for (let at = 0; at < this.shots.length; at += 4) this.launch(at, this.spawnPx * this.random());
  }

  points(): Point[] {
    return pointsOf(this.x, this.y);
  }

  checksum(): string {
    return createHash("sha256").update(this.x).update(this.y).update(this.hp).digest("hex").slice(0, 16);
  }

  step(): void {
    const pilot = pilotAt(this.tick++);
    this.sort();
    this.shoot();
    this.move(pilot.x, pilot.y);
  }

  private random(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    return (this.seed >>> 8) / 2 ** 24;
  }

  private respawn(row: number, distancePx: number): void {
    const radians = 2 * Math.PI * this.random();
    this.x[row] = distancePx * Math.cos(radians);
    this.y[row] = distancePx * Math.sin(radians);
    this.hp[row] = ENEMY_HP;
  }

  private launch(at: number, distancePx: number): void {
    const radians = 2 * Math.PI * this.random();
    const [dx, dy] = [Math.cos(radians), Math.sin(radians)];
    this.shots.set([dx * distancePx, dy * distancePx, dx * SHOT_SPEED_PX, dy * SHOT_SPEED_PX], at);
  }

  private cellOf(x: number, y: number): number {
    const half = this.side >> 1;
    const column = Math.min(Math.max((x * CELLS_PER_PX + half) | 0, 1), this.side - 2);
    return Math.min(Math.max((y * CELLS_PER_PX + half) | 0, 1), this.side - 2) * this.side + column;
  }

  private sort(): void {
    const { count, x, y, hp, cells, starts, sortedX, sortedY, sortedHp, sortedCells } = this;
    starts.fill(0);
    for (let row = 0; row < count; row++) starts[(cells[row] = this.cellOf(x[row]!, y[row]!)) + 2]!++;
    for (let cell = 0, sum = 0; cell < starts.length; cell++) starts[cell] = sum = (sum + starts[cell]!) | 0;
    for (let row = 0; row < count; row++) {
      const cell = cells[row]!;
      const to = starts[cell + 1]!++;
      sortedX[to] = x[row]!;
      sortedY[to] = y[row]!;
      sortedHp[to] = hp[row]!;
      sortedCells[to] = cell;
    }
    [this.hp, this.sortedHp] = [sortedHp, hp];
  }

  private shoot(): void {
    const { shots, starts, side, sortedX, sortedY, hp } = this;
    const limitSquared = this.spawnPx ** 2;
    for (let at = 0; at < shots.length; at += 4) {
      const x = (shots[at]! += shots[at + 2]!);
      const y = (shots[at + 1]! += shots[at + 3]!);
      const cell = this.cellOf(x, y);
      for (let middle = cell - side; middle <= cell + side; middle += side) {
        for (let row = starts[middle - 1]!, end = starts[middle + 2]!; row < end; row++) {
          const dx = sortedX[row]! - x;
          const dy = sortedY[row]! - y;
          hp[row]! -= Number(dx * dx + dy * dy < SHOT_REACH_SQUARED);
        }
      }
      if (x * x + y * y > limitSquared) this.launch(at, 0);
    }
  }

  private move(pilotX: number, pilotY: number): void {
    const { count, side, starts, sortedX, sortedY, sortedCells, x: nextX, y: nextY, hp } = this;
    for (let row = 0; row < count; row++) {
      const x = sortedX[row]!;
      const y = sortedY[row]!;
      const cell = sortedCells[row]!;
      let forceX = 0;
      let forceY = 0;
      let squeeze = -REACH_SQUARED;
      for (let middle = cell - side; middle <= cell + side; middle += side) {
        for (let other = starts[middle - 1]!, end = starts[middle + 2]!; other < end; other++) {
          const dx = x - sortedX[other]!;
          const dy = y - sortedY[other]!;
          const distanceSquared = dx * dx + dy * dy;
          const room = REACH_SQUARED - distanceSquared;
          // max(0, room): quicker here than Math.max or a branch.
          const overlap = (room + Math.abs(room)) * 0.5;
          const weight = overlap / (distanceSquared + 1);
          forceX += dx * weight;
          forceY += dy * weight;
          squeeze += overlap;
        }
      }
      const toX = pilotX - x;
      const toY = pilotY - y;
      const chase = (CHASE_PX * clamp(2 - squeeze / REACH_SQUARED, 0, 1)) / Math.sqrt(toX * toX + toY * toY + 1);
      nextX[row] = x + clamp(0.1 * forceX, -4, 4) + toX * chase;
      nextY[row] = y + clamp(0.1 * forceY, -4, 4) + toY * chase;
      if (hp[row]! > 0) continue;
      this.kills++;
      this.respawn(row, this.spawnPx);
    }
  }
}

function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function convergedBareHorde(enemies: number, ticks: number): BareHorde {
  const horde = new BareHorde(enemies);
  while (horde.tick < ticks) horde.step();
  return horde;
}

export function bareWorkload(horde: BareHorde): Workload {
  const { tick, kills } = horde;
  const ticks = batchTicks(horde.count);
  return {
    runBatch() {
      for (let done = 0; done < ticks; done++) horde.step();
      return ticks;
    },
    facts: () => ({
      ...crowdingOf(horde.points()),
      killsPerTick: (horde.kills - kills) / (horde.tick - tick),
      checksum: horde.checksum(),
    }),
  };
}
