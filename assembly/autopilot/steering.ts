// The built-in pilot's stick. It weighs a ring of headings by what a player could see: what would hit the ship if it
// flew that way for a moment, and what it would get nearer to. It has no memory, and changes nothing.
import { INPUT_MAX, MAX_PILOTS, NONE, Objective } from "../abi";
import { cosine, lengthOf, sine, square } from "../base/maths";
import { bible, rules } from "../content/bible";
import { Loot, Pattern, Stat } from "../generated/defs";
import { aimTurns } from "../combat/attacks";
import { currentStage } from "../modes/mode";
import { beaconRadiusPx, hasBeacon } from "../modes/objectives";
import { Input } from "../records";
import { Pickup, Tag } from "../world/entities";
import { Pilot } from "../world/pilot-records";
import { speedOf } from "../world/pilots";
import { findTouching, found } from "../world/search";
import { hazards, horde, pickups, pilotAt, progress, world } from "../world/state";
import { compass } from "./compass";
import { avoidTerrain, fearBeams, wantSite } from "./field";

/** A thumb moves a stick about five times a second. Without this limit it would dodge as no player can. */
const THUMB_TICKS = 12;
/** How far it sees enemies, and how near it lets them come before it minds. */
const SIGHT_PX: f32 = 300;
const WARY_PX: f32 = 150;
/** With nothing to collect, it closes in until its nearest enemy is this near, so that short weapons have work. */
const ENGAGE_PX: f32 = 130;
const ENGAGE_APPEAL: f32 = 0.5;
const LOOT_APPEAL: f32 = 1.6;
const BEACON_APPEAL: f32 = 2.5;
const RESCUE_APPEAL: f32 = 3;
/** A small liking for the present heading keeps it from dithering. */
const STEADY_APPEAL: f32 = 0.25;

function fearEnemy(pilot: Pilot, row: i32): void {
  const enemy = horde.enemy[row];
  const def = bible().enemy(enemy.kind);
  const dx = horde.x[row] - pilot.x;
  const dy = horde.y[row] - pilot.y;
  const bodyPx = <f32>enemy.radiusPx;
  if (enemy.has(Tag.Winding)) {
    const attack = def.attack(enemy.attack);
    if (attack.pattern == Pattern.Detonate) compass.fear(dx, dy, 0, 0, attack.radiusPx, attack.power);
    if (attack.pattern == Pattern.Charge || attack.pattern == Pattern.Fan) {
      compass.fearLine(dx, dy, cosine(aimTurns(enemy)), sine(aimTurns(enemy)), bodyPx, def.touchDamage);
    }
  }
  if (!enemy.has(Tag.Charging) && square(dx) + square(dy) > square(WARY_PX + bodyPx)) return;
  const closing = enemy.pacePx / lengthOf(dx, dy);
  compass.fear(dx, dy, enemy.driftXPx - dx * closing, enemy.driftYPx - dy * closing, bodyPx, def.touchDamage);
}

/** Returns the row of the nearest enemy in sight if it is too far off to engage, or else NONE. */
function fearEnemies(pilot: Pilot): i32 {
  let nearest = NONE;
  let nearestPx = f32.MAX_VALUE;
  for (let index = 0, count = findTouching(pilot.x, pilot.y, SIGHT_PX); index < count; index++) {
    const row = found(index);
    fearEnemy(pilot, row);
    const gapPx = lengthOf(horde.x[row] - pilot.x, horde.y[row] - pilot.y) - <f32>horde.enemy[row].radiusPx;
    if (gapPx >= nearestPx) continue;
    nearest = row;
    nearestPx = gapPx;
  }
  return nearestPx > ENGAGE_PX ? nearest : NONE;
}

function fearHazards(pilot: Pilot): void {
  for (let index = 0; index < hazards.count; index++) {
    const hazard = hazards[index];
    const dx = hazard.x - pilot.x;
    const dy = hazard.y - pilot.y;
    if (square(dx) + square(dy) > square(SIGHT_PX)) continue;
    compass.fear(dx, dy, hazard.stepX, hazard.stepY, hazard.radiusPx, hazard.damage);
  }
}

function appealOf(pickup: Pickup, pilot: Pilot): f32 {
  if (pickup.loot == Loot.Repair) return 12 * (1 - pilot.build.hp / pilot.build.stats[Stat.Hull]);
  return pickup.loot == Loot.Gem || pickup.loot == Loot.Gold ? sqrt<f32>(<f32>pickup.worth) : 6;
}

/** Heads for the one pickup that offers the most for its distance. Says whether there was one. */
function wantLoot(pilot: Pilot): bool {
  let best = NONE;
  let bestAppeal: f32 = 0;
  for (let index = 0; index < pickups.count; index++) {
    const pickup = pickups[index];
    const distanceSquared = square(pickup.x - pilot.x) + square(pickup.y - pilot.y);
    if (pickup.seat != NONE || distanceSquared > square(rules().viewRadiusPx)) continue;
    const appeal = appealOf(pickup, pilot) / (distanceSquared + square(rules().magnetPx));
    if (appeal <= bestAppeal) continue;
    best = index;
    bestAppeal = appeal;
  }
  if (best != NONE) compass.want(pickups[best].x - pilot.x, pickups[best].y - pilot.y, LOOT_APPEAL);
  return best != NONE;
}

function wantBeacon(pilot: Pilot): void {
  const stage = currentStage();
  if (!hasBeacon(stage)) return;
  const dx = progress.beaconX - pilot.x;
  const dy = progress.beaconY - pilot.y;
  // Inside a ring to hold, the pull fades towards its middle.
  const pull: f32 =
    stage.objective == Objective.Hold ? square(min<f32>(lengthOf(dx, dy) / beaconRadiusPx(stage), 1)) : 1;
  compass.want(dx, dy, BEACON_APPEAL * pull);
}

function wantRescue(pilot: Pilot): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const other = pilotAt(seat);
    if (other.seated && !other.flying) compass.want(other.x - pilot.x, other.y - pilot.y, RESCUE_APPEAL);
  }
}

export function steerAutopilot(pilot: Pilot, input: Input, seeksSites: bool, everyTicks: i32): void {
  input.x = pilot.stickX;
  input.y = pilot.stickY;
  const isCommitted = (pilot.stickX | pilot.stickY) != 0 && pilot.stickHeldTicks < THUMB_TICKS;
  if (isCommitted || !pilot.flying || world.tick % everyTicks != 0) return;
  compass.reset(speedOf(pilot), rules().pilotRadiusPx);
  const distant = fearEnemies(pilot);
  fearHazards(pilot);
  fearBeams(pilot);
  avoidTerrain(pilot);
  if (seeksSites) wantSite(pilot);
  if (!wantLoot(pilot) && distant != NONE) {
    compass.want(horde.x[distant] - pilot.x, horde.y[distant] - pilot.y, ENGAGE_APPEAL);
  }
  wantBeacon(pilot);
  wantRescue(pilot);
  compass.want(pilot.headingX, pilot.headingY, STEADY_APPEAL);
  const turns = compass.bestTurns();
  input.x = <i32>nearest<f32>(cosine(turns) * <f32>INPUT_MAX);
  input.y = <i32>nearest<f32>(sine(turns) * <f32>INPUT_MAX);
}
