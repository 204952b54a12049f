// Enemies' decisions. Each enemy thinks once in BEAT_TICKS ticks, at a time that its handle sets; between its beats
// the steering carries out the pace and drift that it chose.
import { EventType, MAX_PILOTS, NONE } from "../abi";
import { clamp, lengthOf, square, turnsOf } from "../base/maths";
import { bible, rules } from "../content/bible";
import { EnemyDef, Movement, PerkEffect, Stat } from "../generated/defs";
import { currentCycle, CYCLES_PER_BEAT } from "../world/cadence";
import { LEASH_VIEWS } from "../world/camera";
import { Enemy, PACE_UNITS_PER_PX, Tag } from "../world/entities";
import { emit } from "../world/events";
import { jumpTo, speedOfKind } from "../world/horde";
import { Pilot } from "../world/pilot-records";
import { nearestSeat } from "../world/pilots";
import { scratch } from "../world/scratch";
import { distanceSquaredTo } from "../world/search";
import { horde, pilotAt, world } from "../world/state";
import { traitTimes } from "../world/traits";
import { perform, setDrift } from "./attacks";
import { wound } from "./damage";
import { runDownStatuses } from "./statuses";

/** A weaver changes side every 2^WEAVE_SHIFT ticks. */
const WEAVE_SHIFT = 5;
const WEAVE_ASIDE: f32 = 0.9;
/** An enemy that holds a distance is at full speed when it is this far off it. */
const KEEP_SLACK_PX: f32 = 50;
const STASIS_BEATS: u8 = 2;
/** The most that `Enemy.driftX` can hold. */
const TOP_SPEED_PX_PER_TICK: f32 = 15;

/** An enemy that has been left behind comes round to the far side, just out of view. */
function catchUp(row: i32): void {
  const distanceSquared = distanceSquaredTo(row, world.cameraX, world.cameraY);
  if (distanceSquared < square(world.viewRadiusPx * LEASH_VIEWS)) return;
  const share = (world.viewRadiusPx + <f32>horde.enemy[row].radiusPx) / sqrt<f32>(distanceSquared);
  const x = world.cameraX - (horde.x[row] - world.cameraX) * share;
  jumpTo(row, x, world.cameraY - (horde.y[row] - world.cameraY) * share);
}

function steer(row: i32, def: EnemyDef, toX: f32, toY: f32): void {
  const enemy = horde.enemy[row];
  const ownSpeed = min<f32>(speedOfKind(def) * traitTimes(row, PerkEffect.Speed), TOP_SPEED_PX_PER_TICK);
  const speed = ownSpeed * (enemy.slowBeats > 0 ? rules().slowTimes : 1);
  let ahead: f32 = 1;
  if (def.movement == Movement.Chase) {
    enemy.driftX = enemy.driftY = 0;
  } else {
    const distancePx = lengthOf(toX, toY);
    const side = def.movement == Movement.Weave ? (world.tick >> WEAVE_SHIFT) + (enemy.handle >> 3) : enemy.handle >> 3;
    const aside: f32 = def.movement == Movement.Standoff ? 0 : side & 1 ? WEAVE_ASIDE : -WEAVE_ASIDE;
    if (def.movement != Movement.Weave) ahead = clamp<f32>((distancePx - def.keepPx) / KEEP_SLACK_PX, -0.6, 1);
    setDrift(enemy, (-toY / distancePx) * speed * aside, (toX / distancePx) * speed * aside);
  }
  enemy.pace = <i16>(<i32>(speed * ahead * PACE_UNITS_PER_PX));
}

/** Phases split the hit points evenly. */
function phaseOf(enemy: Enemy, def: EnemyDef): i32 {
  const phases = def.attack(def.attackCount - 1).phase + 1;
  const lost: f32 = 1 - enemy.hp / enemy.maxHp;
  return min<i32>(<i32>(lost * <f32>phases), phases - 1);
}

