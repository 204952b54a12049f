// The second part of a weapon: how its shots move.
import { NONE } from "../abi";
import { lengthOf, square } from "../base/maths";
import { Motion } from "../generated/defs";
import { Shot } from "../world/entities";
import { Pilot } from "../world/pilot-records";
import { findNearest } from "../world/search";
import { horde, pilotAt } from "../world/state";

const HOMING_LOOK_TICKS = 6;
/** How far a homing shot's heading leans towards its prey in each tick. */
const HOMING_LEAN: f32 = 0.22;
/** The share of its life that a boomerang spends flying out. */
const OUTWARD_SHARE: f32 = 0.42;
const RETURN_RAMP_TICKS: f32 = 14;
const ORBIT_RAMP_TICKS: f32 = 12;
/** A spiral runs from and to these multiples of the orbit's radius. */
const SPIRAL_FROM: f32 = 0.4;
const SPIRAL_TO: f32 = 2.6;

export function aimAt(shot: Shot, x: f32, y: f32): void {
  const distancePx = lengthOf(x - shot.x, y - shot.y);
  shot.dirX = (x - shot.x) / distancePx;
  shot.dirY = (y - shot.y) / distancePx;
}

/** Adds a vector to the heading, and makes it a unit vector again. */
function lean(shot: Shot, x: f32, y: f32): void {
  const length = lengthOf(shot.dirX + x, shot.dirY + y);
  shot.dirX = (shot.dirX + x) / length;
  shot.dirY = (shot.dirY + y) / length;
}

function turn(shot: Shot, radians: f32): void {
  lean(shot, -shot.dirY * radians, shot.dirX * radians);
}

function advance(shot: Shot, distancePx: f32): void {
  shot.x += shot.dirX * distancePx;
  shot.y += shot.dirY * distancePx;
}

function home(shot: Shot): void {
  if (shot.ageTicks % HOMING_LOOK_TICKS == 0) {
    const prey = findNearest(shot.x, shot.y, shot.rangePx, shot);
    shot.goalX = prey == NONE ? shot.x + shot.dirX * shot.rangePx : horde.x[prey];
    shot.goalY = prey == NONE ? shot.y + shot.dirY * shot.rangePx : horde.y[prey];
  }
  const share = HOMING_LEAN / lengthOf(shot.goalX - shot.x, shot.goalY - shot.y);
  lean(shot, (shot.goalX - shot.x) * share, (shot.goalY - shot.y) * share);
  advance(shot, shot.speedPxPerTick);
}

function boomerang(shot: Shot, owner: Pilot): void {
  const outwardTicks = <f32>shot.lifeTicks * OUTWARD_SHARE;
  const age = <f32>shot.ageTicks;
  if (age < outwardTicks) {
    advance(shot, shot.speedPxPerTick * (1 - square(age / outwardTicks)));
    return;
  }
  aimAt(shot, owner.x, owner.y);
  advance(shot, shot.speedPxPerTick * min<f32>((age - outwardTicks) / RETURN_RAMP_TICKS, 1));
  if (lengthOf(owner.x - shot.x, owner.y - shot.y) < shot.radiusPx) shot.lifeTicks = shot.ageTicks;
}

/** The heading points from the ship to the shot. */
function circle(shot: Shot, owner: Pilot, radiusPx: f32): void {
  turn(shot, shot.speedPxPerTick / max<f32>(radiusPx, shot.blastPx + 1));
  shot.x = owner.x + shot.dirX * radiusPx;
  shot.y = owner.y + shot.dirY * radiusPx;
}

function ride(shot: Shot, owner: Pilot): void {
  shot.x = owner.x;
  shot.y = owner.y;
}

/** For the motions that go with the ship. */
function follow(shot: Shot, owner: Pilot): void {
  const age = <f32>shot.ageTicks;
  switch (<i32>shot.motion) {
    case Motion.Boomerang:
      return boomerang(shot, owner);
    case Motion.Orbit:
      return circle(shot, owner, shot.blastPx * min<f32>((age + 1) / ORBIT_RAMP_TICKS, 1));
    case Motion.Spiral:
      return circle(
        shot,
        owner,
        shot.blastPx * (SPIRAL_FROM + ((SPIRAL_TO - SPIRAL_FROM) * age) / <f32>shot.lifeTicks),
      );
    case Motion.Sweep:
      turn(shot, shot.speedPxPerTick / shot.rangePx);
      return ride(shot, owner);
    case Motion.Attached:
      return ride(shot, owner);
  }
  unreachable();
}

export function moveShot(shot: Shot): void {
  if (shot.motion == Motion.Still) return;
  shot.prevX = shot.x;
  shot.prevY = shot.y;
  if (shot.motion == Motion.Straight) advance(shot, shot.speedPxPerTick);
  else if (shot.motion == Motion.Homing) home(shot);
  else if (pilotAt(shot.seat).seated) follow(shot, pilotAt(shot.seat));
  else shot.spent = 1;
}
