// Everything that changes a build. These functions touch nothing else, so a preview can run them on a copy.
import { CardKind, ELEMENT_COUNT, EVOLUTION, NONE, SECOND_EVOLUTION, WEAPON_SLOTS } from "../abi";
import { clamp } from "../base/maths";
import { clear } from "../base/memory";
import { bible } from "../content/bible";
import { PerkEffect, Stat, UpgradeDef, UpgradeEffect } from "../generated/defs";
import { Card } from "../records";
import { shipTimes } from "../world/perks";
import { Build } from "../world/pilot-records";
import { world } from "../world/state";
import { crystalsOf } from "./cards";
import { fitPerks, keep, weaponOfLink } from "./perks";
import { applyThresholds, give } from "./thresholds";

/** Small enough that a float counts it exactly. */
const WALLET_LIMIT = 1000000;

/** The slot that holds a weapon, or NONE. */
export function slotOf(build: Build, row: i32): i32 {
  for (let slot = 0; slot < build.weaponCount; slot++) if (build.weapons[slot].row == row) return slot;
  return NONE;
}

function canAddWeapon(build: Build, row: i32): bool {
  return build.weaponCount < WEAPON_SLOTS && slotOf(build, row) == NONE;
}

export function addWeapon(build: Build, row: i32): void {
  if (canAddWeapon(build, row)) clear(build.weapons[build.weaponCount++]).row = row;
}

/** A pilot who is down stays down. */
export function mend(build: Build, amount: f32): void {
  if (build.hp > 0) build.hp = min<f32>(build.hp + amount, build.stats[Stat.Hull]);
}

/** What a pickup or the ship itself mends, which perks can change. */
export function repair(build: Build, amount: f32): void {
  mend(build, amount * shipTimes(build, PerkEffect.Mending));
}

export function earnGold(build: Build, amount: f32): void {
  build.gold += amount * build.stats[Stat.Greed] * world.goldTimes;
}

export function addToStat(build: Build, stat: i32, amount: f32): void {
  const def = bible().stat(stat);
  const before = build.stats[stat];
  const after = clamp<f32>(before + amount, def.floor, def.cap);
  // Sums of tenths fall a hair short; without this a last card would be offered to add nothing visible.
  build.stats[stat] = def.cap - after < def.cap * 1e-5 ? def.cap : after;
  if (stat == Stat.Hull) mend(build, max<f32>(build.stats[stat] - before, 0));
}

function applyUpgrade(build: Build, upgrade: UpgradeDef): void {
  switch (upgrade.effect) {
    case UpgradeEffect.Stat:
      if (upgrade.stat != NONE) addToStat(build, upgrade.stat, upgrade.magnitude);
      break;
    case UpgradeEffect.Repair:
      mend(build, upgrade.magnitude);
      break;
    case UpgradeEffect.Gold:
      earnGold(build, upgrade.magnitude);
      break;
    case UpgradeEffect.Shield:
      build.shield += upgrade.magnitude;
      break;
  }
}

function addCrystals(build: Build, card: Card): void {
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    build.wallet[element] = min<i32>(build.wallet[element] + crystalsOf(card)[element], WALLET_LIMIT);
  }
}

function giveToWeapon(build: Build, row: i32, gift: i32): void {
  const slot = slotOf(build, row);
  if (slot != NONE) give(build.weapons[slot], gift);
}

function addRelic(build: Build, card: Card): void {
  const def = bible().relic(card.index);
  if (!keep(build, card, def.firstPerk, def.perkCount)) return;
  for (let bonus = 0; bonus < def.bonusCount; bonus++) addToStat(build, def.bonus(bonus).stat, def.bonus(bonus).amount);
}

function addLink(build: Build, card: Card): void {
  const def = bible().link(card.mod);
  const holdsBoth = slotOf(build, card.index) != NONE && slotOf(build, weaponOfLink(card.mod)) != NONE;
  if (holdsBoth) keep(build, card, def.firstPerk, def.perkCount);
}

/** What a valid card does. One that cannot apply, such as a seventh weapon, does nothing. */
export function applyCard(build: Build, card: Card): void {
  switch (<i32>card.kind) {
    case CardKind.Weapon:
      addWeapon(build, card.index);
      break;
    case CardKind.WeaponMod:
      giveToWeapon(build, card.index, <i32>card.mod - bible().weapon(card.index).firstMod);
      break;
    case CardKind.Evolve:
      giveToWeapon(build, card.index, card.mod == 0 ? EVOLUTION : SECOND_EVOLUTION);
      break;
    case CardKind.Crystals:
      addCrystals(build, card);
      break;
    case CardKind.Aim:
      build.aim = card.index;
      break;
    case CardKind.Upgrade:
      applyUpgrade(build, bible().upgrade(card.index));
      break;
    case CardKind.Relic:
      addRelic(build, card);
      break;
    case CardKind.Link:
      addLink(build, card);
      break;
  }
  applyThresholds(build);
  fitPerks(build);
}
