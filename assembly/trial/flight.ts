// One flight on the range, and what is measured in it.
import { Fault, MAX_PILOTS, NONE, Status, Table, TICKS_PER_SECOND, TrialLeg } from "../abi";
import { Numbers, Several } from "../base/columns";
import { clear } from "../base/memory";
import { hurt } from "../combat/pilot-harm";
import { Stat } from "../generated/defs";
import { currentWave } from "../modes/mode";
import { followWave } from "../modes/pressure";
import { runPerks } from "../perks/run";
import { Card, Input, TrialInfo, TrialPlan } from "../records";
import { tick } from "../tick";
import { sourceOf } from "../world/chronicle";
import { Pilot } from "../world/pilot-records";
import { allDamageDealt, pilotAt, world, worldRandom } from "../world/state";
import { hullShareAt, isHitDue, HULL_CYCLE_TICKS, steerCourse } from "./course";
import { hasWorkForCycle, MOST_FLIGHT_TICKS, workMeter, workOfTick } from "./length";
import { openRange, tidyRange } from "./range";
import { Subject } from "./subject";
import { Arrivals, holdBoss, holdCrowd, usualHit } from "./targets";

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

@unmanaged
class Flight {
  /** What the ship's hull and shield were at the start; what was aimed at them, taken off them, and given back. */
  reserve: f64;
  aimed: f64;
  taken: f64;
  healed: f64;
  healedByKills: f64;
  leg: i32;
  boss: i32;
  ticks: i32;
  findsOwnLength: bool;
  work: i64;
}

const flight = changetype<Flight>(memory.data(offsetof<Flight>(), 8));
/** The damage dealt by the end of each round. That of round 0 is none. */
const dealtBy = changetype<Numbers<f64>>(memory.data((MOST_FLIGHT_TICKS / ROUND_TICKS + 1) * sizeof<f64>(), 8));
const arrivals = changetype<Arrivals>(memory.data(offsetof<Arrivals>(), 4));
const inputs = changetype<Several<Input>>(memory.data(MAX_PILOTS * offsetof<Input>(), 4));
const info = changetype<TrialInfo>(memory.data(offsetof<TrialInfo>(), 4));

function reserveOf(ship: Pilot): f64 {
  return <f64>ship.build.hp + <f64>ship.build.shield;
}

export function beginFlight(subject: Subject, card: Card | null, plan: TrialPlan): Fault {
  const fault = openRange(subject, card, plan.seed);
  if (fault != Fault.None) return fault;
  clear(flight).leg = plan.leg;
  flight.boss = subject.boss == NONE ? currentWave().share(0).enemy : subject.boss;
  flight.findsOwnLength = plan.ticks == 0;
  flight.ticks = flight.findsOwnLength ? HULL_CYCLE_TICKS : plan.ticks;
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

function damagePerSecond(): f64 {
  const rounds = flight.ticks / ROUND_TICKS;
  let weighted: f64 = 0;
  let weights: f64 = 0;
  for (let round = 1; round <= rounds; round++) {
    const weight = min<f64>(<f64>min<i32>(round, rounds - round) / <f64>rounds / TAPER_SHARE, 1);
    weighted += (dealtBy[round] - dealtBy[round - 1]) * weight;
    weights += weight;
  }
  return (weighted / weights) * <f64>(TICKS_PER_SECOND / ROUND_TICKS);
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
  const meterBefore = workMeter();
  tick(inputs);
  countHealing(ship, reserveOf(ship) - before, world.kills > killsBefore);
  // A build that harms itself may have gone down.
  world.outcome = Status.Running;
  tidyRange();
  if (world.tick % ROUND_TICKS == 0) dealtBy[world.tick / ROUND_TICKS] = allDamageDealt();
  flight.work += workOfTick(meterBefore);
  if (world.tick < flight.ticks) return;
  if (flight.findsOwnLength && hasWorkForCycle(flight.leg, flight.work)) flight.ticks += HULL_CYCLE_TICKS;
  else countSpareLives(ship);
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
  for (let left = ticks; left > 0 && world.tick < flight.ticks; left--) flyOneTick(pilotAt(0));
  clear(info).ticksLeft = flight.ticks - world.tick;
  if (info.ticksLeft > 0) return info;
  info.damagePerSecond = <f32>damagePerSecond();
  info.ticks = flight.ticks;
  info.toughness = <f32>toughness();
  return info;
}
