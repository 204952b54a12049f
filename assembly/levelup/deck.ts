// The cards that one roll can draw from, each with its odds.
import { CardKind, DeadReason, ELEMENT_COUNT, MAX_MODS_PER_WEAPON, MAX_UPGRADES, MAX_WEAPONS } from "../abi";
import { NONE, Ruleset, WEAPON_SLOTS } from "../abi";
import { Numbers, Several } from "../base/columns";
import { copy, same } from "../base/memory";
import { bible, rules } from "../content/bible";
import { UpgradeEffect } from "../generated/defs";
import { crystalsOf, writeCard } from "../loadout/cards";
import { hasRoomFor, linkThatCasts } from "../loadout/perks";
import { isSettled } from "../loadout/thresholds";
import { Card } from "../records";
import { Build, Pilot } from "../world/pilot-records";
import { upgradeRandom, world } from "../world/state";
import { isTransformative, previewCard } from "./preview";

/** Weapons, mods, links and upgrades, and more than enough for the aim modes and the bundles. */
const CAPACITY = MAX_WEAPONS + WEAPON_SLOTS * (MAX_MODS_PER_WEAPON + WEAPON_SLOTS) + MAX_UPGRADES + 32;
/** A bundle that is dead, already in the deck or left out is made again, but not for ever. */
const BUNDLE_TRIES = 32;

const cards = changetype<Several<Card>>(memory.data(CAPACITY * offsetof<Card>(), 4));
const odds = changetype<Numbers<f32>>(memory.data(CAPACITY * 4, 4));

export function includes(list: Several<Card>, count: i32, card: Card): bool {
  for (let index = 0; index < count; index++) if (same(list[index], card)) return true;
  return false;
}

function hasRuleLeft(build: Build): bool {
  for (let slot = 0; slot < build.weaponCount; slot++) {
    const def = bible().weapon(build.weapons[slot].row);
    for (let rule = 0; rule < def.ruleCount; rule++) {
      if (!isSettled(build.weapons[slot], def.rule(rule).gives)) return true;
    }
  }
  return false;
}

function writeRandomBundle(card: Card): void {
  const total = rules().bundleMin + upgradeRandom.below(max<i32>(rules().bundleMax - rules().bundleMin, 0) + 1);
  const main = upgradeRandom.below(ELEMENT_COUNT);
  const crystals = crystalsOf(writeCard(card, CardKind.Crystals, 0));
  crystals[main] = <u16>total;
  if (total < 2 || !upgradeRandom.chance(rules().bundleMixedChance)) return;
  const share = 1 + upgradeRandom.below(total >> 1);
  crystals[main] = <u16>(total - share);
  crystals[(main + 1 + upgradeRandom.below(ELEMENT_COUNT - 1)) % ELEMENT_COUNT] = <u16>share;
}

@unmanaged
class Deck {
  count: i32;
  private pilot: Pilot;
  private leftOut: Several<Card>;
  private leftOutCount: i32;

  /** Gathers every card that would do something for the build, apart from those left out. Only bundles draw. */
  gather(pilot: Pilot, lockedWeapons: u64, leftOut: Several<Card>, leftOutCount: i32): void {
    this.begin(pilot, leftOut, leftOutCount);
    for (let row = 0; row < bible().weaponCount; row++) {
      if (!((lockedWeapons >> row) & 1)) this.consider(CardKind.Weapon, row, 0, rules().oddsWeapon);
    }
    if (world.ruleset == Ruleset.Reactions) this.considerMods();
    else if (hasRuleLeft(pilot.build)) this.addBundles();
    for (let row = 0; row < bible().upgradeCount; row++) {
      const upgrade = bible().upgrade(row);
      if (upgrade.effect != UpgradeEffect.Stat) continue;
      this.consider(CardKind.Upgrade, row, 0, isTransformative(upgrade) ? rules().oddsMod : rules().oddsStat);
    }
    for (let row = 0; row < bible().aimCount; row++) this.consider(CardKind.Aim, row, 0, rules().oddsAim);
    if (hasRoomFor(pilot.build, CardKind.Link)) this.considerLinks();
  }

  /** The same for a boss's offer, in which every relic is as likely as any other. */
  gatherRelics(pilot: Pilot, lockedRelics: u64, leftOut: Several<Card>, leftOutCount: i32): void {
    this.begin(pilot, leftOut, leftOutCount);
    for (let row = 0; row < bible().relicCount; row++) {
      if (!((lockedRelics >> row) & 1)) this.consider(CardKind.Relic, row, 0, 1);
    }
  }

  /** Takes one card out of a deck that is not empty, with one draw. */
  drawInto(card: Card): void {
    let total: f32 = 0;
    for (let index = 0; index < this.count; index++) total += odds[index];
    let drawn = 0;
    for (let rest = upgradeRandom.unit() * total; drawn < this.count - 1 && rest >= odds[drawn]; drawn++) {
      rest -= odds[drawn];
    }
    copy(card, cards[drawn]);
    copy(cards[drawn], cards[--this.count]);
    odds[drawn] = odds[this.count];
  }

  private begin(pilot: Pilot, leftOut: Several<Card>, leftOutCount: i32): void {
    this.count = 0;
    this.pilot = pilot;
    this.leftOut = leftOut;
    this.leftOutCount = leftOutCount;
  }

  /** All the links share their odds, so that they are as rare with six weapons as with two. */
  private considerLinks(): void {
    const build = this.pilot.build;
    const first = this.count;
    for (let to = 0; to < build.weaponCount; to++) {
      const link = linkThatCasts(build.weapons[to].row);
      for (let from = 0; link != NONE && from < build.weaponCount; from++) {
        if (from != to) this.consider(CardKind.Link, build.weapons[from].row, link, rules().oddsLink);
      }
    }
    for (let index = first; index < this.count; index++) odds[index] /= <f32>(this.count - first);
  }

  private consider(kind: CardKind, index: i32, mod: i32, cardOdds: f32): void {
    const card = writeCard(cards[this.count], kind, index, mod);
    if (cardOdds > 0 && this.admits(card)) odds[this.count++] = cardOdds;
  }

  private admits(card: Card): bool {
    return !includes(this.leftOut, this.leftOutCount, card) && previewCard(this.pilot, card).dead == DeadReason.Alive;
  }

  private considerMods(): void {
    for (let slot = 0; slot < this.pilot.build.weaponCount; slot++) {
      const row = this.pilot.build.weapons[slot].row;
      const def = bible().weapon(row);
      for (let mod = 0; mod < def.modCount; mod++) {
        this.consider(CardKind.WeaponMod, row, def.firstMod + mod, rules().oddsWeaponMod);
      }
    }
  }

  private addBundles(): void {
    const full = this.count + rules().bundlesPerRoll;
    for (let tries = 0; tries < BUNDLE_TRIES && this.count < full; tries++) {
      const card = cards[this.count];
      writeRandomBundle(card);
      if (!includes(cards, this.count, card) && this.admits(card)) odds[this.count++] = rules().oddsBundle;
    }
  }
}

export const deck = changetype<Deck>(memory.data(offsetof<Deck>(), 4));
