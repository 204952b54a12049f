// The third part of a weapon: how each form of shot finds its victims.
import { EventType, NONE } from "../abi";
import { clamp, square } from "../base/maths";
import { rules } from "../content/bible";
import { Form, OnHit } from "../generated/defs";
import { GameEvent } from "../records";
import { CYCLE_TICKS, isSteeringTick } from "../world/cadence";
import { Shot, SMALL_BODY_PX } from "../world/entities";
import { emit, evolutionFlags } from "../world/events";
import { pushFrom } from "../world/horde";
import { findNearest, findTouching, found } from "../world/search";
import { horde, shots } from "../world/state";
import { addShard, leaveAftermath } from "./aftermath";
import { strike, strikeAround } from "./damage";
import { aimAt, lengthPxOf, moveShot } from "./motions";
import { addSecondary } from "./secondary";
import { sweepUp } from "./sweeping";

const BOUNCE_PX: f32 = 160;
const SLOWEST_GRIND_TICKS: f32 = 20;
const MINE_TRIGGER_PX: f32 = 14;
const MINE_LOOK_TICKS = 3;

function emitFor(shot: Shot, type: EventType, x: f32, y: f32, value: f32): GameEvent {
  const event = emit(type, shot.weapon, x, y, value);
  event.pilot = shot.seat;
  event.flags = evolutionFlags(shot.evolved);
  return event;
}

/** Hits one enemy, and ends the shot unless it can pierce. */
function hitOne(shot: Shot, row: i32): void {
  const handle = horde.enemy[row].handle;
  strike(row, shot);
  shot.remember(handle);
  leaveAftermath(shot, shot.damage, handle);
  if (shot.pierce-- <= 0) shot.spent = 1;
}

function bolt(shot: Shot): void {
  const row = findNearest(shot.x, shot.y, shot.radiusPx, shot);
  if (row == NONE) return;
  hitOne(shot, row);
  if (shot.spent || !(shot.onHit & OnHit.Bounce)) return;
  const next = findNearest(shot.x, shot.y, BOUNCE_PX, shot);
  if (next == NONE) return;
  aimAt(shot, horde.x[next], horde.y[next]);
  shot.ageTicks = 0;
}

function chain(shot: Shot): void {
  while (!shot.spent) {
    const row = findNearest(shot.x, shot.y, shot.blastPx, shot);
    if (row == NONE) break;
    const arc = emitFor(shot, EventType.Arc, shot.prevX, shot.prevY, 0);
    arc.toX = shot.x = horde.x[row];
    arc.toY = shot.y = horde.y[row];
    hitOne(shot, row);
    shot.prevX = shot.x;
    shot.prevY = shot.y;
  }
  shot.spent = 1;
}

/** Shards and arcs that begin inside an enemy must leave it, or they would all end there unseen. */
function handleAtCentre(shot: Shot): u32 {
  const row = shot.onHit & (OnHit.Shatter | OnHit.Arc) ? findNearest(shot.x, shot.y, 0, shot) : NONE;
  return row == NONE ? 0 : horde.enemy[row].handle;
}

function burst(shot: Shot, radiusPx: f32): void {
  if (!shot.quiet) emitFor(shot, EventType.Burst, shot.x, shot.y, radiusPx);
  strikeAround(shot, radiusPx);
  leaveAftermath(shot, shot.damage, handleAtCentre(shot));
  shot.spent = 1;
}

/** Blades and discs cut everything that they touch, once in the time that it takes to pass through a body. */
function grind(shot: Shot): void {
  const passTicks = ((shot.radiusPx + SMALL_BODY_PX) * 1.5) / max<f32>(shot.speedPxPerTick, 0.1);
  if (shot.ageTicks % <i32>clamp<f32>(passTicks, 1, SLOWEST_GRIND_TICKS) == 0) strikeAround(shot, shot.radiusPx);
}

