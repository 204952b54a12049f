// The second part of a weapon: how its shots move.
import { NONE } from "../abi";
import { lengthOf, square } from "../base/maths";
import { Motion } from "../generated/defs";
import { Shot } from "../world/entities";
import { luckAt } from "../world/luck";
import { Pilot } from "../world/pilot-records";
import { findNearest } from "../world/search";
import { horde, pilotAt } from "../world/state";
import { leaveAftermath } from "./aftermath";

const HOMING_LOOK_TICKS = 6;
/** How far a homing shot's heading leans towards its prey in each tick. */
const HOMING_LEAN: f32 = 0.22;
/** The share of its life after which a boomerang turns back. */
const OUTWARD_SHARE: f32 = 0.42;
/** Its throw takes no longer than this many ranges would at full speed, so a longer life never delays its return. */
const THROW_RANGES: f32 = 1.1;
const SHORTEST_THROW_TICKS = 36;
const RETURN_RAMP_TICKS: f32 = 14;
const ORBIT_RAMP_TICKS: f32 = 12;
/** A spiral runs from and to these multiples of the orbit's radius. */
const SPIRAL_FROM: f32 = 0.4;
const SPIRAL_TO: f32 = 2.6;
const BRAKE_TICKS: f32 = 30;
/** A swelling shot grows to three times its size in twice this many ticks. */
const SWELL_TICKS = 30;
const MOST_SWOLLEN_PX: f32 = 600;
/** How far a rebound may go to either side of the ship, as a tangent. */
const REBOUND_STRAY: f32 = 0.7;
/** A swinging shot's line is slack up to this share of its range, and a spring beyond. */
const SLACK_SHARE: f32 = 0.5;
const SWING_SPRING: f32 = 0.006;
const SWING_KEPT_SPEED: f32 = 0.992;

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

function seek(shot: Shot): void {
  if (shot.ageTicks % HOMING_LOOK_TICKS == 0) {
    const prey = findNearest(shot.x, shot.y, shot.rangePx, shot);
    shot.goalX = prey == NONE ? shot.x + shot.dirX * shot.rangePx : horde.x[prey];
    shot.goalY = prey == NONE ? shot.y + shot.dirY * shot.rangePx : horde.y[prey];
  }
  const share = HOMING_LEAN / lengthOf(shot.goalX - shot.x, shot.goalY - shot.y);
  lean(shot, (shot.goalX - shot.x) * share, (shot.goalY - shot.y) * share);
}

function home(shot: Shot): void {
  seek(shot);
  advance(shot, shot.speedPxPerTick);
}

/** It flies on through the ship for another throw, if it has the life for one. */
function catchBoomerang(shot: Shot): void {
  const leftTicks = shot.lifeTicks - shot.ageTicks;
  if (leftTicks >= SHORTEST_THROW_TICKS) shot.ageTicks = 0;
  shot.lifeTicks = leftTicks >= SHORTEST_THROW_TICKS ? leftTicks : shot.ageTicks;
}

