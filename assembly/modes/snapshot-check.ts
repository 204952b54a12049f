// Anyone can put a new hash on a snapshot. So before one is taken up, everything in it that the rules use as an index
// or a bound must be in range, and every float finite: then no later tick or query can trap, hang or spread a NaN.
import { ELEMENT_COUNT, Fault, MAX_ENEMIES, MAX_LEVEL, MAX_PILOTS, MAX_RUN_TICKS, NO_BYTE, NONE } from "../abi";
import { MAX_HELD_RELICS, OFFER_SIZE, Ruleset, Section, Status, WEAPON_SLOTS } from "../abi";
import { addressOf, allFinite, allZero } from "../base/memory";
import { Pool, Pooled } from "../base/pool";
import { bible } from "../content/bible";
import { FORM_COUNT, Motion, MOTION_COUNT, STAT_COUNT } from "../generated/defs";
import { isOwedAnOffer } from "../levelup/offers";
import { isValidCard } from "../loadout/cards";
import { evolutionCount } from "../loadout/thresholds";
import { widestViewPx } from "../world/camera";
import { Enemy, Grid, Hazard, Horde, Pickup, Shot, Spawn, Tag } from "../world/entities";
import { gridSideFor } from "../world/grid";
import { layOutSnapshot, widestGridSide } from "../world/layout";
import { Build, Pilot, PILOT_BYTES, Weapon } from "../world/pilot-records";
import { Levelup, Progress, World } from "../world/run-records";
import { grid, horde, hullLost, inSnapshot, levelup, offer, pilotAt, progress, setup } from "../world/state";
import { visitPools, world } from "../world/state";
import { hasSoundField } from "./field-check";
import { enemyCapacity, soloViewRadiusPx, stagesOf } from "./mode";
import { hasSoundPerks } from "./perk-check";
import { checkSetup } from "./start";

/** More than any bible can stack on one shot. */
const MOST_PIERCE = 2000;

function isIn(value: i32, low: i32, high: i32): bool {
  return value >= low && value <= high;
}

function isRow(row: i32, count: i32): bool {
  return <u32>row < <u32>count;
}

function isRowOrNoByte(row: u8, count: i32): bool {
  return row == NO_BYTE || isRow(row, count);
}

/** One pilot's view is `firstViewPx`, until the Breach widens it towards `lastViewPx`. */
function isSoundWorld(saved: World, firstViewPx: f32, lastViewPx: f32): bool {
  return (
    isIn(saved.tick, 0, MAX_RUN_TICKS) &&
    (saved.outcome == Status.Running || saved.outcome == Status.Won || saved.outcome == Status.Lost) &&
    isIn(saved.ruleset, Ruleset.Crystals, Ruleset.Reactions) &&
    isIn(saved.levelCap, 1, MAX_LEVEL) &&
    saved.onRange == 0 &&
    isFinite(saved.departedGold) &&
    allFinite(saved, offsetof<World>("xpTimes"), offsetof<World>("prevCameraY")) &&
    saved.soloViewRadiusPx >= firstViewPx &&
    saved.soloViewRadiusPx <= lastViewPx &&
    saved.viewRadiusPx >= firstViewPx &&
    saved.viewRadiusPx <= widestViewPx(lastViewPx)
  );
}

function isSoundProgress(saved: Progress, mode: i32): bool {
  return (
    isRow(saved.stage, stagesOf(bible().mode(mode)).stageCount) &&
    isIn(saved.stageTick, 0, MAX_RUN_TICKS) &&
    allFinite(saved, offsetof<Progress>("beaconX"), offsetof<Progress>("beaconY")) &&
    isFinite(saved.spawnCredit)
  );
}

function isSoundWeapon(weapon: Weapon): bool {
  return (
    isRow(weapon.row, bible().weaponCount) &&
    isRow(weapon.mods, 1 << bible().weapon(weapon.row).modCount) &&
    isIn(weapon.evolved, 0, evolutionCount(bible().weapon(weapon.row))) &&
    allFinite(weapon, offsetof<Weapon>("cooldownTicks"), offsetof<Weapon>("phaseTurns"))
  );
}

