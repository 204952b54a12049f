// Where the rest of the core tells perks what has happened. They only count it here, and act in their own phase.
import { square } from "../base/maths";
import { PerkDef, PerkEffect, Trigger, Victim } from "../generated/defs";
import { Tag } from "../world/entities";
import { applies, covers, defOf, isInstant, scaledBy } from "../world/perks";
import { HeldPerk, Pilot } from "../world/pilot-records";
import { horde } from "../world/state";
import { isMet } from "./perks";

/** An instant effect is then due once, however much more is counted. A lasting one gains its strength at once. */
export function tally(held: HeldPerk, amount: f32, x: f32, y: f32): void {
  if (!isMet(held)) return;
  const def = defOf(held);
  const every = <f32>def.every;
  held.tally += amount;
  held.x = x;
  held.y = y;
  if (held.tally < every) return;
  if (isInstant(def)) {
    held.tally = every;
    return;
  }
  const gained = floor<f32>(held.tally / every);
  held.tally -= gained * every;
  held.strength = <i32>min<f32>(<f32>held.strength + gained, <f32>def.most);
  held.leftTicks = def.forTicks;
}

function waitsFor(pilot: Pilot, trigger: Trigger): bool {
  return ((pilot.build.perkTriggers >> trigger) & 1) != 0;
}

/** Something has happened at the ship; to one weapon's row, or to NONE. */
export function notify(pilot: Pilot, trigger: Trigger, weapon: i32): void {
  for (let index = 0; waitsFor(pilot, trigger) && index < pilot.build.perkCount; index++) {
    const held = pilot.build.perks[index];
    if (defOf(held).on == trigger && covers(held, weapon)) tally(held, 1, pilot.x, pilot.y);
  }
}

function isVictim(def: PerkDef, row: i32, pilot: Pilot): bool {
  if (def.victims == 0) return true;
  const enemy = horde.enemy[row];
  const reachPx = def.nearPx + <f32>enemy.radiusPx;
  const isNear = square(horde.x[row] - pilot.x) + square(horde.y[row] - pilot.y) <= square(reachPx);
  const kinds =
    (1 << (enemy.has(Tag.Boss) ? Victim.Boss : enemy.has(Tag.Elite) ? Victim.Elite : Victim.Common)) |
    (1 << (isNear ? Victim.Near : Victim.Far)) |
    (i32(enemy.burnBeats > 0) << Victim.Burning) |
    (i32(enemy.slowBeats > 0) << Victim.Slowed) |
    (i32(enemy.stunBeats > 0) << Victim.Stunned) |
    (i32(enemy.exposedBeats > 0) << Victim.Exposed);
  return (def.victims & kinds) != 0;
}

/** A weapon has hit the enemy in `row`. `triggers` has a bit for each `Trigger` that this hit is. */
export function notifyOfHit(pilot: Pilot, triggers: i32, weapon: i32, row: i32): void {
  for (let index = 0; index < pilot.build.perkCount; index++) {
    const held = pilot.build.perks[index];
    const def = defOf(held);
    const counts = ((triggers >> def.on) & 1) != 0 && covers(held, weapon) && isVictim(def, row, pilot);
    if (counts) tally(held, 1, horde.x[row], horde.y[row]);
  }
}

/** The factor for a weapon's hit on the enemy in `row`. */
export function hitTimes(pilot: Pilot, weapon: i32, row: i32): f32 {
  let times: f32 = 1;
  for (let index = 0; index < pilot.build.perkCount; index++) {
    const held = pilot.build.perks[index];
    if (applies(held, PerkEffect.HitDamage, weapon) && isVictim(defOf(held), row, pilot)) times = scaledBy(times, held);
  }
  return times;
}