function beam(shot: Shot): void {
  if (shot.ageTicks % rules().beamPulseTicks != 0) return;
  const halfPx = lengthPxOf(shot) / 2;
  const count = findTouching(shot.x + shot.dirX * halfPx, shot.y + shot.dirY * halfPx, halfPx);
  for (let index = 0; index < count; index++) {
    const row = found(index);
    const asidePx = (horde.x[row] - shot.x) * shot.dirY - (horde.y[row] - shot.y) * shot.dirX;
    if (square(asidePx) <= square(shot.radiusPx + <f32>horde.enemy[row].radiusPx)) strike(row, shot);
  }
}

function field(shot: Shot): void {
  if (shot.ageTicks % rules().fieldPulseTicks == 0) {
    strikeAround(shot, shot.radiusPx);
  } else if (shot.onHit & OnHit.Pull && isSteeringTick()) {
    const dragPx = rules().dragPxPerTick * <f32>CYCLE_TICKS;
    const count = findTouching(shot.x, shot.y, shot.radiusPx);
    for (let index = 0; index < count; index++) pushFrom(found(index), shot.x, shot.y, -dragPx);
  }
}

function mine(shot: Shot): void {
  if (shot.ageTicks < rules().mineArmingTicks || shot.ageTicks % MINE_LOOK_TICKS != 0) return;
  if (findTouching(shot.x, shot.y, shot.radiusPx + MINE_TRIGGER_PX) > 0) burst(shot, shot.blastPx);
}

/** A turret's shots do all that the weapon's hits do. */
function turret(shot: Shot): void {
  if (shot.ageTicks % rules().turretReloadTicks != 0) return;
  const row = findNearest(shot.x, shot.y, shot.rangePx, shot);
  if (row == NONE) return;
  const shard = addShard(shot, shot.damage, shot.rangePx, 0);
  shard.onHit = shot.onHit;
  shard.pierce = shot.pierce;
  aimAt(shard, horde.x[row], horde.y[row]);
}

/** A coil's chains do all that the weapon's hits do. */
function coil(shot: Shot): void {
  if (shot.ageTicks % rules().turretReloadTicks != 0) return;
  const cast = addSecondary(shot, Form.Chain, shot.x, shot.y, shot.damage, 0);
  cast.onHit = shot.onHit;
  cast.pierce = shot.pierce;
}

function act(shot: Shot): void {
  switch (<i32>shot.form) {
    case Form.Bolt:
    case Form.Missile:
    case Form.Shard:
      return bolt(shot);
    case Form.Blade:
    case Form.Disc:
      return grind(shot);
    case Form.Beam:
      return beam(shot);
    case Form.Field:
      return field(shot);
    case Form.Mine:
      return mine(shot);
    case Form.Turret:
      return turret(shot);
    case Form.Pulse:
      return burst(shot, shot.radiusPx);
    case Form.Chain:
      return chain(shot);
    case Form.Coil:
      return coil(shot);
  }
}

function expire(shot: Shot): void {
  switch (<i32>shot.form) {
    case Form.Meteor:
      return burst(shot, shot.radiusPx);
    case Form.Field:
      // A field is worth all its pulses.
      leaveAftermath(shot, (shot.damage * <f32>shot.lifeTicks) / <f32>rules().fieldPulseTicks, 0);
      break;
    case Form.Blade:
    case Form.Disc:
    case Form.Beam:
      leaveAftermath(shot, shot.damage, 0);
      break;
  }
  shot.spent = 1;
}

export function updateShots(): void {
  // The count grows as shots cause others.
  for (let index = 0; index < shots.count; index++) {
    const shot = shots[index];
    if (shot.ageTicks >= 0) {
      moveShot(shot);
      if (shot.onHit & (OnHit.Parry | OnHit.Gather)) sweepUp(shot);
      if (!shot.spent) act(shot);
    }
    if (!shot.spent && ++shot.ageTicks >= max<i32>(shot.lifeTicks, 1)) expire(shot);
  }
  shots.sweep();
}
