// The perks of elites' traits that fire: on `time`, once in each rest, and on `down`, when the elite is killed.
// Only the list of large bodies is looked through, and it holds few elites however many enemies there are.
import { NONE } from "../abi";
import { sourceOfEnemy } from "../combat/pilot-harm";
import { unleash } from "../combat/threats";
import { bible } from "../content/bible";
import { PerkDef, PerkEffect, Trigger } from "../generated/defs";
import { Enemy, Tag } from "../world/entities";
import { isThreat } from "../world/perks";
import { scratch } from "../world/scratch";
import { horde } from "../world/state";
import { holdsFor, ticksIntoRest, traitRowOf } from "../world/traits";

function isDue(enemy: Enemy, def: PerkDef): bool {
  if (enemy.has(Tag.Dead)) return def.on == Trigger.Down && enemy.hp <= 0;
  return def.on == Trigger.Time && enemy.stunBeats == 0 && ticksIntoRest(enemy, def) == 0;
}

function perform(row: i32, def: PerkDef): void {
  const enemy = horde.enemy[row];
  if (isThreat(def)) return unleash(def, sourceOfEnemy(enemy), horde.x[row], horde.y[row]);
  if (enemy.has(Tag.Dead)) return;
  if (def.effect == PerkEffect.Mend) enemy.hp = min<f32>(enemy.hp + (enemy.maxHp * def.amount) / 100, enemy.maxHp);
  if (def.effect == PerkEffect.Shield) enemy.gain(Tag.Shielded);
}

/** Comes after the deaths are resolved. */
export function runTraits(): void {
  for (let heavy = 0; heavy < scratch.heavyCount; heavy++) {
    const row = scratch.heavies[heavy];
    const enemy = horde.enemy[row];
    if (traitRowOf(enemy) == NONE) continue;
    const trait = bible().trait(traitRowOf(enemy));
    for (let index = 0; index < trait.perkCount; index++) {
      if (isDue(enemy, trait.perk(index)) && holdsFor(row, trait.perk(index))) perform(row, trait.perk(index));
    }
    // The dead stay in the list until the next sort, and must not act again.
    if (enemy.has(Tag.Dead)) enemy.lose(Tag.Elite);
  }
}

/** How near the trait of the elite in `row` is to its next act, from 0 to 1. */
export function chargeOfTrait(row: i32): f32 {
  const def = bible().trait(traitRowOf(horde.enemy[row])).perk(0);
  return def.on == Trigger.Time ? <f32>ticksIntoRest(horde.enemy[row], def) / <f32>max<i32>(def.restTicks, 1) : 0;
}
