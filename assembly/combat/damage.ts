// Harm to enemies.
import { EventFlag, EventType, MAX_WEAPONS, NO_BYTE, Ruleset } from "../abi";
import { bible, rules } from "../content/bible";
import { Form, OnHit, PerkEffect, Stat, Trigger } from "../generated/defs";
import { mend } from "../loadout/build";
import { hitTimes, notifyOfHit } from "../loadout/triggers";
import { Enemy, Shot, Tag } from "../world/entities";
import { emit } from "../world/events";
import { markDead } from "../world/horde";
import { luckAt } from "../world/luck";
import { hasEffect } from "../world/perks";
import { Build, Pilot } from "../world/pilot-records";
import { isSeated } from "../world/pilots";
import { found, findTouching } from "../world/search";
import { damageDealt, horde, pilotAt, world } from "../world/state";
import { traitTimes } from "../world/traits";
import { touchWithElement } from "./reactions";
import { addBlast, addSecondary } from "./secondary";
import { afflict } from "./statuses";

/** Hundreds go off in a tick, and their kills show them well enough. */
const CHAIN_LINKS_PER_BURST: u32 = 8;

/** Takes hit points from a living enemy, and credits a weapon (or NO_BYTE) with those that it had. */
export function wound(row: i32, damage: f32, weapon: i32): void {
  const enemy = horde.enemy[row];
  const dealt = min<f32>(damage, enemy.hp);
  damageDealt[min<i32>(weapon, MAX_WEAPONS)] += <f64>dealt;
  enemy.hp -= dealt;
  if (enemy.hp <= 0) markDead(row);
}

/** What a shot gains against the enemies that it is made for. */
function edgeOver(enemy: Enemy, shot: Shot): f32 {
  if (!(shot.onHit & (OnHit.Rend | OnHit.Exploit))) return 1;
  const rends = (shot.onHit & OnHit.Rend) != 0 && enemy.has(Tag.Elite | Tag.Boss);
  const exploits = (shot.onHit & OnHit.Exploit) != 0 && (enemy.slowBeats | enemy.stunBeats | enemy.burnBeats) != 0;
  return (rends ? rules().rendTimes : <f32>1) * (exploits ? rules().exploitTimes : <f32>1);
}

function damageTo(row: i32, shot: Shot): f32 {
  const enemy = horde.enemy[row];
  const exposure: f32 = enemy.exposedBeats > 0 ? rules().exposeTimes : 1;
  const taken = (<f32>1 - bible().enemy(enemy.kind).armor) * traitTimes(row, PerkEffect.Harm);
  return shot.damage * edgeOver(enemy, shot) * exposure * taken;
}

/** In the Breach a kill sets off its neighbours. Each link is weaker than the last, so the harder hit burns further. */
function setOffNeighbours(row: i32, damage: f32): void {
  const blast = addBlast(horde.x[row], horde.y[row], damage * world.chainTimes, world.chainPx, false);
  blast.quiet = horde.enemy[row].handle % CHAIN_LINKS_PER_BURST != 0;
}

/** What the shooter's build adds to a hit that has landed. */
function followThrough(row: i32, shot: Shot, build: Build): void {
  const enemy = horde.enemy[row];
  if (world.ruleset == Ruleset.Reactions && shot.element != NO_BYTE) touchWithElement(row, shot, build);
  const failing = enemy.hp < enemy.maxHp * build.stats[Stat.Executioner];
  if (failing && !enemy.has(Tag.Dead | Tag.Boss)) wound(row, enemy.hp, shot.weapon);
  if (!enemy.has(Tag.Dead)) return;

  if (shot.onHit & OnHit.Leech) mend(build, rules().leechHull);
  if (shot.onHit & OnHit.Rupture) {
    addSecondary(shot, Form.Pulse, horde.x[row], horde.y[row], shot.damage * rules().splashTimes, rules().rupturePx);
  }
  if (build.stats[Stat.Volatile] > 0 && luckAt(<f32>enemy.handle).chance(build.stats[Stat.Volatile])) {
    addBlast(horde.x[row], horde.y[row], enemy.maxHp * rules().volatileTimes, rules().volatilePx, false);
  }
}

function perkTimesOn(row: i32, shot: Shot, pilot: Pilot): f32 {
  return hasEffect(pilot.build, PerkEffect.HitDamage) ? hitTimes(pilot, shot.weapon, row) : 1;
}

function tellPerks(row: i32, shot: Shot, pilot: Pilot): void {
  const isKill = horde.enemy[row].has(Tag.Dead);
  const triggers = (1 << Trigger.Hit) | (i32(shot.critical) << Trigger.Critical) | (i32(isKill) << Trigger.Kill);
  if (triggers & pilot.build.perkTriggers && !shot.fromPerk) notifyOfHit(pilot, triggers, shot.weapon, row);
}

/** One shot hits one living enemy. */
export function strike(row: i32, shot: Shot): void {
  const enemy = horde.enemy[row];
  enemy.hitTick = <u8>world.tick;
  if (enemy.has(Tag.Shielded) && shot.seat != NO_BYTE) {
    enemy.lose(Tag.Shielded);
    return;
  }
  const isOwned = isSeated(shot.seat);
  const damage = damageTo(row, shot) * (isOwned ? perkTimesOn(row, shot, pilotAt(shot.seat)) : 1);
  const event = emit(EventType.Hit, shot.weapon, horde.x[row], horde.y[row], min<f32>(damage, enemy.maxHp * 10));
  event.pilot = shot.seat;
  event.flags = <u8>(shot.critical ? EventFlag.Critical : 0);
  wound(row, damage, shot.weapon);
  if (world.chainTimes > 0 && enemy.has(Tag.Dead)) setOffNeighbours(row, shot.damage);
  if (shot.onHit != 0) afflict(row, shot);
  if (!isOwned) return;
  followThrough(row, shot, pilotAt(shot.seat).build);
  tellPerks(row, shot, pilotAt(shot.seat));
}

export function strikeAround(shot: Shot, radiusPx: f32): void {
  for (let index = 0, count = findTouching(shot.x, shot.y, radiusPx); index < count; index++)
    strike(found(index), shot);
}
