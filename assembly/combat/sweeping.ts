// The `OnHit` bits that act on what a shot passes over, other than enemies.
import { EventType } from "../abi";
import { clamp, square } from "../base/maths";
import { Form, OnHit } from "../generated/defs";
import { Shot, Threat } from "../world/entities";
import { emit } from "../world/events";
import { isSeated } from "../world/pilots";
import { hazards, pickups } from "../world/state";
import { attractLoose } from "./collecting";
import { lengthPxOf } from "./motions";

/** Hundreds of pickups may lie about, so a shot looks at them seldom, and the further for it. */
const GATHER_LOOK_TICKS = 6;
const GATHER_MARGIN_PX: f32 = 30;

/** A beam is a stroke `lengthPx` long, and any other shot a circle. */
function isWithin(shot: Shot, lengthPx: f32, x: f32, y: f32, marginPx: f32): bool {
  const alongPx = clamp<f32>((x - shot.x) * shot.dirX + (y - shot.y) * shot.dirY, 0, lengthPx);
  const gapSquared = square(x - shot.x - shot.dirX * alongPx) + square(y - shot.y - shot.dirY * alongPx);
  return gapSquared <= square(shot.radiusPx + marginPx);
}

/** A shell is still in the air, and out of reach. */
function parry(shot: Shot, lengthPx: f32): void {
  let parried = false;
  for (let index = 0; index < hazards.count; index++) {
    const hazard = hazards[index];
    if (hazard.threat == Threat.Shell || !isWithin(shot, lengthPx, hazard.x, hazard.y, hazard.radiusPx)) continue;
    hazard.spent = 1;
    parried = true;
    emit(EventType.Burst, shot.weapon, hazard.x, hazard.y, 2 * hazard.radiusPx).pilot = shot.seat;
  }
  if (parried) hazards.sweep();
}

function gather(shot: Shot, lengthPx: f32): void {
  for (let index = 0; index < pickups.count; index++) {
    const pickup = pickups[index];
    if (isWithin(shot, lengthPx, pickup.x, pickup.y, GATHER_MARGIN_PX)) attractLoose(pickup, shot.seat);
  }
}

export function sweepUp(shot: Shot): void {
  const lengthPx: f32 = shot.form == Form.Beam ? lengthPxOf(shot) : 0;
  if (shot.onHit & OnHit.Parry) parry(shot, lengthPx);
  if (shot.onHit & OnHit.Gather && shot.ageTicks % GATHER_LOOK_TICKS == 0 && isSeated(shot.seat))
    gather(shot, lengthPx);
}
