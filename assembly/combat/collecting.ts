// Pickups flying to ships, and what they do when they arrive.
import { EventType, MAX_PILOTS, NONE } from "../abi";
import { lengthOf, square } from "../base/maths";
import { rules } from "../content/bible";
import { Loot, Stat, Trigger } from "../generated/defs";
import { earnGold, repair } from "../loadout/build";
import { earnXp } from "../loadout/experience";
import { notify } from "../loadout/triggers";
import { putToRest, thinPickups } from "../world/drops";
import { Pickup } from "../world/entities";
import { Pilot } from "../world/pilot-records";
import { emitAt } from "../world/pilots";
import { pickups, pilotAt, world } from "../world/state";
import { addBlast } from "./secondary";

/** It backs off for a moment before it flies in, which shows that it has been caught. */
const FIRST_SPEED_PX_PER_TICK: f32 = -2;
const ACCELERATION_PX_PER_TICK: f32 = 0.55;
const TOP_SPEED_PX_PER_TICK: f32 = 40;

function attract(pickup: Pickup, seat: i32): void {
  pickup.seat = seat;
  pickup.speedPxPerTick = FIRST_SPEED_PX_PER_TICK;
}

/** Sends it to a pilot, if it is a resting gem or coin. */
export function attractLoose(pickup: Pickup, seat: i32): void {
  if (pickup.seat == NONE && (pickup.loot == Loot.Gem || pickup.loot == Loot.Gold)) attract(pickup, seat);
}

export function attractAll(seat: i32): void {
  for (let index = 0; index < pickups.count; index++) attractLoose(pickups[index], seat);
}

function collect(pickup: Pickup, pilot: Pilot): void {
  const worth = <f32>pickup.worth;
  pickup.spent = 1;
  emitAt(pilot, EventType.Collect, pickup.loot, worth);
  switch (pickup.loot) {
    case Loot.Gem:
      world.gemsCollected++;
      notify(pilot, Trigger.Gem, NONE);
      earnXp(pilot, worth * pilot.build.stats[Stat.Insight] * world.xpTimes);
      break;
    case Loot.Gold:
      return earnGold(pilot.build, worth);
    case Loot.Repair:
      return repair(pilot.build, worth);
    case Loot.Magnet:
      return attractAll(pilot.seat);
    case Loot.Bomb:
      addBlast(pilot.x, pilot.y, worth * world.hpTimes, rules().viewRadiusPx, true).quiet = true;
      emitAt(pilot, EventType.Bomb, 0, rules().viewRadiusPx);
      break;
  }
}

/** Takes in every gem at once. */
export function collectAllGems(pilot: Pilot): void {
  for (let index = 0; index < pickups.count; index++)
    if (pickups[index].loot == Loot.Gem) collect(pickups[index], pilot);
  pickups.sweep();
}

function fly(pickup: Pickup): void {
  const pilot = pilotAt(pickup.seat);
  pickup.prevX = pickup.x;
  pickup.prevY = pickup.y;
  if (!pilot.flying) return putToRest(pickup, pickup.x, pickup.y);
  pickup.speedPxPerTick = min<f32>(pickup.speedPxPerTick + ACCELERATION_PX_PER_TICK, TOP_SPEED_PX_PER_TICK);
  const distancePx = lengthOf(pilot.x - pickup.x, pilot.y - pickup.y);
  if (distancePx <= rules().pilotRadiusPx + max<f32>(pickup.speedPxPerTick, 0)) return collect(pickup, pilot);
  pickup.x += ((pilot.x - pickup.x) * pickup.speedPxPerTick) / distancePx;
  pickup.y += ((pilot.y - pickup.y) * pickup.speedPxPerTick) / distancePx;
}

function reachOf(pilot: Pilot): f32 {
  return rules().magnetPx * pilot.build.stats[Stat.Magnet];
}

/** No pilot's magnet reaches further than this from the camera. */
function furthestReachPx(): f32 {
  let furthestPx: f32 = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.flying) continue;
    const offsetPx = lengthOf(pilot.x - world.cameraX, pilot.y - world.cameraY);
    furthestPx = max<f32>(furthestPx, offsetPx + abs<f32>(reachOf(pilot)) + 1);
  }
  return furthestPx;
}

/** The seat that looks first changes with every tick, so that none is favoured. */
function offerToMagnets(pickup: Pickup): void {
  for (let turn = 0; turn < MAX_PILOTS && pickup.seat == NONE; turn++) {
    const pilot = pilotAt((turn + world.tick) % MAX_PILOTS);
    const distanceSquared = square(pickup.x - pilot.x) + square(pickup.y - pilot.y);
    if (pilot.flying && distanceSquared <= square(reachOf(pilot))) attract(pickup, pilot.seat);
  }
}

/** Hundreds lie still and far off, and cost one comparison each. */
export function updatePickups(): void {
  const nearSquared = square(furthestReachPx());
  const x = world.cameraX;
  const y = world.cameraY;
  let spent = 0;
  for (let index = 0, count = pickups.count; index < count; index++) {
    const pickup = pickups[index];
    if (square(pickup.x - x) + square(pickup.y - y) <= nearSquared) offerToMagnets(pickup);
    if (pickup.seat == NONE) continue;
    fly(pickup);
    spent |= pickup.spent;
  }
  if (thinPickups() || spent) pickups.sweep();
}
