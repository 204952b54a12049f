// What a site gives every pilot once its task is done.
import { CardKind, EventType, MAX_PILOTS, Reward, Ruleset } from "../abi";
import { rules } from "../content/bible";
import { earnGold, repair } from "../loadout/build";
import { crystalsOf, writeCard } from "../loadout/cards";
import { earnXp, xpToNext } from "../loadout/experience";
import { takeCard } from "../loadout/seats";
import { Card } from "../records";
import { Pilot } from "../world/pilot-records";
import { emitAt } from "../world/pilots";
import { Site } from "../world/run-records";
import { pilotAt, world } from "../world/state";
import { defOfSite } from "./site-tasks";

const bundle = changetype<Card>(memory.data(offsetof<Card>(), 4));

/** A site never promises what is of no use in this run. */
export function rewardOf(site: Site): Reward {
  const reward = defOfSite(site).reward;
  if (reward == Reward.Crystals && world.ruleset != Ruleset.Crystals) return Reward.Xp;
  return reward == Reward.Gold && world.goldTimes == 0 ? Reward.Xp : reward;
}

/** In whole bars, with what stands in for a reward of no use. */
export function levelsOf(site: Site): f32 {
  const def = defOfSite(site);
  return def.levels + (rewardOf(site) == def.reward ? 0 : rules().siteSpareLevels);
}

function pay(pilot: Pilot, site: Site): void {
  const amount = defOfSite(site).amount;
  const reward = rewardOf(site);
  emitAt(pilot, EventType.SiteReward, site.row, earnXp(pilot, levelsOf(site) * xpToNext(pilot.level)));
  if (reward == Reward.Gold) earnGold(pilot.build, <f32>amount);
  if (reward == Reward.Repair) repair(pilot.build, <f32>amount);
  if (reward != Reward.Crystals) return;
  writeCard(bundle, CardKind.Crystals, 0);
  crystalsOf(bundle)[site.element] = <u16>amount;
  takeCard(pilot, bundle);
}

export function payReward(site: Site): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) if (pilotAt(seat).seated) pay(pilotAt(seat), site);
}