function isSoundBuild(build: Build): bool {
  for (let stat = 0; stat < STAT_COUNT; stat++) if (!isFinite(build.stats[stat])) return false;
  for (let slot = 0; slot < WEAPON_SLOTS; slot++) if (!isSoundWeapon(build.weapons[slot])) return false;
  return (
    allFinite(build, offsetof<Build>("hp"), offsetof<Build>("gold")) &&
    isRow(build.aim, bible().aimCount) &&
    isIn(build.weaponCount, 0, WEAPON_SLOTS) &&
    hasSoundPerks(build)
  );
}

export function isSoundPilot(pilot: Pilot, seat: i32): bool {
  if (pilot.seated != 1) return allZero(addressOf(pilot), PILOT_BYTES);
  return (
    pilot.seat == seat &&
    isRow(pilot.ship, bible().shipCount) &&
    allFinite(pilot, offsetof<Pilot>("x"), offsetof<Pilot>("courseY")) &&
    isIn(pilot.pendingRelics, 0, MAX_HELD_RELICS) &&
    isIn(pilot.level, 1, MAX_LEVEL) &&
    isIn(pilot.pendingLevelups, 0, pilot.level - 1) &&
    isFinite(pilot.xp) &&
    isSoundBuild(pilot.build) &&
    isSoundBuild(pilot.firstBuild)
  );
}

function hasSoundPilots(snapshot: usize): bool {
  let seated = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    if (!isSoundPilot(inSnapshot(snapshot, pilotAt(seat)), seat)) return false;
    const lost = inSnapshot(snapshot, hullLost)[seat];
    if (!(lost >= 0 && lost <= 1)) return false;
    seated += inSnapshot(snapshot, pilotAt(seat)).seated;
  }
  return seated > 0;
}

function isSoundLevelup(snapshot: usize, saved: Levelup, mode: i32): bool {
  if (saved.scriptMode != mode || !isFinite(saved.skipXpRefundFrac)) return false;
  if (saved.offerSeat == NONE) return true;
  for (let place = 0; place < OFFER_SIZE; place++) if (!isValidCard(inSnapshot(snapshot, offer)[place])) return false;
  return isRow(saved.offerSeat, MAX_PILOTS) && isOwedAnOffer(inSnapshot(snapshot, pilotAt(saved.offerSeat)));
}

function isSoundEnemy(enemy: Enemy): bool {
  if (!isRow(enemy.kind, bible().enemyCount)) return false;
  const attacks = bible().enemy(enemy.kind).attackCount;
  return (
    (attacks > 0 ? isRow(enemy.attack, attacks) : !enemy.has(Tag.Winding | Tag.Charging)) &&
    isRowOrNoByte(enemy.aura, ELEMENT_COUNT) &&
    (enemy.hp > 0 || (enemy.hp == 0 && enemy.has(Tag.Dead))) &&
    enemy.hp <= enemy.maxHp &&
    isFinite(enemy.maxHp)
  );
}

function isPlaced(saved: Horde, row: i32): bool {
  return (
    isFinite(saved.x[row] + saved.stepX[row]) &&
    isFinite(saved.y[row] + saved.stepY[row]) &&
    isFinite(saved.lastX[row] + saved.lastY[row]) &&
    isRow(saved.lastRow[row], saved.rowCapacity)
  );
}

function isSoundHorde(saved: Horde): bool {
  if (!isIn(saved.rows, 0, saved.rowCapacity) || saved.count > saved.capacity) return false;
  let living = 0;
  for (let row = 0; row < saved.rows; row++) {
    if (!isPlaced(saved, row) || !isSoundEnemy(saved.enemy[row])) return false;
    living += i32(!saved.enemy[row].has(Tag.Dead));
  }
  return living == saved.count;
}

function isSoundGrid(saved: Grid, hordeRows: i32, firstViewPx: f32, lastViewPx: f32): bool {
  return (
    allFinite(saved, offsetof<Grid>("left"), offsetof<Grid>("top")) &&
    isIn(saved.side, gridSideFor(firstViewPx), widestGridSide(lastViewPx)) &&
    isIn(saved.rows, saved.stale ? 0 : hordeRows, hordeRows) &&
    isFinite(saved.slackPx) &&
    saved.slackPx >= 0
  );
}

