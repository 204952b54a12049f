// How long a flight is. A small build hits seldom, so it needs a long flight for a steady figure, and its ticks are cheap.
// So every build gets the same work. That is counted from what the ticks do, never timed, so it is the same everywhere.
import { TrialLeg } from "../abi";
import { eventCount } from "../world/events";
import { scratch } from "../world/scratch";
import { horde, shots, world } from "../world/state";
import { HULL_CYCLE_TICKS } from "./course";

export const MOST_FLIGHT_TICKS = 30 * HULL_CYCLE_TICKS;

/** The unit is what one enemy or one shot adds to a tick. The other weights are fitted to the times of flights. */
const CROWD_WORK = 1_700_000;
const BOSS_WORK = 380_000;
const WORK_PER_TICK = 38;
/** Most events are hits. */
const WORK_PER_EVENT = 3;

export function isFlightLength(ticks: i32): bool {
  return ticks >= 0 && ticks <= MOST_FLIGHT_TICKS && ticks % HULL_CYCLE_TICKS == 0;
}

/** It wraps round, so only the difference between two readings means anything. */
export function workMeter(): u32 {
  return scratch.searchWork + WORK_PER_EVENT * eventCount();
}

/** Of the tick that has just ended. */
export function workOfTick(meterBefore: u32): i64 {
  return <i64>(workMeter() - meterBefore) + WORK_PER_TICK + horde.rows + shots.count;
}

/** Whether a flight that has done `work` so far can afford another cycle like those. */
export function hasWorkForCycle(leg: TrialLeg, work: i64): bool {
  const cycleWork = work / (world.tick / HULL_CYCLE_TICKS);
  return world.tick < MOST_FLIGHT_TICKS && work + cycleWork <= (leg == TrialLeg.Crowd ? CROWD_WORK : BOSS_WORK);
}
