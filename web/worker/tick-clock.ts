import { TICKS_PER_SECOND } from "../../assembly/abi.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A worker that is further behind than this lets the time go, so the game slows down and still answers. */
export const MAX_CATCH_UP_TICKS = 4;

/** Turns wall time into whole ticks. */
export class TickClock {
  /** How many times as fast as real time. Only a replay changes it. */
  speed = 1;
  private lastMs: number | undefined;
  private fraction = 0;

  /** How far the clock is into the next tick, from 0 to 1. */
  get blend(): number {
    return this.lastMs === undefined ? 1 : this.fraction;
  }

  /** The ticks that have come due since the last call. */
  take(nowMs: number): number {
    // A stopped clock shows the whole of its last tick, so it starts with the next one to keep the picture moving on.
    const owed = this.lastMs === undefined ? 1 : this.fraction + ((nowMs - this.lastMs) * this.speed) / TICK_MS;
    this.lastMs = nowMs;
    this.fraction = owed % 1;
    return Math.min(Math.floor(owed), MAX_CATCH_UP_TICKS * Math.max(1, this.speed));
  }

  /** The time until the next `take` is not owed. */
  stop(): void {
    this.lastMs = undefined;
  }

  msToNextTick(nowMs: number): number {
    const sinceMs = nowMs - (this.lastMs ?? nowMs);
    return Math.max(0, ((1 - this.fraction) * TICK_MS) / this.speed - sinceMs);
  }
}
