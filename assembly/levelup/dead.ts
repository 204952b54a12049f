// Why a card would do nothing for a pilot, now.
import { CardKind, ChangeKind, DeadReason, MAX_PILOTS, NONE, Ruleset } from "../abi";
import { Several } from "../base/columns";
import { bible } from "../content/bible";
import { PerkEffect, Stat, UpgradeDef, UpgradeEffect } from "../generated/defs";
import { slotOf } from "../loadout/build";
import { isAtLevelCap } from "../loadout/experience";
import { elementsOf } from "../loadout/perks";
import { prepareVolley, takesAim } from "../loadout/volley";
import { Card, Change } from "../records";
import { defOf } from "../world/perks";
import { Build, Pilot } from "../world/pilot-records";
import { pilotAt, world } from "../world/state";
import { barOf } from "./closes";
import { hasEarnedEvolution } from "./evolutions";
import { castDiffers, slotsChanged } from "./figures";
import { whyPerkCardIsDead } from "./perk-cards";

/** Whether an element of the one set has a reaction with an element of the other. */
export function reactsWith(some: i32, others: i32): bool {
  for (let row = 0; row < bible().reactionCount; row++) {
    const first = 1 << bible().reaction(row).first;
    const second = 1 << bible().reaction(row).second;
    if ((some & first && others & second) || (some & second && others & first)) return true;
  }
  return false;
}

/** A perk's cast, blast or field has the element of the weapon that it names. */
function elementsLeftBy(build: Build): i32 {
  let elements = elementsOf(build);
  for (let index = 0; index < build.perkCount; index++) {
    const weapon = defOf(build.perks[index]).weapon;
    if (weapon != NONE) elements |= 1 << bible().weapon(weapon).element;
  }
  return elements;
}

/** The aura that a hit meets may be any pilot's. */
export function canReact(pilot: Pilot): bool {
  let inParty = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) inParty |= elementsLeftBy(pilotAt(seat).build);
  return reactsWith(elementsLeftBy(pilot.build), inParty);
}

function aimsAnything(pilot: Pilot): bool {
  for (let slot = 0; slot < pilot.build.weaponCount; slot++) {
    prepareVolley(pilot, pilot.build.weapons[slot]);
    if (takesAim()) return true;
  }
  return false;
}

function changesAWeapon(before: Pilot, after: Pilot): bool {
  for (let index = 0; index < after.build.perkCount; index++) {
    const def = defOf(after.build.perks[index]);
    const castsOwn = def.effect == PerkEffect.Cast && def.weapon != NONE && slotOf(after.build, def.weapon) == NONE;
    if (castsOwn && castDiffers(before, after, def.weapon)) return true;
  }
  return slotsChanged(before, after) != 0;
}

/** For a stat that has risen. */
function whyStatIsIdle(before: Pilot, after: Pilot, stat: i32): DeadReason {
  if (bible().stat(stat).needsReactions && !canReact(after)) return DeadReason.NeedsTwoElements;
  switch (stat) {
    case Stat.Haste:
    case Stat.Area:
    case Stat.Duration:
    case Stat.Multishot:
      return changesAWeapon(before, after) ? DeadReason.Alive : DeadReason.ChangesNoWeapon;
    case Stat.Insight:
      return isAtLevelCap(after) ? DeadReason.NoLevelsLeft : DeadReason.Alive;
    case Stat.Greed:
      return world.goldTimes == 0 ? DeadReason.PaysNoGold : DeadReason.Alive;
  }
  return DeadReason.Alive;
}

function whyUpgradeIsDead(before: Pilot, after: Pilot, upgrade: UpgradeDef, hasChanges: bool): DeadReason {
  if (upgrade.effect == UpgradeEffect.Stat && upgrade.stat != NONE) {
    const isInert = bible().stat(upgrade.stat).needsReactions != 0 && world.ruleset != Ruleset.Reactions;
    if (isInert) return DeadReason.NeedsReactions;
    return hasChanges ? whyStatIsIdle(before, after, upgrade.stat) : DeadReason.AtCap;
  }
  if (hasChanges) return DeadReason.Alive;
  if (upgrade.effect == UpgradeEffect.Gold) return DeadReason.PaysNoGold;
  return before.flying ? DeadReason.AtCap : DeadReason.ShipIsDown;
}

/** In Reactions even a mod that changes no fight is a step towards an evolution. */
function whyModIsIdle(before: Pilot, after: Pilot, row: i32): DeadReason {
  const weapon = before.build.weapons[slotOf(before.build, row)];
  const isStep = world.ruleset == Ruleset.Reactions && !weapon.evolved && !hasEarnedEvolution(weapon);
  return isStep || slotsChanged(before, after) != 0 ? DeadReason.Alive : DeadReason.ChangesNoWeapon;
}

function feedsAWeapon(changes: Several<Change>, count: i32): bool {
  for (let index = 0; index < count; index++) {
    if (changes[index].kind == ChangeKind.Rule || changes[index].nextWeapon != NONE) return true;
  }
  return false;
}

/** `after` is the pilot with the card, and `changes` what its preview lists. */
export function whyDead(before: Pilot, after: Pilot, card: Card, changes: Several<Change>, count: i32): DeadReason {
  const bar = barOf(before.build, card);
  if (bar != DeadReason.Alive) return bar;
  switch (<i32>card.kind) {
    case CardKind.Crystals:
      return feedsAWeapon(changes, count) ? DeadReason.Alive : DeadReason.FeedsNothing;
    case CardKind.Upgrade:
      return whyUpgradeIsDead(before, after, bible().upgrade(card.index), count > 0);
    case CardKind.Relic:
    case CardKind.Link:
      return whyPerkCardIsDead(before, after, card);
    case CardKind.Aim:
      if (count > 0 && !aimsAnything(after)) return DeadReason.ChangesNoWeapon;
      break;
    case CardKind.WeaponMod:
    case CardKind.Evolve:
      if (slotOf(before.build, card.index) == NONE) return DeadReason.WeaponNotOwned;
      if (count > 0 && card.kind == CardKind.WeaponMod) return whyModIsIdle(before, after, card.index);
      break;
  }
  return count > 0 ? DeadReason.Alive : DeadReason.AlreadyOwned;
}
