// The horde's costly work runs at half rate, shared between two ticks so that both cost about the same.
//
//   even tick   every enemy's step is worked out, on an exact grid; then all move by it
//   odd tick    enemies think; all move by the same step again; then they are sorted into the grid
//
// Every enemy moves, and can hit and be hit where it really is, in every tick.
import { BEAT_TICKS } from "../generated/defs";
import { world } from "./state";

/** A step lasts this many ticks. So does a steady push, such as a shove or a drag, which is given in even ticks only. */
export const CYCLE_TICKS = 2;
export const CYCLES_PER_BEAT: u32 = BEAT_TICKS / CYCLE_TICKS;

export function isSteeringTick(): bool {
  return (world.tick & 1) == 0;
}

/** An enemy thinks in the odd tick of the cycles in which its handle plus this is a multiple of CYCLES_PER_BEAT. */
export function currentCycle(): u32 {
  return <u32>world.tick / CYCLE_TICKS;
}

/** Between ticks: 0 when the enemy has just thought. */
export function ticksSinceBeat(handle: u32): i32 {
  return <i32>((handle * CYCLE_TICKS + <u32>world.tick + BEAT_TICKS - CYCLE_TICKS) % BEAT_TICKS);
}
