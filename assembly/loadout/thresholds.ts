// How the wallet grows weapons. A "gift" is the number of one of a weapon's own mods, EVOLUTION or SECOND_EVOLUTION.
import { EVOLUTION, NONE, SECOND_EVOLUTION } from "../abi";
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

export function evolutionCount(def: WeaponDef): i32 {
  return def.secondEvolutionRow == NONE ? 1 : 2;
}

/** The value of `Weapon.evolved` that a gift leads to, or 0 for a mod. */
export function evolutionOf(gift: i32): i32 {
  return gift == EVOLUTION ? 1 : gift == SECOND_EVOLUTION ? 2 : 0;
}

/** Whether it is too late for a gift: the weapon has it, or has the evolution that excludes it. */
export function isSettled(weapon: Weapon, gift: i32): bool {
  return evolutionOf(gift) != 0 ? weapon.evolved != 0 : ((weapon.mods >> gift) & 1) != 0;
}

/** A settled gift changes nothing, which is why a rule fires once without a record of having fired. */
export function give(weapon: Weapon, gift: i32): void {
  const def = bible().weapon(weapon.row);
  if (<u32>gift < <u32>def.modCount) weapon.mods |= 1 << gift;
  else if (weapon.evolved == 0 && evolutionOf(gift) <= evolutionCount(def)) weapon.evolved = evolutionOf(gift);
}

export function levelOf(weapon: Weapon): i32 {
  return popcnt<i32>(weapon.mods);
}

function applyRules(weapon: Weapon, wallet: Numbers<i32>): void {
  const def = bible().weapon(weapon.row);
  let reachesSecond = false;
  for (let met = rulesMetBy(def, wallet); met != 0; met &= met - 1) {
    const gift = def.rule(ctz<i32>(met)).gives;
    if (gift == SECOND_EVOLUTION) reachesSecond = true;
    else give(weapon, gift);
  }
  // Last, so that the first evolution wins when both are reached at once, in whatever order the rules stand.
  if (reachesSecond) give(weapon, SECOND_EVOLUTION);
}

export function applyThresholds(build: Build): void {
  for (let slot = 0; slot < build.weaponCount; slot++) applyRules(build.weapons[slot], build.wallet);
}
