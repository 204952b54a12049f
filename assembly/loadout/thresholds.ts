// How the wallet grows weapons.
import { EVOLUTION } from "../abi";
import { Numbers } from "../base/columns";
import { bible } from "../content/bible";
import { WeaponDef } from "../generated/defs";
import { Build, Weapon } from "../world/pilot-records";

/** Bit n is set when the counts satisfy the weapon's rule n. This is the only definition of a threshold. */
export function rulesMetBy(def: WeaponDef, counts: Numbers<i32>): i32 {
  let met = 0;
  for (let index = 0; index < def.ruleCount; index++) {
    const rule = def.rule(index);
    if (counts[rule.element] >= rule.amount) met |= 1 << index;
  }
  return met;
}

/** `gift` is the number of one of the weapon's own mods, or EVOLUTION. */
export function hasGift(weapon: Weapon, gift: i32): bool {
  return gift == EVOLUTION ? weapon.evolved != 0 : ((weapon.mods >> gift) & 1) != 0;
}

/** Giving twice changes nothing, which is why a rule fires once without a record of having fired. */
export function give(weapon: Weapon, gift: i32): void {
  if (gift == EVOLUTION) weapon.evolved = 1;
  else if (<u32>gift < <u32>bible().weapon(weapon.row).modCount) weapon.mods |= 1 << gift;
}

export function levelOf(weapon: Weapon): i32 {
  return popcnt<i32>(weapon.mods);
}

export function applyThresholds(build: Build): void {
  for (let slot = 0; slot < build.weaponCount; slot++) {
    const weapon = build.weapons[slot];
    const def = bible().weapon(weapon.row);
    for (let met = rulesMetBy(def, build.wallet); met != 0; met &= met - 1) give(weapon, def.rule(ctz<i32>(met)).gives);
  }
}
