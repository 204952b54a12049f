// Relics, links, ships' rules, maps' hazards and the depths' rules are all made of perks that a pilot holds: a trigger, a
// condition or counter, and an effect. `traits.ts` runs those that an elite holds.
//
// Nothing can run away, for three reasons. What happens in a tick is only counted (`loadout/triggers.ts`), so ten
// thousand kills leave a perk as due as eight do. A perk fires only here, once, and then rests. And what it fires is
// marked `fromPerk`, as is all that this causes in turn, and no perk counts that.
import { LEAST_PERK_REST_TICKS, MAX_PILOTS } from "../abi";
import { PerkDef, Trigger } from "../generated/defs";
import { isMet } from "../loadout/perks";
import { defOf, isInstant } from "../world/perks";
import { HeldPerk, Pilot } from "../world/pilot-records";
import { pilotAt } from "../world/state";
import { perform } from "./effects";
import { countOf, followCourse, sense } from "./senses";
import { signalFiring, signalGrowth } from "./signals";

function fireIfDue(pilot: Pilot, held: HeldPerk, def: PerkDef): void {
  if (held.tally < <f32>def.every || held.restTicks > 0 || (def.uses > 0 && held.firings >= def.uses)) return;
  held.tally = 0;
  held.restTicks = max<i32>(def.restTicks, LEAST_PERK_REST_TICKS);
  if (!perform(pilot, held, def)) return;
  held.firings++;
  signalFiring(pilot, held);
}

function update(pilot: Pilot, held: HeldPerk, def: PerkDef): void {
  if (held.restTicks > 0) held.restTicks--;
  if (held.leftTicks > 0 && --held.leftTicks == 0) held.strength = 0;
  sense(pilot, held, def);
  if (!isMet(held)) {
    held.tally = 0;
    held.strength = 0;
  } else if (def.on == Trigger.Always) {
    held.strength = countOf(pilot, held, def);
  }
  if (isInstant(def)) fireIfDue(pilot, held, def);
  else signalGrowth(pilot, held, def);
}

/** What it fires begins to act in the next tick. A wreck's perks wait, but for those that were waiting for that. */
export function runPerks(): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (pilot.build.perkCount == 0) continue;
    followCourse(pilot);
    for (let index = 0; index < pilot.build.perkCount; index++) {
      const held = pilot.build.perks[index];
      if (pilot.flying || defOf(held).on == Trigger.Down) update(pilot, held, defOf(held));
    }
    pilot.wasHurt = 0;
  }
}
