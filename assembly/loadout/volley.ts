// A weapon's figures at the moment that it fires: its definition, then its mods and evolution, then the pilot's perks and
// stats.
import { NONE } from "../abi";
import { clamp } from "../base/maths";
import { clear } from "../base/memory";
import { bible } from "../content/bible";
import { Emitter, Form, Motion, PatchDef, PerkEffect, Stat, WeaponDef } from "../generated/defs";
import { Shot } from "../world/entities";
import { perkAmount, perkOnHit, perkTimes } from "../world/perks";
import { Build, Pilot, Weapon } from "../world/pilot-records";

/** However a bible stacks its mods, a shot stays within these. */
const WIDEST_PX: f32 = 2000;
const FASTEST_PX_PER_TICK: f32 = 60;
const LONGEST_TICKS: f32 = 7200;
/** And all of a pilot's perks together do no more than these. */
const MOST_PERK_HASTE: f32 = 8;
const MOST_PERK_SHOTS: f32 = 16;
const MOST_PERK_PIERCE: f32 = 100;

@unmanaged
class Volley {
  emitter: i32;
  count: i32;
  spreadTurns: f32;
  cooldownTicks: f32;
  /** Becomes `lifeTicks` once all its factors are in. */
  durationTicks: f32;
}

export const volley = changetype<Volley>(memory.data(offsetof<Volley>(), 4));
/** What every shot of the volley is a copy of. */
export const template = changetype<Shot>(memory.data(offsetof<Shot>(), 4));

function begin(def: WeaponDef): void {
  clear(template);
  volley.emitter = def.emitter;
  volley.count = def.count;
  volley.spreadTurns = def.spreadTurns;
  volley.cooldownTicks = <f32>def.cooldownTicks;
  volley.durationTicks = <f32>def.durationTicks;
  template.element = <u8>def.element;
  template.motion = <u8>def.motion;
  template.form = <u8>def.form;
  template.onHit = def.onHit;
  template.damage = def.damage;
  template.speedPxPerTick = def.speedPxPerTick;
  template.radiusPx = def.radiusPx;
  template.rangePx = def.rangePx;
  template.blastPx = def.blastPx;
  template.pierce = def.pierce;
}

function widen(times: f32): void {
  template.radiusPx = min<f32>(template.radiusPx * times, WIDEST_PX);
  template.blastPx = min<f32>(template.blastPx * times, WIDEST_PX);
}

function applyPatch(patch: PatchDef): void {
  if (patch.emitter != NONE) volley.emitter = patch.emitter;
  if (patch.motion != NONE) template.motion = <u8>patch.motion;
  if (patch.form != NONE) template.form = <u8>patch.form;
  volley.count += patch.extraCount;
  volley.cooldownTicks *= patch.cooldownTimes;
  volley.durationTicks *= patch.durationTimes;
  template.onHit |= patch.onHit;
  template.damage *= patch.damageTimes;
  template.speedPxPerTick = min<f32>(template.speedPxPerTick * patch.speedTimes, FASTEST_PX_PER_TICK);
  template.rangePx = min<f32>(template.rangePx * patch.rangeTimes, WIDEST_PX);
  template.pierce += patch.extraPierce;
  template.blastPx *= patch.blastTimes;
  widen(patch.radiusTimes);
}

function applyPerks(build: Build, row: i32): void {
  volley.count += <i32>min<f32>(perkAmount(build, PerkEffect.Count, row), MOST_PERK_SHOTS);
  volley.cooldownTicks /= clamp<f32>(perkTimes(build, PerkEffect.Haste, row), 1 / MOST_PERK_HASTE, MOST_PERK_HASTE);
  if (template.form != Form.Meteor) volley.durationTicks *= perkTimes(build, PerkEffect.Duration, row);
  template.onHit |= perkOnHit(build, row);
  template.damage *= perkTimes(build, PerkEffect.Damage, row);
  template.pierce += <i32>min<f32>(perkAmount(build, PerkEffect.Pierce, row), MOST_PERK_PIERCE);
  widen(perkTimes(build, PerkEffect.Area, row));
}

/** Fills `volley` and `template`. */
export function prepareVolley(pilot: Pilot, weapon: Weapon): void {
  const def = bible().weapon(weapon.row);
  begin(def);
  for (let mods = weapon.mods; mods != 0; mods &= mods - 1) applyPatch(def.mod(ctz<i32>(mods)));
  if (weapon.evolved) applyPatch(weapon.evolved == 1 ? def.evolution : def.secondEvolution);
  applyPerks(pilot.build, weapon.row);

  const stats = pilot.build.stats;
  volley.count += <i32>stats[Stat.Multishot];
  // A meteor's duration is its fall, which nobody wants longer.
  if (template.form != Form.Meteor) volley.durationTicks *= stats[Stat.Duration];
  template.lifeTicks = max<i32>(1, <i32>min<f32>(volley.durationTicks, LONGEST_TICKS));
  template.damage *= stats[Stat.Damage];
  widen(stats[Stat.Area]);
  template.weapon = <u8>weapon.row;
  template.seat = <u8>pilot.seat;
  template.evolved = <u8>weapon.evolved;
}

/** Whether its shots begin on their target, so that each further one can take another. */
export function beginsOnTarget(): bool {
  return volley.emitter == Emitter.Target || volley.emitter == Emitter.Across;
}

/** Whether it matters which enemy is the target. */
export function takesAim(): bool {
  return volley.emitter == Emitter.Aimed || volley.emitter == Emitter.Line || beginsOnTarget();
}

/** Trails and orbits are there to be run into. Everything else waits for something to fire at. */
export function needsTarget(): bool {
  if (takesAim()) return true;
  return volley.emitter != Emitter.Rear && template.motion != Motion.Orbit && template.motion != Motion.Spiral;
}
