// What the lasting effects of a build's perks add up to. `perks/run.ts` describes the mechanism as a whole.
import { MAX_PILOTS, MAX_WEAPONS, NONE } from "../abi";
import { clamp } from "../base/maths";
import { packRow } from "../content/pack";
import { PERK_TABLE, PerkDef, PerkEffect } from "../generated/defs";
import { Build, HeldPerk } from "./pilot-records";
import { pilotAt } from "./state";

/** However a bible stacks its perks, their product stays within this. */
const MOST_TIMES: f32 = 100;

const THREATS =
  (1 << PerkEffect.Summon) |
  (1 << PerkEffect.Volley) |
  (1 << PerkEffect.Shells) |
  (1 << PerkEffect.Mines) |
  (1 << PerkEffect.Storm);

const INSTANT_EFFECTS =
  THREATS |
  (1 << PerkEffect.Cast) |
  (1 << PerkEffect.Blast) |
  (1 << PerkEffect.Field) |
  (1 << PerkEffect.Mend) |
  (1 << PerkEffect.Shield) |
  (1 << PerkEffect.Drain) |
  (1 << PerkEffect.Recharge) |
  (1 << PerkEffect.Revive);

export function defOf(held: HeldPerk): PerkDef {
  return packRow<PerkDef>(PERK_TABLE, held.row);
}

/** It happens when it fires. Any other effect lasts, for as long as the perk has strength. */
export function isInstant(def: PerkDef): bool {
  return ((INSTANT_EFFECTS >> def.effect) & 1) != 0;
}

/** It sends something against the pilots. */
export function isThreat(def: PerkDef): bool {
  return ((THREATS >> def.effect) & 1) != 0;
}

export function hasEffect(build: Build, effect: PerkEffect): bool {
  return ((build.perkEffects >> effect) & 1) != 0;
}

/** NONE asks about the ship, which every perk covers. No perk covers what belongs to no weapon. */
export function covers(held: HeldPerk, weapon: i32): bool {
  if (weapon == NONE) return true;
  return weapon < MAX_WEAPONS && (((weapon < 32 ? held.lowWeapons : held.highWeapons) >> (weapon & 31)) & 1) != 0;
}

export function applies(held: HeldPerk, effect: PerkEffect, weapon: i32): bool {
  return held.strength > 0 && defOf(held).effect == effect && covers(held, weapon);
}

export function scaledBy(times: f32, held: HeldPerk): f32 {
  return clamp<f32>(times * (1 + (defOf(held).times - 1) * <f32>held.strength), 0, MOST_TIMES);
}

function productOf(build: Build, effect: PerkEffect, weapon: i32): f32 {
  let times: f32 = 1;
  for (let index = 0; index < build.perkCount; index++) {
    if (applies(build.perks[index], effect, weapon)) times = scaledBy(times, build.perks[index]);
  }
  return times;
}

/** The factor of an effect, for one weapon's row. Without such a perk it costs one test of a bit. */
export function perkTimes(build: Build, effect: PerkEffect, weapon: i32): f32 {
  return hasEffect(build, effect) ? productOf(build, effect, weapon) : 1;
}

/** The same for an effect that is about no weapon. */
export function shipTimes(build: Build, effect: PerkEffect): f32 {
  return perkTimes(build, effect, NONE);
}

/** For an effect on the horde, which all pilots share. A rule that each of them holds must count only once. */
export function partyTimes(effect: PerkEffect): f32 {
  let most: f32 = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    if (pilotAt(seat).seated) most = max<f32>(most, shipTimes(pilotAt(seat).build, effect));
  }
  return most;
}

export function partyAmount(effect: PerkEffect): f32 {
  let most: f32 = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) most = max<f32>(most, perkAmount(pilotAt(seat).build, effect, NONE));
  return most;
}

/** The sum of an effect's amounts. */
export function perkAmount(build: Build, effect: PerkEffect, weapon: i32): f32 {
  let amount: f32 = 0;
  for (let index = 0; hasEffect(build, effect) && index < build.perkCount; index++) {
    const held = build.perks[index];
    if (applies(held, effect, weapon)) amount += defOf(held).amount * <f32>held.strength;
  }
  return amount;
}

/** The `OnHit` bits that perks add to a weapon. */
export function perkOnHit(build: Build, weapon: i32): i32 {
  let onHit = 0;
  for (let index = 0; hasEffect(build, PerkEffect.Afflict) && index < build.perkCount; index++) {
    if (applies(build.perks[index], PerkEffect.Afflict, weapon)) onHit |= defOf(build.perks[index]).onHit;
  }
  return onHit;
}
