// Adding, pushing and removing single enemies.
import { EventType, NO_BYTE, NONE } from "../abi";
import { lengthOf } from "../base/maths";
import { clear } from "../base/memory";
import { bible, rules } from "../content/bible";
import { EnemyDef } from "../generated/defs";
import { currentCycle, CYCLE_TICKS, isSteeringTick } from "./cadence";
import { landClear } from "./deflect";
import { PACE_UNITS_PER_PX, SMALL_BODY_PX, Tag } from "./entities";
import { emit } from "./events";
import { scratch } from "./scratch";
import { found, findTouching } from "./search";
import { horde, world } from "./state";
import { clearSpot } from "./terrain";

/** Searches are quickest while the list of large bodies is short. Bosses may exceed this. */
const HEAVY_LIMIT = 40;
/** The share of an overlap that a shove undoes in one cycle. */
const SHOVE_GAIN: f32 = 0.75;
const SHOVE_LIMIT_PX: f32 = 6 * <f32>CYCLE_TICKS;
/** HEAVY_LIMIT large bodies in a thick crowd touch fewer enemies than this. */
const LEAST_SHOVES_PER_CYCLE = 8192;
/** The golden ratio's fraction of 2^32. Its multiples are spread evenly, however few are taken. */
const GOLDEN_STRIDE: u32 = 0x9e3779b9;
/** How long ago, in ticks, a hit is once it no longer shows. */
export const HIT_FADED_TICKS: u8 = 6;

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

/** A row at the end or, when there is none left, that of a dead enemy, which the grid has somewhere else. */
function claimRow(): i32 {
  if (horde.rows < horde.rowCapacity) return horde.rows++;
  let row = scratch.firstVacantRow;
  while (!horde.enemy[row].has(Tag.Dead)) row++;
  scratch.firstVacantRow = row + 1;
  scratch.needsSort = true;
  return row;
}

/**
 * Adds an enemy and says whether there was room. This comes after the tick's last search, its deaths and its move.
 * `rank` may have the bits Elite and Twin.
 */
export function placeEnemy(kind: i32, x: f32, y: f32, hp: f32, rank: i32 = 0): bool {
  const def = bible().enemy(kind);
  const elite = (rank & Tag.Elite) != 0;
  const radiusPx = radiusOf(kind, elite);
  // The list of large bodies is also where an elite's trait finds it.
  const heavy = def.boss || elite || <f32>radiusPx > SMALL_BODY_PX;
  if (horde.count >= horde.capacity || (heavy && !def.boss && scratch.heavyCount >= HEAVY_LIMIT)) return false;

  const row = claimRow();
  horde.count++;
  const spot = clearSpot(x, y, <f32>radiusPx);
  horde.x[row] = horde.lastX[row] = spot.x;
  horde.y[row] = horde.lastY[row] = spot.y;
  horde.stepX[row] = horde.stepY[row] = 0;
  const enemy = clear(horde.enemy[row]);
  enemy.handle = ++world.nextHandle;
  enemy.hp = hp;
  enemy.maxHp = hp;
  enemy.pace = <i16>(speedOfKind(def) * PACE_UNITS_PER_PX);
  enemy.kind = <u8>kind;
  enemy.tags = <u8>((rank & (Tag.Elite | Tag.Twin)) | (def.boss ? Tag.Boss : 0) | (heavy ? Tag.Heavy : 0));
  enemy.radiusPx = <u8>radiusPx;
  enemy.hitTick = <u8>world.tick - HIT_FADED_TICKS;
  enemy.aura = <u8>NO_BYTE;
  if (heavy) {
    // Only the number matters until the sort lists them afresh.
    scratch.heavyCount++;
    scratch.needsSort = true;
  }
  if (def.boss) emit(EventType.BossArrives, kind, spot.x, spot.y);
  return true;
}

/** Puts a living enemy on the death queue. */
export function markDead(row: i32): void {
  assert(!horde.enemy[row].has(Tag.Dead));
  horde.enemy[row].gain(Tag.Dead);
  horde.count--;
  scratch.deaths[scratch.deathCount++] = row;
}

/** Makes an enemy's next move a jump to a point. Only in an odd tick, whose step is taken once. */
export function jumpTo(row: i32, x: f32, y: f32): void {
  horde.stepX[row] = x - horde.x[row];
  horde.stepY[row] = y - horde.y[row];
  landClear(row);
}

/** Adds to an enemy's move, away from a point; or towards it, but never past it, when the distance is negative. */
export function pushFrom(row: i32, x: f32, y: f32, distancePx: f32): void {
  if (!horde.enemy[row].has(Tag.Boss)) addPush(row, x, y, distancePx);
}

function addPush(row: i32, x: f32, y: f32, distancePx: f32): void {
  const dx = horde.x[row] - x;
  const dy = horde.y[row] - y;
  const share = max<f32>(distancePx / lengthOf(dx, dy), -1);
  horde.stepX[row] += dx * share;
  horde.stepY[row] += dy * share;
  if (!isSteeringTick()) landClear(row);
}

/**
 * Makes room for a body that the steering does not know: a ship, or the large enemy in row `own`. Only a boss moves a
 * boss. Returns how many enemies it touches.
 */
export function shoveFrom(x: f32, y: f32, radiusPx: f32, own: i32 = NONE): i32 {
  const byBoss = own != NONE && horde.enemy[own].has(Tag.Boss);
  const count = findTouching(x, y, radiusPx);
  for (let index = 0; index < count; index++) {
    const row = found(index);
    const enemy = horde.enemy[row];
    const bodyPx = <f32>enemy.radiusPx;
    if (row == own || bodyPx > radiusPx) continue;
    if (enemy.has(Tag.Boss)) {
      if (!byBoss) continue;
      // It waits for its next beat. Bosses that all pressed on would crush a crowd ever tighter, the more there were.
      enemy.pace = 0;
    }
    const overlapPx = radiusPx + bodyPx - lengthOf(horde.x[row] - x, horde.y[row] - y);
    addPush(row, x, y, min<f32>(overlapPx * SHOVE_GAIN, SHOVE_LIMIT_PX));
  }
  return count;
}

/** A cycle has about one shove for each enemy, however tight the crowd. Bosses by the thousand take turns. */
export function shoveFromHeavies(): void {
  const count = scratch.heavyCount;
  const first = <i32>((<u64>(currentCycle() * GOLDEN_STRIDE) * <u64>count) >> 32);
  let shovesLeft = max<i32>(horde.count, LEAST_SHOVES_PER_CYCLE);
  for (let turn = 0; turn < count && shovesLeft > 0; turn++) {
    const row = scratch.heavies[(first + turn) % count];
    shovesLeft -= shoveFrom(horde.x[row], horde.y[row], <f32>horde.enemy[row].radiusPx, row);
  }
}
