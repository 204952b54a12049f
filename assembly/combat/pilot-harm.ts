// Harm to pilots: touching enemies, and their bullets, mines and shells.
import { EventFlag, EventType, MAX_PILOTS, NONE, Table, TICKS_PER_SECOND } from "../abi";
import { square } from "../base/maths";
import { bible, rules } from "../content/bible";
import { OnHit, PerkEffect, Stat, Trigger } from "../generated/defs";
import { repair } from "../loadout/build";
import { notify } from "../loadout/triggers";
import { isSteeringTick } from "../world/cadence";
import { noteHarm, sourceOf, tableOfSource } from "../world/chronicle";
import { Enemy, Hazard, Tag, Threat } from "../world/entities";
import { emit } from "../world/events";
import { shoveFrom } from "../world/horde";
import { shipTimes } from "../world/perks";
import { Pilot } from "../world/pilot-records";
import { emitAt, nearestSeat } from "../world/pilots";
import { findTouching, found } from "../world/search";
import { chronicle, hazards, horde, pilotAt, world } from "../world/state";
import { addBlast } from "./secondary";

/** A ship keeps small enemies at its rim: near enough to hurt it, but never on top of it. */
const HULL_SHOVE_PX: f32 = 12;

export function powerOf(enemy: Enemy, damage: f32): f32 {
  return enemy.has(Tag.Elite) ? damage * rules().eliteDamageTimes : damage;
}

export function sourceOfEnemy(enemy: Enemy): i32 {
  return sourceOf(Table.Enemy, enemy.kind);
}

function retaliate(pilot: Pilot): void {
  const damage = pilot.build.stats[Stat.Retaliate] * pilot.build.stats[Stat.Damage];
  if (damage > 0) addBlast(pilot.x, pilot.y, damage, rules().retaliatePx, true).onHit = OnHit.Knock;
}

export function hurt(pilot: Pilot, rawDamage: f32, source: i32): void {
  if (rawDamage <= 0 || world.invulnerable || pilot.invulnerableTicks > 0 || pilot.graceTicks > 0) return;
  const build = pilot.build;
  const damage =
    rawDamage * world.damageTimes * max<f32>(1 - build.stats[Stat.Armor], 0) * shipTimes(build, PerkEffect.Harm);
  const absorbed = min<f32>(damage, build.shield);
  build.shield -= absorbed;
  build.hp = max<f32>(build.hp - (damage - absorbed), 0);
  pilot.graceTicks = rules().hurtGraceTicks;
  emitAt(pilot, EventType.PilotHurt, 0, damage).flags = <u8>(absorbed == damage ? EventFlag.Absorbed : 0);
  pilot.wasHurt = 1;
  chronicle.lastHurtTick = world.tick;
  noteHarm(source, damage, !pilot.flying);
  notify(pilot, pilot.flying ? Trigger.Hurt : Trigger.Down, NONE);
  if (pilot.flying) retaliate(pilot);
  else emitAt(pilot, EventType.PilotDown);
}

/** It is no hit: nothing wards it off, no perk counts it, and it never takes the last point. Returns what it took. */
export function drainHull(pilot: Pilot, amount: f32, source: i32): f32 {
  const lost = min<f32>(amount, pilot.build.hp - 1);
  // A range is invulnerable only to keep luck out of it.
  if (lost <= 0 || (world.invulnerable && !world.onRange)) return 0;
  pilot.build.hp -= lost;
  noteHarm(source, lost, false);
  return lost;
}

export function blastPilots(source: i32, enemyKind: i32, x: f32, y: f32, radiusPx: f32, damage: f32): void {
  emit(EventType.EnemyBlast, enemyKind, x, y, radiusPx);
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (pilot.flying && square(pilot.x - x) + square(pilot.y - y) <= square(radiusPx)) hurt(pilot, damage, source);
  }
}

/** Of the enemies that touch a ship at once, only the worst counts. */
function touch(pilot: Pilot): void {
  let worst: f32 = 0;
  let source = 0;
  for (let index = 0, count = findTouching(pilot.x, pilot.y, rules().pilotRadiusPx); index < count; index++) {
    const enemy = horde.enemy[found(index)];
    const damage = powerOf(enemy, bible().enemy(enemy.kind).touchDamage);
    if (damage <= worst) continue;
    worst = damage;
    source = sourceOfEnemy(enemy);
  }
  hurt(pilot, worst, source);
}

/** A map's own shells take no side. */
function land(shell: Hazard): void {
  blastPilots(shell.source, shell.enemyKind, shell.x, shell.y, shell.radiusPx, shell.damage);
  if (tableOfSource(shell.source) != Table.Map) return;
  addBlast(shell.x, shell.y, shell.damage * world.hpTimes, shell.radiusPx, false).quiet = true;
}

function updateHazard(hazard: Hazard): void {
  if (++hazard.ageTicks <= 0) return;
  hazard.x += hazard.stepX;
  hazard.y += hazard.stepY;
  hazard.spent = i32(hazard.ageTicks >= hazard.lifeTicks);
  if (hazard.threat == Threat.Shell) {
    if (hazard.spent) land(hazard);
    return;
  }
  if (hazard.threat == Threat.Mine && hazard.ageTicks < rules().mineArmingTicks) return;
  const seat = nearestSeat(hazard.x, hazard.y, hazard.radiusPx + rules().pilotRadiusPx);
  if (seat == NONE) return;
  hurt(pilotAt(seat), hazard.damage, hazard.source);
  hazard.spent = 1;
}

export function harmPilots(): void {
  for (let index = 0; index < hazards.count; index++) updateHazard(hazards[index]);
  hazards.sweep();
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.flying) continue;
    touch(pilot);
    if (isSteeringTick()) shoveFrom(pilot.x, pilot.y, HULL_SHOVE_PX);
    repair(pilot.build, pilot.build.stats[Stat.Regen] / <f32>TICKS_PER_SECOND);
  }
}

/** At the end of the tick, so that n ticks of invulnerability cover all of n ticks. */
export function runDownProtection(): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    pilot.invulnerableTicks = max<i32>(pilot.invulnerableTicks - 1, 0);
    pilot.graceTicks = max<i32>(pilot.graceTicks - 1, 0);
  }
}
