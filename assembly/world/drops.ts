// Putting pickups into their pool, which never loses XP or gold however full it is.
import { NONE } from "../abi";
import { square } from "../base/maths";
import { Loot } from "../generated/defs";
import { Pickup } from "./entities";
import { pickups, world } from "./state";

/** The pool is oldest first, so a pickup's neighbours in the pool tend to be its neighbours in space. */
const MERGE_WINDOW = 24;
const MERGE_RANGE_PX: f32 = 120;
/** With less room than this the pool is crowded: gems and coins merge where they can. */
const CROWDED_ROOM = 96;
const MOST_WORTH = 1 << 30;

function merges(loot: i32): bool {
  return loot == Loot.Gem || loot == Loot.Gold;
}

/** The nearest pickup among the rows `begin` up to `end` that can take this worth, or NONE. */
function nearestToMerge(loot: i32, worth: i32, x: f32, y: f32, begin: i32, end: i32, rangePx: f32): i32 {
  let nearest = NONE;
  let nearestSquared = square(rangePx);
  for (let index = max<i32>(begin, 0); index < min<i32>(end, pickups.count); index++) {
    const other = pickups[index];
    const distanceSquared = square(other.x - x) + square(other.y - y);
    if (distanceSquared >= nearestSquared || other.spent || other.loot != loot) continue;
    if (other.worth > MOST_WORTH - worth) continue;
    nearest = index;
    nearestSquared = distanceSquared;
  }
  return nearest;
}

function mergeIntoRecent(loot: i32, worth: i32, x: f32, y: f32): bool {
  let into = nearestToMerge(loot, worth, x, y, pickups.count - MERGE_WINDOW, pickups.count, MERGE_RANGE_PX);
  // With no room left, any row and any distance will do.
  if (into == NONE && pickups.room == 0) into = nearestToMerge(loot, worth, x, y, 0, pickups.count, Infinity);
  if (into != NONE) pickups[into].worth += worth;
  return into != NONE;
}

/** Gives up the oldest pickup that can be spared, to make room for the only gem or the only coin. */
function evictOne(): void {
  for (let index = 0; index < pickups.count && pickups.room == 0; index++) {
    if (!merges(pickups[index].loot)) pickups[index].spent = 1;
    else foldIntoLater(index, pickups.count);
    if (pickups[index].spent) pickups.sweep();
  }
}

function foldIntoLater(index: i32, end: i32): void {
  const old = pickups[index];
  const into = nearestToMerge(old.loot, old.worth, old.x, old.y, index + 1, end, Infinity);
  if (into == NONE) return;
  pickups[into].worth += old.worth;
  old.spent = 1;
}

export function drop(loot: i32, worth: i32, x: f32, y: f32): void {
  if (pickups.room < CROWDED_ROOM && merges(loot) && mergeIntoRecent(loot, worth, x, y)) return;
  if (pickups.room == 0 && merges(loot)) evictOne();
  if (pickups.room == 0) return;
  const pickup = pickups.add();
  pickup.loot = loot;
  pickup.worth = worth;
  pickup.x = pickup.prevX = x;
  pickup.y = pickup.prevY = y;
  pickup.seat = NONE;
}

/** Keeps room for what drops near the pilots now, by folding old gems and coins into their neighbours. */
export function thinPickups(): void {
  const excess = CROWDED_ROOM - pickups.room;
  // Every other row, starting somewhere new in the older half, so that the worth does not all roll into one heap.
  const first = (world.tick * MERGE_WINDOW) % (pickups.capacity >> 1);
  for (let index = first; index < first + 2 * excess; index += 2) {
    if (!isResting(pickups[index])) continue;
    if (merges(pickups[index].loot)) foldIntoLater(index, index + MERGE_WINDOW);
    else pickups[index].spent = i32(isFarBehind(pickups[index]));
  }
}

function isResting(pickup: Pickup): bool {
  return !pickup.spent && pickup.seat == NONE;
}

function isFarBehind(pickup: Pickup): bool {
  return square(pickup.x - world.cameraX) + square(pickup.y - world.cameraY) > square(2 * world.viewRadiusPx);
}
