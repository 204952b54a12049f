// Which trait an elite has, and what its lasting effects add up to. A trait's perks keep no state, since an enemy has no
// room for any: they go by its handle, its hit points and the tick.
import { NONE } from "../abi";
import { bible } from "../content/bible";
import { Condition, PerkDef, PerkEffect, TraitDef } from "../generated/defs";
import { Enemy, Tag } from "./entities";
import { nearestSeat } from "./pilots";
import { horde, world } from "./state";

/** A row of the bible's traits, or NONE. Elites that arrive together have different ones. */
export function traitRowOf(enemy: Enemy): i32 {
  const hasOne = enemy.has(Tag.Elite) && !enemy.has(Tag.Boss) && bible().traitCount > 0;
  return hasOne ? <i32>(enemy.handle % <u32>bible().traitCount) : NONE;
}

export function holdsFor(row: i32, def: PerkDef): bool {
  const enemy = horde.enemy[row];
  if (def.when == Condition.HullBelow) return enemy.hp < enemy.maxHp * def.hull;
  if (def.when == Condition.HullAbove) return enemy.hp >= enemy.maxHp * def.hull;
  return def.when != Condition.Clear || nearestSeat(horde.x[row], horde.y[row], def.nearPx) == NONE;
}

/** A perk on `time` acts whenever this is 0. */
export function ticksIntoRest(enemy: Enemy, def: PerkDef): i32 {
  return <i32>((<u32>world.tick + enemy.handle * 37) % <u32>max<i32>(def.restTicks, 1));
}

function productOf(row: i32, trait: TraitDef, effect: PerkEffect): f32 {
  let times: f32 = 1;
  for (let index = 0; index < trait.perkCount; index++) {
    const def = trait.perk(index);
    if (def.effect == effect && holdsFor(row, def)) times *= def.times;
  }
  return times;
}

/** For any enemy but an elite it costs one test of a bit. */
export function traitTimes(row: i32, effect: PerkEffect): f32 {
  if (!horde.enemy[row].has(Tag.Elite)) return 1;
  const trait = traitRowOf(horde.enemy[row]);
  return trait == NONE ? 1 : productOf(row, bible().trait(trait), effect);
}
