// How well a relic or a link suits a build: whether it is dead, and what it scores.
import { CardKind, DeadReason, NONE, Ruleset } from "../abi";
import { clamp } from "../base/maths";
import { bible } from "../content/bible";
import { OnHit, PerkDef, Stat, Trigger, Victim } from "../generated/defs";
import { slotOf } from "../loadout/build";
import { choosesWeapons, countInBuild, keeps, weaponOfLink } from "../loadout/perks";
import { levelOf } from "../loadout/thresholds";
import { needsTarget, prepareVolley, template } from "../loadout/volley";
import { Card } from "../records";
import { covers, defOf, isInstant, isThreat } from "../world/perks";
import { Build, HeldPerk, Pilot, Weapon } from "../world/pilot-records";
import { levelup, world } from "../world/state";
import { canReact } from "./dead";
import { furthestHitPx } from "./figures";

/** Like an upgrade, it scores above a dead card and below an evolution. */
const LEAST_SCORE: f32 = 0.01;
const MOST_SCORE: f32 = 99;
/** What a mod and an evolution are taken to add to a weapon's part in a build, where a bare weapon's is 1. */
const MOD_WEIGHT: f32 = 0.4;
const EVOLUTION_WEIGHT: f32 = 2;
/** A weapon that looks no further than this does its work near the ship. */
const CLOSE_RANGE_PX: f32 = 260;
/** Even a build that fights at one distance makes this share of its hits at the other. */
const LEAST_RANGE_SHARE: f32 = 0.25;

const RANKS = (1 << Victim.Common) | (1 << Victim.Elite) | (1 << Victim.Boss);

function weightOf(weapon: Weapon): f32 {
  return <f32>1 + MOD_WEIGHT * <f32>levelOf(weapon) + (weapon.evolved ? EVOLUTION_WEIGHT : 0);
}

/** The part of the build that the weapons in a mask of slots are. */
function shareOf(build: Build, slots: i32): f32 {
  let part: f32 = 0;
  let whole: f32 = 0;
  for (let slot = 0; slot < build.weaponCount; slot++) {
    whole += weightOf(build.weapons[slot]);
    if ((slots >> slot) & 1) part += weightOf(build.weapons[slot]);
  }
  return part / max<f32>(whole, 1);
}

function slotsCovered(build: Build, held: HeldPerk): i32 {
  let slots = 0;
  for (let slot = 0; slot < build.weaponCount; slot++) slots |= i32(covers(held, build.weapons[slot].row)) << slot;
  return slots;
}

/** A reaction, or what a perk fires, may reach further than any weapon. */
function hitsBeyond(pilot: Pilot, distancePx: f32): bool {
  const build = pilot.build;
  if (world.ruleset == Ruleset.Reactions && canReact(pilot)) return true;
  for (let index = 0; index < build.perkCount; index++) {
    const def = defOf(build.perks[index]);
    if (isInstant(def) && !isThreat(def)) return true;
  }
  for (let slot = 0; slot < build.weaponCount; slot++) {
    if (furthestHitPx(pilot, build.weapons[slot]) > distancePx) return true;
  }
  return false;
}

/** The share of the build's hits that can find one of the perk's victims. */
function victimShare(pilot: Pilot, def: PerkDef): f32 {
  const victims = def.victims;
  if (victims == 0 || victims & RANKS) return 1;
  if (victims == 1 << Victim.Far && !hitsBeyond(pilot, def.nearPx)) return 0;
  let onHit = pilot.build.stats[Stat.StasisWeb] > 0 ? OnHit.Slow : 0;
  let closeSlots = 0;
  for (let slot = 0; slot < pilot.build.weaponCount; slot++) {
    prepareVolley(pilot, pilot.build.weapons[slot]);
    onHit |= template.onHit;
    closeSlots |= i32(!needsTarget() || max<f32>(template.rangePx, template.radiusPx) < CLOSE_RANGE_PX) << slot;
  }
  const afflicted =
    (onHit & OnHit.Burn ? 1 << Victim.Burning : 0) |
    (onHit & OnHit.Slow ? 1 << Victim.Slowed : 0) |
    (onHit & OnHit.Stun ? 1 << Victim.Stunned : 0) |
    (onHit & OnHit.Expose ? 1 << Victim.Exposed : 0);
  if (victims & afflicted) return 1;
  const near = clamp<f32>(shareOf(pilot.build, closeSlots), LEAST_RANGE_SHARE, 1 - LEAST_RANGE_SHARE);
  return (victims & (1 << Victim.Near) ? near : 0) + (victims & (1 << Victim.Far) ? 1 - near : 0);
}

/** What a perk's score is multiplied by: 0 if it can do nothing for this build. */
function fitOf(pilot: Pilot, held: HeldPerk, def: PerkDef): f32 {
  if (def.on == Trigger.Skip && !levelup.allowsSkip) return 0;
  const count = countInBuild(pilot.build, def);
  const weapons: f32 = choosesWeapons(def) ? shareOf(pilot.build, slotsCovered(pilot.build, held)) : 1;
  return weapons * victimShare(pilot, def) * (count == NONE ? <f32>1 : <f32>count);
}

/** Each of these looks at the card that the pilot took last. */
function isOfNewest(build: Build, held: HeldPerk): bool {
  return held.card == build.keptCount - 1;
}

function gainsAnything(pilot: Pilot): bool {
  let hasGain = false;
  for (let index = 0; index < pilot.build.perkCount; index++) {
    const held = pilot.build.perks[index];
    if (!isOfNewest(pilot.build, held) || defOf(held).score <= 0) continue;
    if (fitOf(pilot, held, defOf(held)) > 0) return true;
    hasGain = true;
  }
  // Without a perk that gains, its bonuses are its gain.
  return !hasGain;
}

/** The slots of the weapons that the newest card singles out for a gain. */
export function slotsSuited(build: Build): i32 {
  let slots = 0;
  for (let index = 0; index < build.perkCount; index++) {
    const held = build.perks[index];
    const def = defOf(held);
    if (isOfNewest(build, held) && def.score > 0 && choosesWeapons(def)) slots |= slotsCovered(build, held);
  }
  return slots;
}

/** For a card that the build has room for. */
export function whyPerkCardIsDead(before: Pilot, after: Pilot, card: Card): DeadReason {
  if (keeps(before.build, card)) return DeadReason.AlreadyOwned;
  if (!keeps(after.build, card)) return DeadReason.WeaponNotOwned;
  return gainsAnything(after) ? DeadReason.Alive : DeadReason.SuitsNothing;
}

/** A link is worth more between the build's better weapons. Between two average ones this is 1. */
function strengthOfLink(build: Build, card: Card): f32 {
  const ends = (1 << slotOf(build, card.index)) | (1 << slotOf(build, weaponOfLink(card.mod)));
  return (shareOf(build, ends) * <f32>build.weaponCount) / 2;
}

/** For a living card, which `after` has taken. */
export function scoreOfPerkCard(after: Pilot, card: Card): f32 {
  let score: f32 = card.kind == CardKind.Relic ? bible().relic(card.index).score : 0;
  for (let index = 0; index < after.build.perkCount; index++) {
    const held = after.build.perks[index];
    if (isOfNewest(after.build, held)) score += defOf(held).score * fitOf(after, held, defOf(held));
  }
  if (card.kind == CardKind.Link) score *= strengthOfLink(after.build, card);
  return clamp<f32>(score, LEAST_SCORE, MOST_SCORE);
}
