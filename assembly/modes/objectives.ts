// What a stage asks for, and how much of it is done.
import { NONE, Objective, TICKS_PER_SECOND } from "../abi";
import { cosine, sine } from "../base/maths";
import { rules } from "../content/bible";
import { StageDef } from "../generated/defs";
import { nearestSeat } from "../world/pilots";
import { progress, world, worldRandom } from "../world/state";
import { clearSpot } from "../world/terrain";

/** The ring to hold is twice the size of a beacon to reach, and half as far. */
const HOLD_SCALE: f32 = 2;

export function tallyOf(objective: Objective): i32 {
  switch (objective) {
    case Objective.Kill:
      return world.kills;
    case Objective.Collect:
      return world.gemsCollected;
    case Objective.Level:
      return world.levelsGained;
    case Objective.React:
      return world.reactions;
    case Objective.Hunt:
      return world.elitesKilled;
    case Objective.Travel:
      return progress.beaconsReached;
    case Objective.Hold:
      return progress.heldTicks / TICKS_PER_SECOND;
    case Objective.Survive:
      return progress.stageTick / TICKS_PER_SECOND;
  }
  return unreachable();
}

export function objectiveDone(stage: StageDef): i32 {
  return min<i32>(tallyOf(stage.objective) - progress.tallyAtStart, stage.goal);
}

export function hasBeacon(stage: StageDef): bool {
  return (stage.objective == Objective.Travel || stage.objective == Objective.Hold) && progress.bossesToKill == 0;
}

export function beaconRadiusPx(stage: StageDef): f32 {
  return rules().beaconRadiusPx * (stage.objective == Objective.Hold ? HOLD_SCALE : 1);
}

function placeBeacon(stage: StageDef): void {
  const distancePx = rules().beaconDistancePx / (stage.objective == Objective.Hold ? HOLD_SCALE : 1);
  const turns = worldRandom.unit();
  const x = world.cameraX + cosine(turns) * distancePx;
  const spot = clearSpot(x, world.cameraY + sine(turns) * distancePx, beaconRadiusPx(stage));
  progress.beaconX = spot.x;
  progress.beaconY = spot.y;
}

export function beginObjective(stage: StageDef): void {
  progress.tallyAtStart = tallyOf(stage.objective);
  if (hasBeacon(stage)) placeBeacon(stage);
}

export function watchBeacon(stage: StageDef): void {
  if (!hasBeacon(stage) || nearestSeat(progress.beaconX, progress.beaconY, beaconRadiusPx(stage)) == NONE) return;
  if (stage.objective == Objective.Hold) {
    progress.heldTicks++;
  } else {
    progress.beaconsReached++;
    placeBeacon(stage);
  }
}
