// The effects that happen at once, when a perk fires.
import { NO_BYTE, NONE } from "../abi";
import { addressOf, clear, copy } from "../base/memory";
import { fire } from "../combat/emitters";
import { drainHull } from "../combat/pilot-harm";
import { addBlast, hasRoomToSpare } from "../combat/secondary";
import { unleash } from "../combat/threats";
import { bible } from "../content/bible";
import { Form, PerkDef, PerkEffect, Stat } from "../generated/defs";
import { mend, slotOf } from "../loadout/build";
import { sourceOfPerk } from "../loadout/field-perks";
import { Shot } from "../world/entities";
import { luckAt } from "../world/luck";
import { covers, isThreat } from "../world/perks";
import { Build, BUILD_BYTES, HeldPerk, Pilot, PILOT_BYTES, Weapon } from "../world/pilot-records";
import { firstFlyingSeat, revive } from "../world/pilots";
import { shots, world } from "../world/state";

/** The pilot as if it stood where the perk was set off, and the weapon that it fires from there. */
const caster = changetype<Pilot>(memory.data(<i32>PILOT_BYTES, 4));
const castWeapon = changetype<Weapon>(memory.data(offsetof<Weapon>(), 4));

/** One volley of the weapon as the pilot has it, or else as it is when new. */
function cast(pilot: Pilot, held: HeldPerk, def: PerkDef): bool {
  if (def.weapon == NONE || !hasRoomToSpare()) return false;
  const slot = slotOf(pilot.build, def.weapon);
  if (slot == NONE) clear(castWeapon).row = def.weapon;
  else copy(castWeapon, pilot.build.weapons[slot]);
  castWeapon.phaseTurns = luckAt(held.x).unit();
  memory.copy(addressOf(caster), addressOf(pilot), offsetof<Pilot>() + BUILD_BYTES);
  caster.x = caster.prevX = held.x;
  caster.y = caster.prevY = held.y;

  const first = shots.count;
  if (!fire(caster, castWeapon)) return false;
  for (let index = first; index < shots.count; index++) {
    const shot = shots[index];
    shot.fromPerk = 1;
    shot.damage *= def.times;
    shot.anchorX = held.x;
    shot.anchorY = held.y;
  }
  return true;
}

/** Like a bomb's, its damage keeps up with the waves. */
function blast(pilot: Pilot, held: HeldPerk, def: PerkDef): Shot {
  const shot = addBlast(held.x, held.y, def.amount * world.hpTimes, def.radiusPx, false);
  shot.fromPerk = 1;
  shot.seat = <u8>pilot.seat;
  shot.onHit = def.onHit;
  shot.blastPx = def.radiusPx;
  shot.weapon = <u8>(def.weapon == NONE ? NO_BYTE : def.weapon);
  if (def.weapon != NONE) shot.element = <u8>bible().weapon(def.weapon).element;
  return shot;
}

function layField(pilot: Pilot, held: HeldPerk, def: PerkDef): void {
  const field = blast(pilot, held, def);
  field.form = <u8>Form.Field;
  field.lifeTicks = def.forTicks;
}

function recharge(build: Build, held: HeldPerk, def: PerkDef): void {
  for (let slot = 0; slot < build.weaponCount; slot++) {
    const weapon = build.weapons[slot];
    // A cooldown runs down by the haste in each tick.
    const sooner = weapon.cooldownTicks - <f32>def.forTicks * build.stats[Stat.Haste];
    if (covers(held, weapon.row)) weapon.cooldownTicks = max<f32>(sooner, 0);
  }
}

/** A storm crosses the whole view, so a party gets only one. With the waves off, as on a range, nothing is sent. */
function threaten(pilot: Pilot, held: HeldPerk, def: PerkDef): bool {
  if (world.wavesOff || (def.effect == PerkEffect.Storm && pilot.seat != firstFlyingSeat())) return false;
  unleash(def, sourceOfPerk(pilot, held), held.x, held.y);
  return true;
}

/** Says whether anything came of it. */
export function perform(pilot: Pilot, held: HeldPerk, def: PerkDef): bool {
  if (isThreat(def)) return threaten(pilot, held, def);
  const build = pilot.build;
  switch (def.effect) {
    case PerkEffect.Cast:
      return cast(pilot, held, def);
    case PerkEffect.Blast:
      blast(pilot, held, def);
      return true;
    case PerkEffect.Field:
      layField(pilot, held, def);
      return true;
    case PerkEffect.Mend:
      if (build.hp >= build.stats[Stat.Hull]) return false;
      mend(build, def.amount);
      return true;
    case PerkEffect.Shield:
      if (build.shield >= <f32>def.most) return false;
      build.shield = min<f32>(build.shield + def.amount, <f32>def.most);
      return true;
    case PerkEffect.Drain:
      drainHull(pilot, def.amount, sourceOfPerk(pilot, held));
      return true;
    case PerkEffect.Recharge:
      recharge(build, held, def);
      return true;
    case PerkEffect.Revive:
      if (pilot.flying) return false;
      revive(pilot);
      return true;
  }
  return unreachable();
}
