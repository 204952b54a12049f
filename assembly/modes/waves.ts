// The two directors: one sends enemies at a rate, the other holds their number.
import { MAX_PILOTS } from "../abi";
import { cosine, sine } from "../base/maths";
import { bible, rules } from "../content/bible";
import { PerkEffect, WaveDef } from "../generated/defs";
import { Spawn } from "../world/entities";
import { hpOf, placeEnemy } from "../world/horde";
import { shipTimes } from "../world/perks";
import { takenSeats } from "../world/pilots";
import { announce, requestSpawn } from "../world/spawns";
import { horde, pilotAt, progress, spawns, world, worldRandom } from "../world/state";
import { kindInMix, mixLength, weightInMix } from "./kinds";
import { currentDifficulty } from "./mode";

/** How far outside the view an arrival's centre is, to hide its body and its pack. */
export const OUTSIDE_VIEW_PX: f32 = 80;
const PACK_SCATTER_PX_PER_ROOT: f32 = 12;
/** Swarm's arrivals spread over a band out to this many view radii. */
const SWARM_BAND_VIEWS: f32 = 1.25;
/** Swarm begins with the field full, but for a clearing. */
const SWARM_CLEARING_PX: f32 = 420;
/**
 * Deaths are made good in the same tick, unless much of a large swarm dies at once. It then grows back by a quarter of
 * the living in each tick, so that the tick of the deaths has few arrivals to pay for.
 */
const SMALL_SWARM = 2048;
const LEAST_TOP_UP = 256;
const LIVING_PER_ARRIVAL = 4;
/** The perks of a whole party multiply the waves by no more than this. */
const MOST_LURE: f32 = 4;

export function scatterFor(count: i32): f32 {
  return PACK_SCATTER_PX_PER_ROOT * sqrt<f32>(<f32>(count - 1));
}

/** Asks for a group at a bearing and distance from the camera. */
export function sendGroup(kind: i32, count: i32, turns: f32, distancePx: f32, elite: bool, hpTimes: f32): Spawn {
  const x = world.cameraX + cosine(turns) * distancePx;
  const spawn = requestSpawn(kind, count, x, world.cameraY + sine(turns) * distancePx, scatterFor(count), elite);
  spawn.hp = max<f32>(spawn.hp * hpTimes, 1);
  announce(spawn);
  return spawn;
}

function totalWeightOf(wave: WaveDef): f32 {
  let total: f32 = 0;
  for (let index = 0; index < mixLength(wave); index++) total += weightInMix(wave, index);
  return total;
}

function drawKind(wave: WaveDef, totalWeight: f32): i32 {
  let drawn = 0;
  const length = mixLength(wave);
  for (let rest = worldRandom.unit() * totalWeight, place = 0; place < length && rest >= 0; place++) {
    const weight = weightInMix(wave, place);
    if (weight > 0) drawn = place;
    rest -= weight;
  }
  return kindInMix(wave, drawn);
}

/** What the whole party's perks do to the waves. */
function lureOfParty(): f32 {
  let times: f32 = 1;
  for (let seat = 0; seat < MAX_PILOTS; seat++) times *= shipTimes(pilotAt(seat).build, PerkEffect.Spawns);
  return min<f32>(times, MOST_LURE);
}

export function sendWave(wave: WaveDef): void {
  const lure = lureOfParty();
  if (<f32>horde.count >= <f32>wave.mostAlive * lure) return;
  const company: f32 = 1 + rules().coopSpawnBonus * <f32>(popcnt<i32>(takenSeats()) - 1);
  // Half of the queue is left to surges, splits and summons.
  if (spawns.room < spawns.count) return;
  progress.spawnCredit += wave.spawnsPerTick * currentDifficulty().spawnTimes * company * lure;
  while (progress.spawnCredit >= 1 && spawns.room > 0) {
    const kind = drawKind(wave, totalWeightOf(wave));
    const count = bible().enemy(kind).pack;
    sendGroup(kind, count, worldRandom.unit(), world.viewRadiusPx + OUTSIDE_VIEW_PX, false, 1);
    progress.spawnCredit -= <f32>count;
  }
}

/** Evenly over a ring around the camera. A kind that finds no room gives way to the mix's first. */
function fillRing(wave: WaveDef, innerPx: f32, outerPx: f32, most: i32): void {
  const common = kindInMix(wave, 0);
  const totalWeight = totalWeightOf(wave);
  for (let placed = 0; placed < most && horde.count < horde.capacity; placed++) {
    const kind = drawKind(wave, totalWeight);
    const turns = worldRandom.unit();
    const distancePx = sqrt<f32>(worldRandom.between(innerPx * innerPx, outerPx * outerPx));
    const x = world.cameraX + cosine(turns) * distancePx;
    const y = world.cameraY + sine(turns) * distancePx;
    if (placeEnemy(kind, x, y, hpOf(kind, false))) continue;
    if (!placeEnemy(common, x, y, hpOf(common, false))) return;
  }
}

export function fillSwarm(wave: WaveDef): void {
  fillRing(wave, SWARM_CLEARING_PX, world.viewRadiusPx * SWARM_BAND_VIEWS, horde.capacity);
}

/** The top-up takes all the room, so a split or summons that waited would arrive long after its cause, unannounced. */
export function topUpSwarm(wave: WaveDef, count: i32): void {
  for (let index = 0; index < spawns.count; index++) spawns[index].spent = i32(!bible().enemy(spawns[index].kind).boss);
  spawns.sweep();
  const isSmall = count <= SMALL_SWARM;
  const most = isSmall ? SMALL_SWARM : max<i32>(LEAST_TOP_UP, horde.count / LIVING_PER_ARRIVAL);
  const arrivals = min<i32>(most, count - horde.count);
  fillRing(wave, world.viewRadiusPx + OUTSIDE_VIEW_PX, world.viewRadiusPx * SWARM_BAND_VIEWS, arrivals);
}
