// Adding, pushing and removing single enemies.
import { EventType, NO_BYTE, NONE } from "../abi";
import { lengthOf } from "../base/maths";
import { clear } from "../base/memory";
import { bible, rules } from "../content/bible";
import { EnemyDef } from "../generated/defs";
import { PACE_UNITS_PER_PX, SMALL_BODY_PX, Trait } from "./entities";
import { emit } from "./events";
import { grid, scratch } from "./scratch";
import { found, findTouching } from "./search";
import { horde, world } from "./state";

/** Every search walks the list of large bodies, so it is kept short. Bosses may exceed it. */
const HEAVY_LIMIT = 40;
const SHOVE_GAIN: f32 = 0.5;
const SHOVE_LIMIT_PX: f32 = 6;
/** How long ago, in ticks, a hit is once it no longer shows. */
export const HIT_FADED_TICKS: u8 = 6;

export function livingCount(): i32 {
  return horde.count - scratch.deathCount;
}

export function radiusOf(kind: i32, elite: bool): i32 {
  const radiusPx = bible().enemy(kind).radiusPx;
  return elite ? <i32>(<f32>radiusPx * rules().eliteSize) : radiusPx;
}

/** In pixels a tick, in the wave under way. */
export function speedOfKind(def: EnemyDef): f32 {
  return def.speedPxPerTick * (def.boss ? 1 : world.speedTimes);
}

/** What an enemy of this kind arrives with in the wave under way. */
export function hpOf(kind: i32, elite: bool): f32 {
  const def = bible().enemy(kind);
  return max<f32>(1, def.hp * (def.boss ? world.bossHpTimes : world.hpTimes) * (elite ? rules().eliteHpTimes : 1));
}

/**
 * Adds an enemy and says whether there was room. It takes the row of one that died in this tick if it can, so this
 * comes after the deaths have been resolved and after the last search of the tick.
 */
export function placeEnemy(kind: i32, x: f32, y: f32, hp: f32, elite: bool): bool {
  const def = bible().enemy(kind);
  const radiusPx = radiusOf(kind, elite);
  const heavy = def.boss || <f32>radiusPx > SMALL_BODY_PX;
  if (livingCount() >= horde.capacity || (heavy && !def.boss && grid.heavyCount >= HEAVY_LIMIT)) return false;

  const row = scratch.deathCount > 0 ? scratch.deaths[--scratch.deathCount] : horde.count++;
  horde.x[row] = x;
  horde.y[row] = y;
  scratch.nextX[row] = x;
  scratch.nextY[row] = y;
  const enemy = clear(horde.enemy[row]);
  enemy.handle = ++world.nextHandle;
  enemy.hp = hp;
  enemy.maxHp = hp;
  enemy.pace = <i16>(speedOfKind(def) * PACE_UNITS_PER_PX);
  enemy.kind = <u8>kind;
  enemy.traits = <u8>((elite ? Trait.Elite : 0) | (def.boss ? Trait.Boss : 0) | (heavy ? Trait.Heavy : 0));
  enemy.radiusPx = <u8>radiusPx;
  enemy.hitTick = <u8>world.tick - HIT_FADED_TICKS;
  enemy.aura = <u8>NO_BYTE;
  // Only the number matters until the sort lists them afresh.
  if (heavy) grid.heavyCount++;
  if (def.boss) emit(EventType.BossArrives, kind, x, y);
  return true;
}

/** Puts a living enemy on the death queue. */
export function markDead(row: i32): void {
  assert(!horde.enemy[row].has(Trait.Dead));
  horde.enemy[row].gain(Trait.Dead);
  scratch.deaths[scratch.deathCount++] = row;
}

/** Adds to this tick's move, away from a point; or towards it, but never past it, when the distance is negative. */
export function pushFrom(row: i32, x: f32, y: f32, distancePx: f32): void {
  if (horde.enemy[row].has(Trait.Boss)) return;
  const dx = horde.x[row] - x;
  const dy = horde.y[row] - y;
  const share = max<f32>(distancePx / lengthOf(dx, dy), -1);
  scratch.pushX[row] += dx * share;
  scratch.pushY[row] += dy * share;
}

/** Makes room for a body that the move kernel does not know: a ship, or the large enemy in row `own`. */
export function shoveFrom(x: f32, y: f32, radiusPx: f32, own: i32 = NONE): void {
  for (let index = 0, count = findTouching(x, y, radiusPx); index < count; index++) {
    const row = found(index);
    const bodyPx = <f32>horde.enemy[row].radiusPx;
    if (row == own || bodyPx > radiusPx) continue;
    const overlapPx = radiusPx + bodyPx - lengthOf(horde.x[row] - x, horde.y[row] - y);
    pushFrom(row, x, y, min<f32>(overlapPx * SHOVE_GAIN, SHOVE_LIMIT_PX));
  }
}

export function shoveFromHeavies(): void {
  for (let heavy = 0; heavy < grid.heavyCount; heavy++) {
    const row = grid.heavies[heavy];
    shoveFrom(horde.x[row], horde.y[row], <f32>horde.enemy[row].radiusPx, row);
  }
}
