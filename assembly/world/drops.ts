// Putting pickups into their pool, which never loses XP or gold however full it is.
import { NONE } from "../abi";
import { square } from "../base/maths";
import { Loot } from "../generated/defs";
import { Pickup } from "./entities";
import { pickups, world } from "./state";
import { clearSpot } from "./terrain";

/** The pool is oldest first, so a pickup's neighbours in the pool tend to be its neighbours in space. */
const MERGE_WINDOW = 24;
const MERGE_RANGE_PX: f32 = 120;
/** With less room than this the pool is crowded: gems and coins merge where they can. */
const CROWDED_ROOM = 96;
const MOST_WORTH = 1 << 30;
/** A pickup rests at least this far from the terrain, where any ship can touch it. */
const BERTH_PX: f32 = 12;

function merges(loot: i32): bool {
  return loot == Loot.Gem || loot == Loot.Gold;
}

function canTake(pickup: Pickup, loot: i32, worth: i32): bool {
  return pickup.loot == loot && !pickup.spent && pickup.worth <= MOST_WORTH - worth;
}

/** Adds the worth to the newest of the last `rows` pickups that is in range and can take it. Says whether one was. */
function mergeIntoRecent(loot: i32, worth: i32, x: f32, y: f32, rows: i32, rangePx: f32): bool {
  for (let index = pickups.count - 1, last = max<i32>(pickups.count - rows, 0); index >= last; index--) {
    const other = pickups[index];
    if (square(other.x - x) + square(other.y - y) > square(rangePx) || !canTake(other, loot, worth)) continue;
    other.worth += worth;
    return true;
  }
  return false;
}

/** Merges a pickup into the nearest of those after it, up to row `end`, if one can take it. */
function foldIntoLater(index: i32, end: i32): void {
  const old = pickups[index];
  let nearest = NONE;
  let nearestSquared: f32 = Infinity;
  for (let later = index + 1; later < min<i32>(end, pickups.count); later++) {
    const distanceSquared = square(pickups[later].x - old.x) + square(pickups[later].y - old.y);
    if (distanceSquared >= nearestSquared || !canTake(pickups[later], old.loot, old.worth)) continue;
    nearest = later;
    nearestSquared = distanceSquared;
  }
  if (nearest == NONE) return;
  pickups[nearest].worth += old.worth;
  old.spent = 1;
}

/** Gives up the oldest pickup that can be spared, to make room for the only gem or the only coin. */
function evictOne(): void {
  for (let index = 0; index < pickups.count && pickups.room == 0; index++) {
    if (!merges(pickups[index].loot)) pickups[index].spent = 1;
    else foldIntoLater(index, pickups.count);
    if (pickups[index].spent) pickups.sweep();
  }
}

export function putToRest(pickup: Pickup, x: f32, y: f32): void {
  const spot = clearSpot(x, y, BERTH_PX);
  pickup.x = pickup.prevX = spot.x;
  pickup.y = pickup.prevY = spot.y;
  pickup.seat = NONE;
}

/** Gems and coins always can. */
export function canDrop(loot: i32): bool {
  return merges(loot) || pickups.room > 0;
}

export function drop(loot: i32, worth: i32, x: f32, y: f32): void {
  if (merges(loot) && pickups.room < CROWDED_ROOM) {
    if (pickups.room > 0 && mergeIntoRecent(loot, worth, x, y, MERGE_WINDOW, MERGE_RANGE_PX)) return;
    // With no room left, any row at any distance will do.
    if (pickups.room == 0 && mergeIntoRecent(loot, worth, x, y, pickups.count, Infinity)) return;
    evictOne();
  }
  if (pickups.room == 0) return;
  const pickup = pickups.add();
  pickup.loot = loot;
  pickup.worth = worth;
  putToRest(pickup, x, y);
}

/** Keeps room for what drops near the pilots now, by folding old gems and coins into their neighbours. Says whether any had to be. */
export function thinPickups(): bool {
  const excess = CROWDED_ROOM - pickups.room;
  // Every other row, starting somewhere new in the older half, so that the worth does not all roll into one heap.
  const first = (world.tick * MERGE_WINDOW) % (pickups.capacity >> 1);
  for (let index = first; index < first + 2 * excess; index += 2) {
    if (!isResting(pickups[index])) continue;
    if (merges(pickups[index].loot)) foldIntoLater(index, index + MERGE_WINDOW);
    else pickups[index].spent = i32(isFarBehind(pickups[index]));
  }
  return excess > 0;
}

function isResting(pickup: Pickup): bool {
  return !pickup.spent && pickup.seat == NONE;
}

function isFarBehind(pickup: Pickup): bool {
  return square(pickup.x - world.cameraX) + square(pickup.y - world.cameraY) > square(2 * world.viewRadiusPx);
}
