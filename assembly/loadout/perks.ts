// Giving a build its perks, and fitting them to its weapons. Like `build.ts`, it touches nothing but the build.
import { CardKind, MAX_HELD_LINKS, MAX_HELD_RELICS, NONE, WEAPON_SLOTS } from "../abi";
import { clear, copy, same } from "../base/memory";
import { bible } from "../content/bible";
import { Condition, Counter, PerkDef, Trigger } from "../generated/defs";
import { Card } from "../records";
import { defOf } from "../world/perks";
import { Build, HeldPerk, KEPT_CAPACITY, PERK_CAPACITY, Weapon } from "../world/pilot-records";

export function keptCount(build: Build, kind: CardKind): i32 {
  let count = 0;
  for (let place = 0; place < build.keptCount; place++) count += i32(<i32>build.kept[place].kind == kind);
  return count;
}

export function keeps(build: Build, card: Card): bool {
  for (let place = 0; place < build.keptCount; place++) if (same(build.kept[place], card)) return true;
  return false;
}

/** For a relic or a link. */
export function hasRoomFor(build: Build, kind: CardKind): bool {
  const most = kind == CardKind.Link ? MAX_HELD_LINKS : MAX_HELD_RELICS;
  return keptCount(build, kind) < most && build.keptCount < KEPT_CAPACITY;
}

/** The weapon that a row of `Table.Link` casts. */
export function weaponOfLink(link: i32): i32 {
  return bible().link(link).perk(0).weapon;
}

/** The row of `Table.Link` that casts a weapon, or NONE. */
export function linkThatCasts(weapon: i32): i32 {
  for (let link = 0; link < bible().linkCount; link++) if (weaponOfLink(link) == weapon) return link;
  return NONE;
}

/** `card` is what they belong to, as `HeldPerk.card` says it. */
export function holdPerks(build: Build, card: i32, firstRow: i32, count: i32): void {
  for (let place = 0; place < count && build.perkCount < PERK_CAPACITY; place++) {
    const held = clear(build.perks[build.perkCount++]);
    held.row = firstRow + place;
    held.card = card;
    held.leads = i32(place == 0);
    const def = defOf(held);
    held.metTicks = i32(def.when == Condition.Always);
    build.perkTriggers |= 1 << def.on;
    build.perkEffects |= 1 << def.effect;
  }
}

/** Says whether the build took the card, which it does only once. */
export function keep(build: Build, card: Card, firstRow: i32, count: i32): bool {
  if (keeps(build, card) || !hasRoomFor(build, card.kind)) return false;
  copy(build.kept[build.keptCount], card);
  holdPerks(build, build.keptCount++, firstRow, count);
  return true;
}

/** What it fires, once its mods and its evolution have had their say. */
function formOf(weapon: Weapon): i32 {
  const def = bible().weapon(weapon.row);
  if (weapon.evolved) {
    const evolution = weapon.evolved == 1 ? def.evolution : def.secondEvolution;
    if (evolution.form != NONE) return evolution.form;
  }
  for (let mod = def.modCount - 1; mod >= 0; mod--) {
    if ((weapon.mods >> mod) & 1 && def.mod(mod).form != NONE) return def.mod(mod).form;
  }
  return def.form;
}

export function choosesWeapons(def: PerkDef): bool {
  return def.forms != 0 || def.element != NONE || def.first != 0;
}

function chooses(def: PerkDef, weapon: Weapon, slot: i32): bool {
  const isNamed =
    (def.forms == 0 || ((def.forms >> formOf(weapon)) & 1) != 0) &&
    (def.element == NONE || def.element == bible().weapon(weapon.row).element) &&
    (def.first == 0 || slot == 0);
  return isNamed != (def.others != 0);
}

/** Bit n is set when the perk is about the weapon in row n. */
function weaponsOf(build: Build, held: HeldPerk): u64 {
  if (held.card >= 0 && build.kept[held.card].kind == CardKind.Link) return (<u64>1) << build.kept[held.card].index;
  const def = defOf(held);
  if (!choosesWeapons(def)) return u64.MAX_VALUE;
  let rows: u64 = 0;
  for (let slot = 0; slot < build.weaponCount; slot++) {
    if (chooses(def, build.weapons[slot], slot)) rows |= (<u64>1) << build.weapons[slot].row;
  }
  return rows;
}

/** Bit n is set when the build's hits can leave element n. */
export function elementsOf(build: Build): i32 {
  let elements = 0;
  for (let slot = 0; slot < build.weaponCount; slot++) elements |= 1 << bible().weapon(build.weapons[slot].row).element;
  return elements;
}

/** NONE for a counter that only the flight can tell. */
export function countInBuild(build: Build, def: PerkDef): i32 {
  switch (def.per) {
    case Counter.Once:
      return 1;
    case Counter.EmptySlot:
      return min<i32>(WEAPON_SLOTS - build.weaponCount, def.most);
    case Counter.Element:
      return min<i32>(popcnt<i32>(elementsOf(build)), def.most);
  }
  return NONE;
}

export function isMet(held: HeldPerk): bool {
  return held.metTicks > defOf(held).afterTicks;
}

/** After any change to the build, so that a card shows at once what it does through a perk. */
export function fitPerks(build: Build): void {
  for (let index = 0; index < build.perkCount; index++) {
    const held = build.perks[index];
    const def = defOf(held);
    const rows = weaponsOf(build, held);
    held.lowWeapons = <i32>rows;
    held.highWeapons = <i32>(rows >> 32);
    const count = countInBuild(build, def);
    if (def.on == Trigger.Always && count != NONE && isMet(held)) held.strength = count;
  }
}

/** Whether the strength that it gains stays for the rest of the run. */
export function keepsStrength(def: PerkDef): bool {
  return def.on != Trigger.Always && def.when == Condition.Always && def.forTicks == 0;
}

/** Leaves the perks what they have for good, and nothing of the flight that they are in. */
export function restPerks(build: Build): void {
  for (let index = 0; index < build.perkCount; index++) {
    const held = build.perks[index];
    held.metTicks = i32(defOf(held).when == Condition.Always);
    held.restTicks = held.leftTicks = held.nearby = 0;
    held.tally = held.x = held.y = 0;
    if (!keepsStrength(defOf(held))) held.strength = held.lastStrength = 0;
  }
  fitPerks(build);
}
