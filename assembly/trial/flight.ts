// One flight on the range, and what is measured in it.
import { Fault, MAX_PILOTS, NONE, Ruleset, Status, Table, TICKS_PER_SECOND, TrialLeg } from "../abi";
import { Several } from "../base/columns";
import { clamp } from "../base/maths";
import { clear } from "../base/memory";
import { hurt } from "../combat/pilot-harm";
import { Stat } from "../generated/defs";
import { levelOf } from "../loadout/thresholds";
import { currentWave } from "../modes/mode";
import { followWave } from "../modes/pressure";
import { runPerks } from "../perks/run";
import { Card, Input, TrialInfo } from "../records";
import { tick } from "../tick";
import { sourceOf } from "../world/chronicle";
import { Build, Pilot } from "../world/pilot-records";
import { allDamageDealt, pilotAt, world, worldRandom } from "../world/state";
import { hullShareAt, isHitDue, HULL_CYCLE_TICKS, steerCourse } from "./course";
import { openRange, tidyRange } from "./range";
import { Subject } from "./subject";
import { Arrivals, crowdSize, holdBoss, holdCrowd, usualHit } from "./targets";

/** Toughness counts the healing of this long a fight. */
const FIGHT_S: f64 = 30;
/** So that no hit is fatal, even at the course's lowest hull and with every price that makes hits worse. */
const HEAVIEST_HIT_SHARE: f32 = 0.04;
/** A ship that nothing gets through to still has a finite toughness. */
const LEAST_SHARE_TAKEN: f64 = 0.05;
const FATAL_DAMAGE: f32 = 1e18;
const MOST_SPARE_LIVES = 8;
/** Damage counts for less over this share of a flight at either end, so it matters little which volley came last. */
const TAPER_SHARE: f64 = 0.1;
/** The dead are replaced, and the damage is added up, once in this many ticks. */
const ROUND_TICKS = 20;

/** A flight's length is the work allowed over the work of a tick, which is counted in enemies steered. */
const CROWD_WORK = 2600000;
const BOSS_WORK = 850000;
const WORK_PER_TICK = 30;
const WORK_PER_WEAPON = 12;
const WORK_PER_MOD = 14;
/** The hits that a mod adds also set off reactions. */
const WORK_PER_REACTING_MOD = 28;
const WORK_PER_EVOLUTION = 110;
const WORK_PER_PERK = 12;
const LEAST_HULL_CYCLES = 2;
const MOST_HULL_CYCLES = 30;

@unmanaged
class Flight {
  /** Each round's damage times its weight, and the sum of the weights. */
  weighted: f64;
  weights: f64;
  dealtBefore: f64;
  /** What the ship's hull and shield were at the start; what was aimed at them, taken off them, and given back. */
  reserve: f64;
  aimed: f64;
  taken: f64;
  healed: f64;
  healedByKills: f64;
  leg: i32;
  boss: i32;
  ticks: i32;
}

const flight = changetype<Flight>(memory.data(offsetof<Flight>(), 8));
const arrivals = changetype<Arrivals>(memory.data(offsetof<Arrivals>(), 4));
const inputs = changetype<Several<Input>>(memory.data(MAX_PILOTS * offsetof<Input>(), 4));
const info = changetype<TrialInfo>(memory.data(offsetof<TrialInfo>(), 4));

/**
 * A small build hits seldom, so it needs a long flight for a steady figure, and its ticks are cheap. The length goes by
 * the build without the card, so that both sides of a trial fly the same course.
 */
function flightTicks(leg: TrialLeg, build: Build): i32 {
  const workPerMod = world.ruleset == Ruleset.Reactions ? WORK_PER_REACTING_MOD : WORK_PER_MOD;
  let work = WORK_PER_TICK + WORK_PER_PERK * build.perkCount + (leg == TrialLeg.Crowd ? crowdSize(currentWave()) : 0);
  for (let slot = 0; slot < build.weaponCount; slot++) {
    const weapon = build.weapons[slot];
    work += WORK_PER_WEAPON + workPerMod * levelOf(weapon) + (weapon.evolved ? WORK_PER_EVOLUTION : 0);
  }
  const ticks = (leg == TrialLeg.Crowd ? CROWD_WORK : BOSS_WORK) / work;
  return clamp<i32>(ticks / HULL_CYCLE_TICKS, LEAST_HULL_CYCLES, MOST_HULL_CYCLES) * HULL_CYCLE_TICKS;
}

function reserveOf(ship: Pilot): f64 {
  return <f64>ship.build.hp + <f64>ship.build.shield;
}

