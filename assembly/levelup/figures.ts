// All that decides how a weapon fights, read from the code that fires it. A number that its parts never look at, such as
// the duration of a pulse, is 0 here. So two profiles differ exactly when the fights would.
import { Figure, TICKS_PER_SECOND } from "../abi";
import { Numbers, Several } from "../base/columns";
import { addressOf, clear, same } from "../base/memory";
import { Emitter, Form, Motion, OnHit, Stat } from "../generated/defs";
import { needsTarget, prepareVolley, template, volley } from "../loadout/volley";
import { FigureChange } from "../records";
import { Pilot, Weapon } from "../world/pilot-records";

export const FIGURE_COUNT: i32 = Figure.Speed + 1;
/** A bit for each motion that reads the range, and for each that never reads the speed. */
const RANGED_MOTIONS = (1 << Motion.Homing) | (1 << Motion.Rebound) | (1 << Motion.Tow) | (1 << Motion.Swing);
const UNDRIVEN_MOTIONS = (1 << Motion.Still) | (1 << Motion.Attached) | (1 << Motion.Track);

/** Its figures come first, in the order of `Figure`. */
@unmanaged
class Profile {
  damage: f32;
  cooldownS: f32;
  count: f32;
  pierce: f32;
  jumps: f32;
  sizePx: f32;
  blastPx: f32;
  orbitPx: f32;
  reachPx: f32;
  rangePx: f32;
  durationS: f32;
  speedPxPerS: f32;

  emitter: i32;
  motion: i32;
  form: i32;
  onHit: i32;
  element: i32;
  spreadTurns: f32;
  /** A meteor does not last: it takes this long to land. */
  fallTicks: i32;

  get figures(): Numbers<f32> {
    return changetype<Numbers<f32>>(addressOf(this));
  }
}

/** It does its harm in the tick in which it is fired, and is gone. */
function hitsAtOnce(): bool {
  return template.form == Form.Pulse || template.form == Form.Chain;
}

/** It hits one enemy at a time until its pierce runs out, or fires shots that do. */
function hitsOneByOne(): bool {
  const form = template.form;
  return form == Form.Bolt || form == Form.Missile || form == Form.Shard || form == Form.Turret;
}

/** It is a chain, or casts them. */
function jumps(): bool {
  return template.form == Form.Chain || template.form == Form.Coil;
}

/** A chain and a turret have a size only to be drawn. */
function usesSize(): bool {
  return !jumps() && template.form != Form.Turret;
}

function movesByOneOf(motions: i32): bool {
  return ((motions >> template.motion) & 1) != 0;
}

function usesRange(): bool {
  return needsTarget() || movesByOneOf(RANGED_MOTIONS) || template.form == Form.Beam || template.form == Form.Turret;
}

function usesSpeed(): bool {
  return !hitsAtOnce() && !movesByOneOf(UNDRIVEN_MOTIONS);
}

/** `blastPx` serves as three lengths. */
function measureBlast(profile: Profile): void {
  if (template.form == Form.Mine || template.onHit & (OnHit.Explode | OnHit.Pool)) profile.blastPx = template.blastPx;
  if (template.motion == Motion.Orbit || template.motion == Motion.Spiral) profile.orbitPx = template.blastPx;
  if (jumps() || template.onHit & OnHit.Arc) profile.reachPx = template.blastPx;
}

function measureParts(profile: Profile): void {
  profile.emitter = volley.emitter;
  profile.motion = template.motion;
  profile.form = template.form;
  profile.onHit = profile.pierce > 0 ? template.onHit : template.onHit & ~OnHit.Bounce;
  profile.element = template.element;
  if (volley.emitter == Emitter.Aimed && volley.count > 1) profile.spreadTurns = volley.spreadTurns;
}

function measure(profile: Profile, pilot: Pilot, weapon: Weapon): void {
  const ticksPerSecond = <f32>TICKS_PER_SECOND;
  prepareVolley(pilot, weapon);
  clear(profile);
  profile.damage = template.damage;
  profile.cooldownS =
    max<f32>(volley.cooldownTicks / max<f32>(pilot.build.stats[Stat.Haste], 1e-3), 1) / ticksPerSecond;
  profile.count = <f32>volley.count;
  if (hitsOneByOne()) profile.pierce = <f32>template.pierce;
  if (jumps()) profile.jumps = <f32>template.pierce;
  if (usesSize()) profile.sizePx = template.radiusPx;
  if (usesRange()) profile.rangePx = template.rangePx;
  if (template.form == Form.Meteor) profile.fallTicks = template.lifeTicks;
  else if (!hitsAtOnce()) profile.durationS = <f32>template.lifeTicks / ticksPerSecond;
  if (usesSpeed()) profile.speedPxPerS = template.speedPxPerTick * ticksPerSecond;
  measureBlast(profile);
  measureParts(profile);
}

const profileBefore = changetype<Profile>(memory.data(offsetof<Profile>(), 4));
const profileAfter = changetype<Profile>(memory.data(offsetof<Profile>(), 4));

/** Bit n is set when the weapon in slot n is new, or would fight otherwise. */
export function slotsChanged(before: Pilot, after: Pilot): i32 {
  let slots = 0;
  for (let slot = 0; slot < after.build.weaponCount; slot++) {
    measureSlot(before, after, slot);
    if (!same(profileBefore, profileAfter)) slots |= 1 << slot;
  }
  return slots;
}

const newWeapon = changetype<Weapon>(memory.data(offsetof<Weapon>(), 4));

/** Whether a weapon that is not held would fight otherwise, as a perk casts it. */
export function castDiffers(before: Pilot, after: Pilot, row: i32): bool {
  clear(newWeapon).row = row;
  measure(profileBefore, before, newWeapon);
  measure(profileAfter, after, newWeapon);
  return !same(profileBefore, profileAfter);
}

function measureSlot(before: Pilot, after: Pilot, slot: i32): void {
  if (slot < before.build.weaponCount) measure(profileBefore, before, before.build.weapons[slot]);
  else clear(profileBefore);
  measure(profileAfter, after, after.build.weapons[slot]);
}

/** Returns how many it listed. A figure that the weapon has no more use for is not one that changes. */
export function listFigures(before: Pilot, after: Pilot, list: Several<FigureChange>): i32 {
  let count = 0;
  for (let slot = 0; slot < after.build.weaponCount; slot++) {
    measureSlot(before, after, slot);
    for (let figure = 0; figure < FIGURE_COUNT; figure++) {
      const becomes = profileAfter.figures[figure];
      if (becomes == 0 || becomes == profileBefore.figures[figure]) continue;
      const change = list[count++];
      change.weapon = after.build.weapons[slot].row;
      change.figure = figure;
      change.before = profileBefore.figures[figure];
      change.after = becomes;
    }
  }
  return count;
}

const SPREADS = OnHit.Explode | OnHit.Shatter | OnHit.Arc | OnHit.Pool | OnHit.Rupture;

/** How far from the ship a weapon can hit. Only one that keeps to the ship has a limit. */
export function furthestHitPx(pilot: Pilot, weapon: Weapon): f32 {
  prepareVolley(pilot, weapon);
  const form = template.form;
  const isRound = form == Form.Pulse || form == Form.Field || form == Form.Blade || form == Form.Disc;
  if (!isRound || template.onHit & SPREADS) return Infinity;
  if (template.motion == Motion.Orbit) return template.blastPx + template.radiusPx;
  return template.motion == Motion.Attached ? template.radiusPx : Infinity;
}
