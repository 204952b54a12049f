// Keeps the range's enemies in place: a crowd of the wave's kinds, or a boss.
import { NONE } from "../abi";
import { Numbers } from "../base/columns";
import { clamp, cosine, lengthOf, sine, square } from "../base/maths";
import { addressOf } from "../base/memory";
import { bible } from "../content/bible";
import { WaveDef } from "../generated/defs";
import { kindInMix, mixLength, weightInMix } from "../modes/kinds";
import { Enemy, PACE_UNITS_PER_PX, Tag } from "../world/entities";
import { hpOf, markDead } from "../world/horde";
import { Pilot } from "../world/pilot-records";
import { distanceSquaredTo } from "../world/search";
import { requestSpawn } from "../world/spawns";
import { horde, spawns, world } from "../world/state";

const LEAST_CROWD = 64;
const MOST_CROWD = 96;
/** The crowd is this share of the most that the wave allows. */
const CROWD_SHARE: f32 = 0.5;
const ARRIVAL_PX: f32 = 240;
/** Those left further behind are replaced. They would gather in a clump, and one blast into it would sway the figure. */
const LEASH_PX: f32 = 250;
/** The crowd fills the range, but for this clearing. */
const CLEARING_PX: f32 = 90;
/** Successive multiples of these two spread over a ring more evenly than draws do. */
const BEARING_STEP: f32 = 0.618034;
const DEPTH_STEP: f32 = 0.754878;

const BOSS_PACE_PX: f32 = 2.2;
/** It stops this far from the ship, where the shortest weapons still reach it. */
const BOSS_GAP_PX: f32 = 45;
const BOSS_BRAKING_PX: f32 = 30;
/** In the hit points of the wave's enemies. An early boss would not last one tick of a late build. */
const LEAST_BOSS_HP: f32 = 2000;

/** By kind, which is a byte. */
const living = changetype<Numbers<i32>>(memory.data(256 * sizeof<i32>(), 4));

@unmanaged
export class Arrivals {
  /** Both run from 0 to 1. */
  bearing: f32;
  depth: f32;

  /** Asks for one enemy in a ring around the ship. */
  send(kind: i32, ship: Pilot): void {
    this.bearing = (this.bearing + BEARING_STEP) % 1;
    this.depth = (this.depth + DEPTH_STEP) % 1;
    const distancePx = CLEARING_PX + (ARRIVAL_PX - CLEARING_PX) * sqrt<f32>(this.depth);
    const x = ship.x + cosine(this.bearing) * distancePx;
    requestSpawn(kind, 1, x, ship.y + sine(this.bearing) * distancePx, 0);
  }
}

export function crowdSize(wave: WaveDef): i32 {
  return clamp<i32>(<i32>(<f32>wave.mostAlive * CROWD_SHARE), LEAST_CROWD, MOST_CROWD);
}

/** How many of a share's kind the wave sends, against the others. */
function headsOf(wave: WaveDef, index: i32): f32 {
  return weightInMix(wave, index) * <f32>bible().enemy(kindInMix(wave, index)).pack;
}

function totalHeads(wave: WaveDef): f32 {
  let total: f32 = 0;
  for (let index = 0; index < mixLength(wave); index++) total += headsOf(wave, index);
  return total;
}

/** An attack would not hurt the ship, and a summons or a mending would sway the figure. */
function holdFire(enemy: Enemy): void {
  enemy.waitBeats = u8.MAX_VALUE;
}

/** Dismisses the stragglers, and counts the rest. */
function takeCensus(ship: Pilot): void {
  memory.fill(addressOf(living), 0, <usize>bible().enemyCount * sizeof<i32>());
  for (let row = 0, rows = horde.rows; row < rows; row++) {
    const enemy = horde.enemy[row];
    if (enemy.has(Tag.Dead)) continue;
    holdFire(enemy);
    if (distanceSquaredTo(row, ship.x, ship.y) > square(LEASH_PX)) markDead(row);
    else living[enemy.kind] += 1;
  }
}

/**
 * Replaces the dead, kind for kind. A stronger build then gets more to kill, so none runs out of targets; and the mix
 * stays the wave's, where draws would let the toughest kind pile up.
 */
export function holdCrowd(wave: WaveDef, ship: Pilot, arrivals: Arrivals): void {
  takeCensus(ship);
  const perHead = <f32>crowdSize(wave) / totalHeads(wave);
  for (let index = 0; index < mixLength(wave); index++) {
    const kind = kindInMix(wave, index);
    const wanted = <i32>ceil<f32>(headsOf(wave, index) * perHead);
    for (let count = living[kind]; count < wanted && spawns.room > 0; count++) {
      arrivals.send(kind, ship);
    }
  }
}

/** What a touch of the wave's usual enemy does. */
export function usualHit(wave: WaveDef): f32 {
  let total: f32 = 0;
  for (let index = 0; index < mixLength(wave); index++) {
    total += headsOf(wave, index) * bible().enemy(kindInMix(wave, index)).touchDamage;
  }
  return (total / totalHeads(wave)) * world.damageTimes;
}

function livingRow(): i32 {
  for (let row = 0; row < horde.rows; row++) if (!horde.enemy[row].has(Tag.Dead)) return row;
  return NONE;
}

/** The boss follows the ship, holds its fire and never falls, so that every build has the same target. */
export function holdBoss(kind: i32, ship: Pilot): void {
  const row = livingRow();
  if (row == NONE) {
    const hp = max<f32>(hpOf(kind, false), LEAST_BOSS_HP * world.hpTimes);
    requestSpawn(kind, 1, ship.x - ARRIVAL_PX, ship.y, 0).hp = hp;
    return;
  }
  const boss = horde.enemy[row];
  const gapPx = lengthOf(horde.x[row] - ship.x, horde.y[row] - ship.y) - <f32>boss.radiusPx - BOSS_GAP_PX;
  boss.pace = <i16>(<i32>(clamp<f32>(gapPx / BOSS_BRAKING_PX, -1, 1) * BOSS_PACE_PX * PACE_UNITS_PER_PX));
  boss.driftX = boss.driftY = 0;
  holdFire(boss);
  boss.hp = boss.maxHp;
}
