// Who comes. A stage says how many and when; the map and the seed say who they are.
import { NONE } from "../abi";
import { bible } from "../content/bible";
import { StageDef, SurgeDef, WaveDef } from "../generated/defs";
import { Fate, fateAmong, fateBelow } from "../world/fate";
import { progress, world } from "../world/state";
import { currentMap } from "../world/terrain";

function nativeCount(): i32 {
  return world.map == NONE ? 0 : currentMap().nativeCount;
}

/** What the map sends in place of a kind. */
function onThisMap(kind: i32): i32 {
  for (let index = 0; world.map != NONE && index < currentMap().swapCount; index++) {
    if (currentMap().swap(index).enemy == kind) return currentMap().swap(index).becomes;
  }
  return kind;
}

/** A bit for each native whose time has come. */
function nativesDue(onlyForSurges: bool): i32 {
  let due = 0;
  for (let index = 0; index < nativeCount(); index++) {
    const native = currentMap().native(index);
    due |= i32(native.fromTicks <= world.tick && (!onlyForSurges || native.surges != 0)) << index;
  }
  return due;
}

/** Chooses the natives that join a wave, as it takes over. */
export function inviteGuests(wave: WaveDef): void {
  progress.guests = 0;
  for (let guest = 0, left = nativesDue(false); guest < wave.guests && left != 0; guest++) {
    const chosen = 1 << fateAmong(Fate.Guest, (progress.waveNumber << 8) | guest, left);
    progress.guests |= chosen;
    left &= ~chosen;
  }
}

/** A wave's mix is its own shares, and then the map's natives, of which only the guests have any weight. */
export function mixLength(wave: WaveDef): i32 {
  return wave.shareCount + nativeCount();
}

export function kindInMix(wave: WaveDef, place: i32): i32 {
  if (place < wave.shareCount) return onThisMap(wave.share(place).enemy);
  return currentMap().native(place - wave.shareCount).enemy;
}

export function weightInMix(wave: WaveDef, place: i32): f32 {
  if (place < wave.shareCount) return wave.share(place).weight;
  const native = place - wave.shareCount;
  return (progress.guests >> native) & 1 ? currentMap().native(native).weight : 0;
}

/** The map's bosses come in their order, except that the seed may exchange the two of each pair. */
function nextBossOfMap(): i32 {
  const count = currentMap().bossCount;
  const turn = <i32>(<u32>progress.mapBossesSent % <u32>count);
  progress.mapBossesSent++;
  const place = turn ^ fateBelow(Fate.BossOrder, turn >> 1, 2);
  return currentMap().boss(place < count ? place : turn).enemy;
}

export function kindOfSurge(surge: SurgeDef): i32 {
  if (!surge.fromMap || world.map == NONE) return onThisMap(surge.enemy);
  if (bible().enemy(surge.enemy).boss) return currentMap().bossCount > 0 ? nextBossOfMap() : surge.enemy;
  const due = nativesDue(true);
  if (due == 0) return onThisMap(surge.enemy);
  return currentMap().native(fateAmong(Fate.SurgeKind, progress.stageTick, due)).enemy;
}

/** The boss that ends a stage on a map, or NONE. */
export function bossOfStage(stage: StageDef, map: i32): i32 {
  const isMaps = stage.boss != NONE && stage.bossFromMap != 0 && map != NONE && bible().map(map).lastBoss != NONE;
  return isMaps ? bible().map(map).lastBoss : stage.boss;
}

/** Multiplies a stand-in's hit points, so that it takes as much killing as the kind that the stage names. */
export function standInTimes(named: i32, standIn: i32): f32 {
  const usual = bible().enemy(named);
  const other = bible().enemy(standIn);
  return (usual.hp * (1 - other.armor)) / (other.hp * (1 - usual.armor));
}
