// The chief thing that speaks for a living card, which a panel shows beside its badge.
import { CardKind, ChangeKind, EVOLUTION, NONE, Ruleset, Why } from "../abi";
import { bible } from "../content/bible";
import { Stat, UpgradeDef, UpgradeEffect } from "../generated/defs";
import { slotOf } from "../loadout/build";
import { elementsOf, weaponOfLink } from "../loadout/perks";
import { Card, Explanation } from "../records";
import { Build, Pilot } from "../world/pilot-records";
import { world } from "../world/state";
import { reactsWith } from "./dead";
import { hasEarnedEvolution } from "./evolutions";
import { slotsChanged } from "./figures";
import { slotsSuited } from "./perk-cards";
import { changes, pilotAfter, preview } from "./preview";

/** A hull is low under this share of its whole. */
const LOW_HULL_SHARE: f32 = 0.4;

function say(about: Explanation, why: Why, weapon: i32, count: i32 = 0): void {
  about.why = why;
  about.weapon = weapon;
  about.count = count;
}

/** Of the weapons in a mask of slots. */
function sayOfSlots(about: Explanation, why: Why, slots: i32): void {
  say(about, why, pilotAfter.build.weapons[ctz<i32>(slots)].row, popcnt<i32>(slots));
}

/** Says whether the card gives any evolutions or, without `evolutions`, any mods. */
function sayOfRules(about: Explanation, why: Why, evolutions: bool): bool {
  say(about, why, NONE);
  for (let index = 0; index < preview.changeCount; index++) {
    const change = changes[index];
    if (change.kind != ChangeKind.Rule || (change.mod == EVOLUTION) != evolutions) continue;
    if (about.count++ == 0) about.weapon = change.target;
  }
  return about.count > 0;
}

/** The rule that the bundle leaves fewest crystals short of. */
function sayOfNearestRule(about: Explanation): void {
  say(about, Why.NearsMod, NONE);
  for (let index = 0; index < preview.changeCount; index++) {
    const change = changes[index];
    const missing = change.nextAmount - <i32>change.after;
    if (change.nextWeapon == NONE || (about.weapon != NONE && about.count <= missing)) continue;
    say(about, change.mod == EVOLUTION ? Why.NearsEvolution : Why.NearsMod, change.nextWeapon, missing);
  }
}

function sayOfNewWeapon(about: Explanation, before: Build, row: i32): void {
  if (sayOfRules(about, Why.ArrivesWithMods, false)) return;
  say(about, Why.FillsSlot, NONE);
  const element = 1 << bible().weapon(row).element;
  if (world.ruleset != Ruleset.Reactions || elementsOf(before) & element) return;
  for (let slot = 0; slot < before.weaponCount; slot++) {
    const held = before.weapons[slot].row;
    if (reactsWith(element, 1 << bible().weapon(held).element)) return say(about, Why.Reacts, held);
  }
}

function sayOfMod(about: Explanation, before: Build, row: i32): void {
  const slot = slotOf(before, row);
  const earns = !hasEarnedEvolution(before.weapons[slot]) && hasEarnedEvolution(pilotAfter.build.weapons[slot]);
  if (earns && world.ruleset == Ruleset.Reactions) say(about, Why.EarnsEvolution, row);
  else say(about, Why.AddsMods, row, 1);
}

function whyProtect(build: Build): Why {
  return build.hp > 0 && build.hp < build.stats[Stat.Hull] * LOW_HULL_SHARE ? Why.LowHull : Why.Protects;
}

function whyRaise(build: Build, stat: i32): Why {
  switch (stat) {
    case Stat.Damage:
    case Stat.Haste:
    case Stat.Area:
    case Stat.Duration:
    case Stat.Multishot:
    case Stat.Crit:
      return Why.Boosts;
    case Stat.Hull:
    case Stat.Regen:
    case Stat.Armor:
      return whyProtect(build);
    case Stat.Speed:
    case Stat.StasisWeb:
      return Why.Dodges;
    case Stat.Magnet:
    case Stat.Insight:
      return Why.Levels;
    case Stat.Greed:
      return Why.Pays;
    case Stat.Catalyst:
    case Stat.Lingering:
      return Why.FeedsReactions;
    case Stat.Volatile:
    case Stat.Retaliate:
      return Why.ThinsCrowds;
    case Stat.Executioner:
      return Why.Finishes;
  }
  return unreachable();
}

function sayOfUpgrade(about: Explanation, pilot: Pilot, upgrade: UpgradeDef): void {
  if (upgrade.effect == UpgradeEffect.Gold) return say(about, Why.Pays, NONE);
  const why = upgrade.effect == UpgradeEffect.Stat ? whyRaise(pilot.build, upgrade.stat) : whyProtect(pilot.build);
  if (why != Why.Boosts) return say(about, why, NONE);
  // The chance of a critical volley is no figure, and serves every weapon.
  const slots = upgrade.stat == Stat.Crit ? (1 << pilot.build.weaponCount) - 1 : slotsChanged(pilot, pilotAfter);
  // With none, it serves only what a perk casts or a retaliation.
  if (slots == 0) say(about, Why.ThinsCrowds, NONE);
  else sayOfSlots(about, why, slots);
}

/** For the card that was previewed last. */
export function sayWhy(about: Explanation, pilot: Pilot, card: Card): void {
  if (preview.score == 0) return say(about, Why.None, NONE);
  if (sayOfRules(about, Why.Evolves, true)) return;
  switch (<i32>card.kind) {
    case CardKind.Weapon:
      return sayOfNewWeapon(about, pilot.build, card.index);
    case CardKind.WeaponMod:
      return sayOfMod(about, pilot.build, card.index);
    case CardKind.Crystals:
      if (!sayOfRules(about, Why.AddsMods, false)) sayOfNearestRule(about);
      return;
    case CardKind.Link:
      return say(about, Why.Links, weaponOfLink(card.mod));
    case CardKind.Relic:
      if (slotsSuited(pilotAfter.build) != 0) return sayOfSlots(about, Why.Suits, slotsSuited(pilotAfter.build));
      break;
    case CardKind.Aim:
      return say(about, Why.Aims, NONE);
    case CardKind.Upgrade:
      return sayOfUpgrade(about, pilot, bible().upgrade(card.index));
  }
  say(about, Why.ChangesRule, NONE);
}
