// What a card would do. The card is applied to a copy of the pilot and the two are compared, so the preview cannot
// disagree with the pick.
import { isPerkCard } from "../loadout/cards";
import { CardKind, ChangeKind, DeadReason, ELEMENT_COUNT, EVOLUTION, MAX_MODS_PER_WEAPON, NONE } from "../abi";
import { PreviewKind, WEAPON_SLOTS } from "../abi";
import { Several } from "../base/columns";
import { addressOf, clear } from "../base/memory";
import { bible } from "../content/bible";
import { STAT_COUNT, StatGroup, UpgradeDef, UpgradeEffect } from "../generated/defs";
import { applyCard } from "../loadout/build";
import { weaponOfLink } from "../loadout/perks";
import { evolutionOf, isSettled } from "../loadout/thresholds";
import { isPerkCard } from "../loadout/cards";
import { Card, Change, Preview } from "../records";
import { Build, Pilot, PILOT_BYTES } from "../world/pilot-records";
import { whyDead } from "./dead";
import { scoreOfPerkCard } from "./perk-cards";
import { scoreOf } from "./score";

const CHANGE_CAPACITY = WEAPON_SLOTS * (MAX_MODS_PER_WEAPON + 2) + ELEMENT_COUNT + STAT_COUNT + 5;
const PREVIEW_PTR = memory.data(offsetof<Preview>() + CHANGE_CAPACITY * offsetof<Change>(), 4);
const AFTER_PTR = memory.data(<i32>PILOT_BYTES, 4);

export const preview = changetype<Preview>(PREVIEW_PTR);
export const changes = changetype<Several<Change>>(PREVIEW_PTR + offsetof<Preview>());
/** The pilot as the card would leave it. */
export const pilotAfter = changetype<Pilot>(AFTER_PTR);
const after = changetype<Build>(AFTER_PTR + offsetof<Pilot>());

function list(kind: ChangeKind, target: i32, was: f32 = 0, becomes: f32 = 0): Change {
  const change = clear(changes[preview.changeCount++]);
  change.kind = kind;
  change.target = target;
  change.mod = NONE;
  change.before = was;
  change.after = becomes;
  change.nextWeapon = NONE;
  return change;
}

function listIfDifferent(kind: ChangeKind, target: i32, was: f32, becomes: f32): void {
  if (was != becomes) list(kind, target, was, becomes);
}

function listWeapons(before: Build): void {
  for (let slot = 0; slot < after.weaponCount; slot++) {
    const weapon = after.weapons[slot];
    // An empty slot is all zeroes, so it reads as a weapon with nothing on it.
    const was = before.weapons[slot];
    if (slot >= before.weaponCount) list(ChangeKind.NewWeapon, weapon.row);
    for (let fresh = weapon.mods & ~was.mods; fresh != 0; fresh &= fresh - 1) {
      list(ChangeKind.Rule, weapon.row).mod = bible().weapon(weapon.row).firstMod + ctz<i32>(fresh);
    }
    if (weapon.evolved == was.evolved) continue;
    const change = list(ChangeKind.Rule, weapon.row);
    change.mod = EVOLUTION;
    change.evolution = weapon.evolved;
  }
}

/** Names the rule of an owned weapon that this element will reach first. */
function nameNextRule(change: Change): void {
  for (let slot = 0; slot < after.weaponCount; slot++) {
    const weapon = after.weapons[slot];
    const def = bible().weapon(weapon.row);
    for (let index = 0; index < def.ruleCount; index++) {
      const rule = def.rule(index);
      if (rule.element != change.target || isSettled(weapon, rule.gives)) continue;
      if (change.nextWeapon != NONE && change.nextAmount <= rule.amount) continue;
      change.nextWeapon = weapon.row;
      change.nextAmount = rule.amount;
      change.evolution = evolutionOf(rule.gives);
      change.mod = change.evolution != 0 ? EVOLUTION : def.firstMod + rule.gives;
    }
  }
}

function listKept(before: Build): void {
  for (let place = before.keptCount; place < after.keptCount; place++) {
    const card = after.kept[place];
    if (card.kind == CardKind.Relic) list(ChangeKind.Relic, card.index);
    else list(ChangeKind.Link, card.index).nextWeapon = weaponOfLink(card.mod);
  }
}

function listDifferences(before: Build): void {
  listKept(before);
  listWeapons(before);
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    if (after.wallet[element] == before.wallet[element]) continue;
    nameNextRule(list(ChangeKind.Wallet, element, <f32>before.wallet[element], <f32>after.wallet[element]));
  }
  for (let stat = 0; stat < STAT_COUNT; stat++) {
    listIfDifferent(ChangeKind.Stat, stat, before.stats[stat], after.stats[stat]);
  }
  listIfDifferent(ChangeKind.Aim, after.aim, <f32>before.aim, <f32>after.aim);
  listIfDifferent(ChangeKind.Hull, NONE, before.hp, after.hp);
  listIfDifferent(ChangeKind.Shield, NONE, before.shield, after.shield);
  listIfDifferent(ChangeKind.Gold, NONE, floor<f32>(before.gold), floor<f32>(after.gold));
}

export function isTransformative(upgrade: UpgradeDef): bool {
  const raisesStat = upgrade.effect == UpgradeEffect.Stat && upgrade.stat != NONE;
  return raisesStat && bible().stat(upgrade.stat).group == StatGroup.Mod;
}

function kindOf(card: Card): PreviewKind {
  switch (<i32>card.kind) {
    case CardKind.Crystals:
      return PreviewKind.Crystal;
    case CardKind.Weapon:
    case CardKind.Evolve:
      return PreviewKind.Weapon;
    case CardKind.Upgrade:
      return isTransformative(bible().upgrade(card.index)) ? PreviewKind.Mod : PreviewKind.Stat;
    case CardKind.WeaponMod:
    case CardKind.Aim:
    case CardKind.Relic:
    case CardKind.Link:
      return PreviewKind.Mod;
  }
  return unreachable();
}

/** The result, `changes` and `pilotAfter` stand until the next preview. */
export function previewCard(pilot: Pilot, card: Card): Preview {
  memory.copy(addressOf(pilotAfter), addressOf(pilot), PILOT_BYTES);
  applyCard(after, card);
  preview.changeCount = 0;
  listDifferences(pilot.build);
  preview.kind = kindOf(card);
  preview.dead = whyDead(pilot, pilotAfter, card, changes, preview.changeCount);
  if (preview.dead != DeadReason.Alive) preview.score = 0;
  else if (isPerkCard(card)) preview.score = scoreOfPerkCard(pilotAfter, card);
  else preview.score = scoreOf(card, changes, preview.changeCount, after);
  return preview;
}
