// Pilots arriving and leaving, and what their purchases give them.
import { CardKind, EventFlag, EventType, MAX_PILOTS, MAX_RELICS, MAX_SHOP_ITEMS, MAX_WEAPONS, NONE } from "../abi";
import { MAX_HELD_RELICS } from "../abi";
import { Numbers } from "../base/columns";
import { clamp } from "../base/maths";
import { bible, rules } from "../content/bible";
import { ShopEffect, Stat, STAT_COUNT } from "../generated/defs";
import { Card } from "../records";
import { evolutionFlags } from "../world/events";
import { Build, Pilot } from "../world/pilot-records";
import { emitAt, keepOffTerrain } from "../world/pilots";
import { Allowance } from "../world/run-records";
import { allowances, hullLost, pilotAt, world } from "../world/state";
import { addToStat, addWeapon, applyCard } from "./build";
import { holdFieldPerks } from "./field-perks";
import { holdPerks, keptCount } from "./perks";

/** Pilots who join side by side start this far apart. */
const SEAT_SPACING_PX: f32 = 40;

export function isValidShop(levels: Numbers<u8>): bool {
  for (let item = 0; item < MAX_SHOP_ITEMS; item++) {
    if (<i32>levels[item] > (item < bible().shopItemCount ? bible().shopItem(item).maxLevel : 0)) return false;
  }
  return true;
}

function bitOf(row: i32, rows: i32): u64 {
  return <u32>row < <u32>rows ? (<u64>1) << row : 0;
}

/** A weapon or a relic is locked when the shop sells it and it has not been bought. What has been used stays used. */
export function allowFromShop(allowance: Allowance, levels: Numbers<u8>): void {
  let rerolls: f32 = 0;
  allowance.lockedWeapons = allowance.lockedRelics = 0;
  for (let item = 0; item < bible().shopItemCount; item++) {
    const def = bible().shopItem(item);
    if (def.effect == ShopEffect.LevelupRerolls) rerolls += def.magnitude * <f32>levels[item];
    if (levels[item] > 0) continue;
    if (def.effect == ShopEffect.UnlockWeapon) allowance.lockedWeapons |= bitOf(def.target, MAX_WEAPONS);
    if (def.effect == ShopEffect.UnlockRelic) allowance.lockedRelics |= bitOf(def.target, MAX_RELICS);
  }
  allowance.rerollsMax = <i32>floor<f32>(rerolls + 0.5);
}

/** What a pilot who joins without a shop is allowed: the same as the run began with. */
export function sharedAllowance(): Allowance {
  return allowances[MAX_PILOTS];
}

export function allowAsShared(allowance: Allowance): void {
  allowance.lockedWeapons = sharedAllowance().lockedWeapons;
  allowance.lockedRelics = sharedAllowance().lockedRelics;
  allowance.rerollsMax = sharedAllowance().rerollsMax;
}

function outfit(build: Build, ship: i32, levels: Numbers<u8>): void {
  const def = bible().ship(ship);
  for (let stat = 0; stat < STAT_COUNT; stat++) build.stats[stat] = bible().stat(stat).base;
  for (let bonus = 0; bonus < def.bonusCount; bonus++) addToStat(build, def.bonus(bonus).stat, def.bonus(bonus).amount);
  for (let item = 0; item < bible().shopItemCount; item++) {
    const bought = bible().shopItem(item);
    const raises = bought.effect == ShopEffect.Stat && <u32>bought.target < <u32>STAT_COUNT;
    if (raises) addToStat(build, bought.target, bought.magnitude * <f32>levels[item]);
  }
  build.hp = max<f32>(1, build.stats[Stat.Hull]);
  addWeapon(build, def.starter);
  holdPerks(build, NONE, def.firstPerk, def.perkCount);
  holdFieldPerks(build);
}

/** Puts a pilot into an empty seat, in the middle of the view. */
export function seatPilot(seat: i32, ship: i32, levels: Numbers<u8>): Pilot {
  const pilot = pilotAt(seat);
  pilot.seated = 1;
  pilot.seat = seat;
  pilot.ship = ship;
  pilot.x = pilot.prevX = world.cameraX + <f32>seat * SEAT_SPACING_PX;
  pilot.y = pilot.prevY = world.cameraY;
  keepOffTerrain(pilot);
  pilot.headingY = -1;
  pilot.level = 1;
  outfit(pilot.build, ship, levels);
  pilot.firstBuild.copyFrom(pilot.build);
  return pilot;
}

/**
 * For a pilot just seated in a run that is under way. Leaving and joining again must gain nothing, so the seat's damage is
 * still there, even if that puts the ship down, and only a seat's first pilot gets a moment of safety.
 */
export function arriveLate(pilot: Pilot): void {
  pilot.build.hp *= <f32>1 - hullLost[pilot.seat];
  if (((world.leftSeats >> pilot.seat) & 1) == 0) pilot.graceTicks = rules().arrivalGraceTicks;
}

export function unseatPilot(pilot: Pilot): void {
  world.departedGold += pilot.build.gold;
  world.leftSeats |= 1 << pilot.seat;
  allowances[pilot.seat].evolutionsOffered = 0;
  hullLost[pilot.seat] = clamp<f32>(1 - pilot.build.hullShare, 0, 1);
  pilot.vacate();
}

function evolvedSlots(build: Build): i32 {
  let slots = 0;
  for (let slot = 0; slot < build.weaponCount; slot++) slots |= i32(build.weapons[slot].evolved != 0) << slot;
  return slots;
}

function announceKept(pilot: Pilot, card: Card): void {
  const isLink = card.kind == CardKind.Link;
  const event = emitAt(pilot, isLink ? EventType.Link : EventType.Relic, isLink ? <i32>card.mod : <i32>card.index);
  event.flags = <u8>EventFlag.Taken;
  event.toX = pilot.x;
  event.toY = pilot.y;
}

/** Applies a card for real, which is when an evolution, a relic or a link becomes an event. */
export function takeCard(pilot: Pilot, card: Card): void {
  const before = evolvedSlots(pilot.build);
  const keptBefore = pilot.build.keptCount;
  applyCard(pilot.build, card);
  if (pilot.build.keptCount > keptBefore) announceKept(pilot, card);
  for (let fresh = evolvedSlots(pilot.build) & ~before; fresh != 0; fresh &= fresh - 1) {
    const weapon = pilot.build.weapons[ctz<i32>(fresh)];
    emitAt(pilot, EventType.Evolve, weapon.row).flags = evolutionFlags(weapon.evolved);
  }
}

/** Takes back every card. The level, the gold and the damage taken stay. */
export function resetBuild(pilot: Pilot): void {
  const hp = pilot.build.hp;
  const gold = pilot.build.gold;
  pilot.build.copyFrom(pilot.firstBuild);
  pilot.build.hp = min<f32>(hp, pilot.build.hp);
  pilot.build.gold = gold;
  if (pilot.seated) holdFieldPerks(pilot.build);
}

/** A boss has fallen: every pilot, flying or not, is owed an offer of relics. */
export function awardRelics(boss: i32): void {
  if (boss == world.lastBoss || world.onRange || bible().relicCount == 0) return;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    // So that a crowd of bosses is not a crowd of offers with no relic in them.
    if (pilot.seated && keptCount(pilot.build, CardKind.Relic) + pilot.pendingRelics < MAX_HELD_RELICS)
      pilot.pendingRelics++;
  }
}