export function beginFlight(subject: Subject, card: Card | null, leg: TrialLeg, seed: u32): Fault {
  const fault = openRange(subject, card, seed);
  if (fault != Fault.None) return fault;
  clear(flight).leg = leg;
  flight.boss = subject.boss == NONE ? currentWave().share(0).enemy : subject.boss;
  flight.ticks = flightTicks(leg, subject.pilot.build);
  flight.reserve = reserveOf(pilotAt(0));
  arrivals.bearing = worldRandom.unit();
  arrivals.depth = worldRandom.unit();
  return Fault.None;
}

/** Only these hits land. Those of the crowd would come by luck, and too seldom to average out. */
function hitShip(ship: Pilot, damage: f32): void {
  world.invulnerable = 0;
  world.damageTimes = 1;
  hurt(ship, damage, sourceOf(Table.Enemy, 0));
  world.invulnerable = 1;
  followWave();
}

function takeHit(ship: Pilot): void {
  const damage = min<f32>(max<f32>(usualHit(currentWave()), 1), ship.build.stats[Stat.Hull] * HEAVIEST_HIT_SHARE);
  const before = reserveOf(ship);
  hitShip(ship, damage);
  flight.aimed += <f64>damage;
  flight.taken += before - reserveOf(ship);
}

function weighDamage(): void {
  const dealt = allDamageDealt();
  const fromEnd = <f64>min<i32>(world.tick, flight.ticks - world.tick) / <f64>flight.ticks;
  const weight = min<f64>(fromEnd / TAPER_SHARE, 1);
  flight.weighted += (dealt - flight.dealtBefore) * weight;
  flight.weights += weight;
  flight.dealtBefore = dealt;
}

/** Shoots the ship down until it stays down, and counts the hull that it comes back with. */
function countSpareLives(ship: Pilot): void {
  for (let life = 0; life < MOST_SPARE_LIVES; life++) {
    ship.graceTicks = 0;
    hitShip(ship, FATAL_DAMAGE);
    if (ship.flying) return;
    runPerks();
    if (!ship.flying) return;
    flight.reserve += reserveOf(ship);
  }
}

function countHealing(ship: Pilot, gained: f64, hasKilled: bool): void {
  const repaired = <f64>ship.build.stats[Stat.Regen] / <f64>TICKS_PER_SECOND;
  const byKills = hasKilled ? max<f64>(gained - repaired, 0) : 0;
  flight.healedByKills += byKills;
  flight.healed += gained - byKills;
}

function flyOneTick(ship: Pilot): void {
  if (flight.leg == TrialLeg.Boss) holdBoss(flight.boss, ship);
  else if (world.tick % ROUND_TICKS == 0) holdCrowd(currentWave(), ship, arrivals);
  ship.build.hp = max<f32>(ship.build.stats[Stat.Hull] * hullShareAt(world.tick), 1);
  if (isHitDue(world.tick)) takeHit(ship);
  steerCourse(world.tick, inputs[0]);
  const before = reserveOf(ship);
  const killsBefore = world.kills;
  tick(inputs);
  countHealing(ship, reserveOf(ship) - before, world.kills > killsBefore);
  // A build that harms itself may have gone down.
  world.outcome = Status.Running;
  tidyRange();
  if (world.tick % ROUND_TICKS == 0) weighDamage();
  if (world.tick == flight.ticks) countSpareLives(ship);
}

/** The range replaces its dead far faster than a wave does, so only this share of its kills could heal in the run. */
function shareOfKillsInRun(): f64 {
  const wave = currentWave();
  if (wave.spawnsPerTick == 0) return 1;
  return min<f64>((<f64>wave.spawnsPerTick * <f64>world.tick) / <f64>max<i32>(world.kills, 1), 1);
}

function toughness(): f64 {
  const healedInFlight = flight.healed + flight.healedByKills * shareOfKillsInRun();
  const healed = (healedInFlight / <f64>world.tick) * <f64>TICKS_PER_SECOND * FIGHT_S;
  const shareTaken = flight.aimed > 0 ? flight.taken / flight.aimed : 1;
  return max<f64>(flight.reserve + healed, 0) / max<f64>(shareTaken, LEAST_SHARE_TAKEN);
}

export function fly(ticks: i32): TrialInfo {
  for (let left = min<i32>(ticks, flight.ticks - world.tick); left > 0; left--) flyOneTick(pilotAt(0));
  clear(info).ticksLeft = flight.ticks - world.tick;
  if (info.ticksLeft > 0) return info;
  info.damagePerSecond = <f32>((flight.weighted / flight.weights) * <f64>(TICKS_PER_SECOND / ROUND_TICKS));
  info.toughness = <f32>toughness();
  return info;
}
