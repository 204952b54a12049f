// How much a living card is worth, from the changes that its preview lists.
import { CardKind, ChangeKind } from "../abi";
import { Several } from "../base/columns";
import { clamp } from "../base/maths";
import { bible, rules } from "../content/bible";
import { UpgradeDef, UpgradeEffect } from "../generated/defs";
import { evolutionOf, isSettled } from "../loadout/thresholds";
import { Card, Change } from "../records";
import { Build } from "../world/pilot-records";

/** An upgrade always scores above a dead card and below an evolution. */
const LEAST_UPGRADE_SCORE: f32 = 0.01;
const MOST_UPGRADE_SCORE: f32 = 99;

function weightOf(upgrade: UpgradeDef): f32 {
  switch (upgrade.effect) {
    case UpgradeEffect.Repair:
      return rules().weightRepair;
    case UpgradeEffect.Gold:
      return rules().weightGold;
    case UpgradeEffect.Shield:
      return rules().weightShield;
    case UpgradeEffect.Stat:
      return bible().stat(upgrade.stat).weight;
  }
  return unreachable();
}

function scoreOfGift(gift: i32): f32 {
  return evolutionOf(gift) != 0 ? rules().scoreEvolution : rules().scoreRule;
}

/** Over the rules that a wallet change advances: the share of the remaining way that it covers, times the prize. */
function headwayOf(change: Change, after: Build): f32 {
  let headway: f32 = 0;
  for (let slot = 0; slot < after.weaponCount; slot++) {
    const def = bible().weapon(after.weapons[slot].row);
    for (let index = 0; index < def.ruleCount; index++) {
      const rule = def.rule(index);
      if (rule.element != change.target || isSettled(after.weapons[slot], rule.gives)) continue;
      const remaining = max<f32>(<f32>rule.amount - change.before, 1);
      headway += ((change.after - change.before) / remaining) * scoreOfGift(rule.gives);
    }
  }
  return headway;
}

export function scoreOf(card: Card, changes: Several<Change>, count: i32, after: Build): f32 {
  if (card.kind == CardKind.Aim) return rules().scoreAim;
  if (card.kind == CardKind.Upgrade) {
    const upgrade = bible().upgrade(card.index);
    return clamp<f32>(upgrade.magnitude * weightOf(upgrade), LEAST_UPGRADE_SCORE, MOST_UPGRADE_SCORE);
  }
  let score: f32 = 0;
  let headway: f32 = 0;
  for (let index = 0; index < count; index++) {
    const change = changes[index];
    if (change.kind == ChangeKind.NewWeapon) score += rules().scoreWeapon;
    if (change.kind == ChangeKind.Rule) score += scoreOfGift(change.mod);
    if (change.kind == ChangeKind.Wallet) headway += headwayOf(change, after);
  }
  // Rises with the headway, but never reaches `scoreProgress`.
  return score + (rules().scoreProgress * headway) / (headway + rules().scoreRule);
}