function boomerang(shot: Shot, owner: Pilot): void {
  const fullThrowTicks = (THROW_RANGES * shot.rangePx) / max<f32>(shot.speedPxPerTick, 0.1);
  const outwardTicks = min<f32>(<f32>shot.lifeTicks * OUTWARD_SHARE, fullThrowTicks);
  const age = <f32>shot.ageTicks;
  if (age < outwardTicks) {
    advance(shot, shot.speedPxPerTick * (1 - square(age / outwardTicks)));
    return;
  }
  aimAt(shot, owner.x, owner.y);
  advance(shot, shot.speedPxPerTick * min<f32>((age - outwardTicks) / RETURN_RAMP_TICKS, 1));
  if (distanceTo(shot, owner) < shot.radiusPx) catchBoomerang(shot);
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

function brakedStepPx(shot: Shot): f32 {
  return shot.speedPxPerTick * max<f32>(1 - <f32>shot.ageTicks / BRAKE_TICKS, 0);
}

/** Each step's factor cancels the divisor of the one before, so the radius grows evenly. */
function swell(shot: Shot): void {
  advance(shot, shot.speedPxPerTick);
  if (shot.ageTicks >= 2 * SWELL_TICKS || shot.radiusPx >= MOST_SWOLLEN_PX) return;
  shot.radiusPx *= <f32>(SWELL_TICKS + shot.ageTicks + 1) / <f32>(SWELL_TICKS + shot.ageTicks);
}

/** About the middle of its range. Its end does not travel, so it is drawn where it stands. */
function spin(shot: Shot): void {
  const halfPx = shot.rangePx / 2;
  advance(shot, halfPx);
  turn(shot, shot.speedPxPerTick / max<f32>(halfPx, 1));
  advance(shot, -halfPx);
  shot.prevX = shot.x;
  shot.prevY = shot.y;
}

/** Sideways, which for a shot that was laid across its target is away from the ship. */
function slide(shot: Shot): void {
  shot.x += shot.dirY * shot.speedPxPerTick;
  shot.y -= shot.dirX * shot.speedPxPerTick;
}

function distanceTo(shot: Shot, owner: Pilot): f32 {
  return lengthOf(owner.x - shot.x, owner.y - shot.y);
}

/** As if from a round wall that goes with the ship. It strays, or it would fly one line for ever. */
function rebound(shot: Shot, owner: Pilot): void {
  advance(shot, shot.speedPxPerTick);
  const isLeaving = (shot.x - owner.x) * shot.dirX + (shot.y - owner.y) * shot.dirY > 0;
  if (!isLeaving || distanceTo(shot, owner) < shot.rangePx) return;
  aimAt(shot, owner.x, owner.y);
  turn(shot, luckAt(shot.dirX).between(-REBOUND_STRAY, REBOUND_STRAY));
  leaveAftermath(shot, shot.damage, 0);
}

/** It is thrown away from the ship, and then lies still until its line is taut. */
function tow(shot: Shot, owner: Pilot): void {
  aimAt(shot, owner.x, owner.y);
  advance(shot, max<f32>(distanceTo(shot, owner) - shot.rangePx, -brakedStepPx(shot)));
}

/** A weight on an elastic line. Its goal is where it would be next if nothing pulled at it. */
function swing(shot: Shot, owner: Pilot): void {
  if (shot.ageTicks == 0) {
    advance(shot, shot.speedPxPerTick);
  } else {
    shot.x = shot.goalX;
    shot.y = shot.goalY;
  }
  aimAt(shot, owner.x, owner.y);
  advance(shot, SWING_SPRING * max<f32>(distanceTo(shot, owner) - SLACK_SHARE * shot.rangePx, 0));
  shot.goalX = shot.x + (shot.x - shot.prevX) * SWING_KEPT_SPEED;
  shot.goalY = shot.y + (shot.y - shot.prevY) * SWING_KEPT_SPEED;
}

/** Whether a line joins it to the ship. Its heading then points along that line. */
export function isOnLine(shot: Shot): bool {
  return shot.motion == Motion.Tow || shot.motion == Motion.Swing;
}

/** The length of a beam, or of a shot's line. */
export function lengthPxOf(shot: Shot): f32 {
  const reachesShip = isOnLine(shot) && pilotAt(shot.seat).seated != 0;
  return reachesShip ? distanceTo(shot, pilotAt(shot.seat)) : shot.rangePx;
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
    case Motion.Track:
      ride(shot, owner);
      return seek(shot);
    case Motion.Rebound:
      return rebound(shot, owner);
    case Motion.Tow:
      return tow(shot, owner);
    case Motion.Swing:
      return swing(shot, owner);
  }
  unreachable();
}

/** Only its place is ever set. */
const anchor = changetype<Pilot>(memory.data(offsetof<Pilot>(), 4));

/** What a perk casts keeps to where it was cast, unless a line joins it to the ship. */
function centreOf(shot: Shot): Pilot {
  if (!shot.fromPerk || isOnLine(shot)) return pilotAt(shot.seat);
  anchor.x = shot.anchorX;
  anchor.y = shot.anchorY;
  return anchor;
}

export function moveShot(shot: Shot): void {
  if (shot.motion == Motion.Still) return;
  shot.prevX = shot.x;
  shot.prevY = shot.y;
  switch (<i32>shot.motion) {
    case Motion.Straight:
      return advance(shot, shot.speedPxPerTick);
    case Motion.Homing:
      return home(shot);
    case Motion.Brake:
      return advance(shot, brakedStepPx(shot));
    case Motion.Swell:
      return swell(shot);
    case Motion.Spin:
      return spin(shot);
    case Motion.Slide:
      return slide(shot);
  }
  if (pilotAt(shot.seat).seated) follow(shot, centreOf(shot));
  else shot.spent = 1;
}