function isSoundShot(shot: Shot): bool {
  return (
    allFinite(shot, offsetof<Shot>("x"), offsetof<Shot>("anchorY")) &&
    isIn(shot.pierce, 0, MOST_PIERCE) &&
    isRow(shot.form, FORM_COUNT) &&
    isIn(shot.motion, 0, MOTION_COUNT - 1) &&
    isRowOrNoByte(shot.weapon, bible().weaponCount) &&
    isRowOrNoByte(shot.element, ELEMENT_COUNT) &&
    (isRow(shot.seat, MAX_PILOTS) || shot.motion == Motion.Still)
  );
}

function isSoundHazard(hazard: Hazard): bool {
  const isFiniteShape = allFinite(hazard, offsetof<Hazard>("x"), offsetof<Hazard>("damage"));
  return isFiniteShape && isRow(hazard.enemyKind, bible().enemyCount);
}

function isSoundPickup(pickup: Pickup): bool {
  return (
    isRow(pickup.loot, bible().pickupCount) &&
    isIn(pickup.seat, NONE, MAX_PILOTS - 1) &&
    allFinite(pickup, offsetof<Pickup>("x"), offsetof<Pickup>("prevY")) &&
    isFinite(pickup.speedPxPerTick)
  );
}

function isSoundSpawn(spawn: Spawn): bool {
  return (
    isRow(spawn.kind, bible().enemyCount) &&
    isIn(spawn.count, 0, MAX_ENEMIES) &&
    allFinite(spawn, offsetof<Spawn>("x"), offsetof<Spawn>("hp"))
  );
}

/** The type tests are settled at compile time, and a pool without a check does not compile. */
function isSoundRecord<T>(record: T): bool {
  if (record instanceof Shot) return isSoundShot(record);
  else if (record instanceof Hazard) return isSoundHazard(record);
  else if (record instanceof Pickup) return isSoundPickup(record);
  else return isSoundSpawn(record);
}

function isSoundPool<T extends Pooled>(pool: Pool<T>): bool {
  if (!isIn(pool.count, 0, pool.capacity)) return false;
  for (let index = 0; index < pool.count; index++) if (!isSoundRecord(pool[index])) return false;
  return true;
}

@unmanaged
class PoolChecker {
  snapshot: usize;
  sound: bool;

  visit<T extends Pooled>(pool: Pool<T>, _section: Section, _capacity: i32): void {
    this.sound = this.sound && isSoundPool(inSnapshot(this.snapshot, pool));
  }
}

const checker = changetype<PoolChecker>(memory.data(offsetof<PoolChecker>(), 4));

function hasSoundPools(snapshot: usize): bool {
  checker.snapshot = snapshot;
  checker.sound = true;
  visitPools(checker);
  return checker.sound;
}

/** Rewrites the snapshot's pointers, so it can be checked only once. */
export function isSoundState(snapshot: usize, length: usize): bool {
  const saved = inSnapshot(snapshot, setup);
  if (checkSetup(saved) != Fault.None || !hasSoundField(snapshot)) return false;
  const ceiling = inSnapshot(snapshot, world).breachCeiling;
  const firstViewPx = soloViewRadiusPx(saved);
  const lastViewPx = soloViewRadiusPx(saved, ceiling);
  return (
    layOutSnapshot(snapshot, length, enemyCapacity(saved, ceiling)) &&
    isSoundWorld(inSnapshot(snapshot, world), firstViewPx, lastViewPx) &&
    isSoundProgress(inSnapshot(snapshot, progress), saved.mode) &&
    hasSoundPilots(snapshot) &&
    isSoundLevelup(snapshot, inSnapshot(snapshot, levelup), saved.mode) &&
    isSoundHorde(inSnapshot(snapshot, horde)) &&
    isSoundGrid(inSnapshot(snapshot, grid), inSnapshot(snapshot, horde).rows, firstViewPx, lastViewPx) &&
    hasSoundPools(snapshot)
  );
}
