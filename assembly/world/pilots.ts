// Flying, and bringing a downed pilot back.
import { EventType, INPUT_MAX, MAX_PILOTS, NONE } from "../abi";
import { Several } from "../base/columns";
import { clamp, lengthOf, square } from "../base/maths";
import { rules } from "../content/bible";
import { PerkEffect, Stat } from "../generated/defs";
import { GameEvent, Input } from "../records";
import { followPilots } from "./camera";
import { emit } from "./events";
import { shipTimes } from "./perks";
import { Pilot } from "./pilot-records";
import { pilotAt } from "./state";
import { clearSpot } from "./terrain";

/** Perks multiply a ship's speed by no more than this. */
const MOST_PERK_SPEED: f32 = 3;

export function isSeated(seat: i32): bool {
  return <u32>seat < <u32>MAX_PILOTS && pilotAt(seat).seated != 0;
}

/** Bit n is set when seat n has a pilot. */
export function takenSeats(): i32 {
  let seats = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) seats |= pilotAt(seat).seated << seat;
  return seats;
}

export function firstFlyingSeat(): i32 {
  for (let seat = 0; seat < MAX_PILOTS; seat++) if (pilotAt(seat).flying) return seat;
  return NONE;
}

/** The seat of the nearest flying pilot within range, or NONE. */
export function nearestSeat(x: f32, y: f32, rangePx: f32 = Infinity): i32 {
  let nearest = NONE;
  let nearestSquared = square(rangePx);
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.flying) continue;
    const distanceSquared = square(pilot.x - x) + square(pilot.y - y);
    if (distanceSquared >= nearestSquared) continue;
    nearest = seat;
    nearestSquared = distanceSquared;
  }
  return nearest;
}

export function emitAt(pilot: Pilot, type: EventType, kind: i32 = 0, value: f32 = 0): GameEvent {
  const event = emit(type, kind, pilot.x, pilot.y, value);
  event.pilot = <u8>pilot.seat;
  return event;
}

export function speedOf(pilot: Pilot): f32 {
  const times = min<f32>(shipTimes(pilot.build, PerkEffect.Speed), MOST_PERK_SPEED);
  return rules().pilotSpeedPxPerTick * pilot.build.stats[Stat.Speed] * times;
}

/** Stops a pilot at the edge of what one screen can show. */
function tether(pilot: Pilot): void {
  const spanPx: f32 = 2 * rules().tetherPx;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const other = pilotAt(seat);
    if (!other.seated || other == pilot) continue;
    pilot.x = clamp<f32>(pilot.x, other.x - spanPx, other.x + spanPx);
    pilot.y = clamp<f32>(pilot.y, other.y - spanPx, other.y + spanPx);
  }
}

/** What is left of a move into a body is its part along the rim, so a ship slides. */
export function keepOffTerrain(pilot: Pilot): void {
  const spot = clearSpot(pilot.x, pilot.y, rules().pilotRadiusPx);
  pilot.x = spot.x;
  pilot.y = spot.y;
}

function steer(pilot: Pilot, input: Input): void {
  pilot.stickHeldTicks = input.x == pilot.stickX && input.y == pilot.stickY ? pilot.stickHeldTicks + 1 : 1;
  pilot.stickX = input.x;
  pilot.stickY = input.y;
  if (input.x == 0 && input.y == 0) return;
  const tilt = lengthOf(<f32>input.x, <f32>input.y);
  const stepPx = speedOf(pilot) * min<f32>(tilt / <f32>INPUT_MAX, 1);
  pilot.headingX = <f32>input.x / tilt;
  pilot.headingY = <f32>input.y / tilt;
  pilot.x += pilot.headingX * stepPx;
  pilot.y += pilot.headingY * stepPx;
  tether(pilot);
  keepOffTerrain(pilot);
}

export function revive(pilot: Pilot): void {
  pilot.build.hp = max<f32>(1, pilot.build.stats[Stat.Hull] * rules().reviveHull);
  pilot.graceTicks = rules().arrivalGraceTicks;
  pilot.reviveTicks = 0;
  emitAt(pilot, EventType.PilotRevived);
}

function awaitRescue(pilot: Pilot): void {
  const attended = nearestSeat(pilot.x, pilot.y, rules().revivePx) != NONE;
  pilot.reviveTicks = max<i32>(0, pilot.reviveTicks + (attended ? 1 : -1));
  if (pilot.reviveTicks >= rules().reviveTicks) revive(pilot);
}

export function flyPilots(inputs: Several<Input>): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.seated) continue;
    pilot.prevX = pilot.x;
    pilot.prevY = pilot.y;
    if (pilot.flying) steer(pilot, inputs[seat]);
    else awaitRescue(pilot);
  }
  followPilots();
}