/** Moves on to the next attack of the enemy's phase, round and round. */
function chooseNextAttack(row: i32, def: EnemyDef): void {
  const enemy = horde.enemy[row];
  const last = def.attack(enemy.attack);
  const phase = phaseOf(enemy, def);
  enemy.waitBeats = <u8>last.restBeats;
  for (let step = 1; step <= def.attackCount; step++) {
    const next = (<i32>enemy.attack + step) % def.attackCount;
    if (def.attack(next).phase != phase) continue;
    enemy.attack = <u8>next;
    if (phase > last.phase) emit(EventType.BossPhase, enemy.kind, horde.x[row], horde.y[row], <f32>phase);
    return;
  }
}

/** The aim is fixed now, and the enemy stands still, so the warning shows exactly what will happen. */
function windUp(enemy: Enemy, def: EnemyDef, toX: f32, toY: f32): void {
  const attack = def.attack(enemy.attack);
  if (square(toX) + square(toY) > square(attack.rangePx)) return;
  enemy.gain(Tag.Winding);
  enemy.waitBeats = <u8>attack.warnBeats;
  enemy.aim = <u8>(<i32>nearest<f32>(turnsOf(toX, toY) * 256));
  enemy.pace = 0;
  enemy.driftX = enemy.driftY = 0;
}

/** Runs an attack that is under way, and says whether it still is. */
function carryOn(row: i32, def: EnemyDef, prey: Pilot): bool {
  const enemy = horde.enemy[row];
  if (--enemy.waitBeats > 0) return true;
  const wasWinding = enemy.has(Tag.Winding);
  enemy.lose(Tag.Winding | Tag.Charging);
  if (wasWinding) perform(row, def.attack(enemy.attack), prey);
  if (enemy.has(Tag.Charging)) return true;
  chooseNextAttack(row, def);
  return false;
}

/** Bit n is set when seat n flies with a stasis web. */
function seatsWithWebs(): i32 {
  let seats = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    seats |= i32(pilotAt(seat).flying && pilotAt(seat).build.stats[Stat.StasisWeb] > 0) << seat;
  }
  return seats;
}

/** Any pilot's web counts, whichever pilot the enemy is after. */
function isInWeb(row: i32, webSeats: i32): bool {
  for (let seats = webSeats; seats != 0; seats &= seats - 1) {
    const pilot = pilotAt(ctz<i32>(seats));
    if (distanceSquaredTo(row, pilot.x, pilot.y) < square(pilot.build.stats[Stat.StasisWeb])) return true;
  }
  return false;
}

function think(row: i32, webSeats: i32): void {
  const enemy = horde.enemy[row];
  const burn = runDownStatuses(enemy);
  if (burn > 0) wound(row, burn, enemy.burnWeapon);
  const seat = nearestSeat(horde.x[row], horde.y[row]);
  if (seat == NONE || enemy.has(Tag.Dead) || enemy.stunBeats > 0) return;

  const def = bible().enemy(enemy.kind);
  const prey = pilotAt(seat);
  const toX = prey.x - horde.x[row];
  const toY = prey.y - horde.y[row];
  if (enemy.has(Tag.Winding | Tag.Charging) && carryOn(row, def, prey)) return;
  if (isInWeb(row, webSeats)) enemy.slowBeats = max<u8>(enemy.slowBeats, STASIS_BEATS);
  catchUp(row);
  steer(row, def, toX, toY);
  if (enemy.waitBeats > 0) enemy.waitBeats--;
  else if (def.attackCount > 0) windUp(enemy, def, toX, toY);
}

/** Comes after every push, so that a blink or a catch-up can overrule the step. */
export function thinkEnemies(): void {
  const enemies = horde.enemy;
  const due = scratch.cells;
  const cycle = currentCycle();
  const webSeats = seatsWithWebs();
  let count = 0;
  for (let row = 0, rows = horde.rows; row < rows; row++) {
    due[count] = row;
    count += i32((enemies[row].handle + cycle) % CYCLES_PER_BEAT == 0);
  }
  for (let index = 0; index < count; index++) if (!enemies[due[index]].has(Tag.Dead)) think(due[index], webSeats);
}
