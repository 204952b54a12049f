// Gives every pool and scratch column its place. This is all the allocation that a run ever does.
import { MAX_PILOTS } from "../abi";
import { Arena } from "../base/columns";
import { reserve, STATE_PTR } from "../base/memory";
import { Frame, FrameEnemy, FrameSprite } from "../records";
import { widestViewPx } from "./camera";
import { Enemy, Hazard, Pickup, Shot, Spawn } from "./entities";
import { gridSideFor } from "./grid";
import { grid, scratch } from "./scratch";
import { FIXED_STATE_END, hazards, horde, inSnapshot, pickups, shots, spawns } from "./state";

const SHOT_CAPACITY = 1024;
const HAZARD_CAPACITY = 512;
const PICKUP_CAPACITY = 768;
const SPAWN_CAPACITY = 512;
/** How many enemies' wind-ups a frame can show at once. */
export const WARNING_CAPACITY = 1024;
const SPRITE_CAPACITY =
  MAX_PILOTS + 1 + SHOT_CAPACITY + HAZARD_CAPACITY + PICKUP_CAPACITY + SPAWN_CAPACITY + WARNING_CAPACITY;

const POOL_ROWS_BYTES: usize =
  SHOT_CAPACITY * offsetof<Shot>() +
  HAZARD_CAPACITY * offsetof<Hazard>() +
  PICKUP_CAPACITY * offsetof<Pickup>() +
  SPAWN_CAPACITY * offsetof<Spawn>();
/** Thirteen columns of four bytes, a record and its copy, and a place in the frame. */
const BYTES_PER_ENEMY: usize = 13 * 4 + 2 * offsetof<Enemy>() + offsetof<FrameEnemy>();
/** More than all the columns' headers and spare rows. */
const SLACK_BYTES: usize = 4096;

const arena = changetype<Arena>(memory.data(offsetof<Arena>(), 4));

function cellCapacity(soloViewRadiusPx: f32): i32 {
  const side = gridSideFor(widestViewPx(soloViewRadiusPx));
  return side * side + 4;
}

function endOfRun(enemyCapacity: i32, soloViewRadiusPx: f32): usize {
  const fixed = FIXED_STATE_END + POOL_ROWS_BYTES + SPRITE_CAPACITY * offsetof<FrameSprite>() + SLACK_BYTES;
  return fixed + <usize>enemyCapacity * BYTES_PER_ENEMY + <usize>cellCapacity(soloViewRadiusPx) * sizeof<i32>();
}

/** Makes sure that `layOut` will have its memory, without touching the run in hand. */
export function reserveRun(enemyCapacity: i32, soloViewRadiusPx: f32): bool {
  return reserve(endOfRun(enemyCapacity, soloViewRadiusPx));
}

export function wipeRun(enemyCapacity: i32, soloViewRadiusPx: f32): void {
  memory.fill(STATE_PTR, 0, endOfRun(enemyCapacity, soloViewRadiusPx) - STATE_PTR);
}

/** Lays out the state that begins at `at`. */
function layOutState(at: usize, limit: usize, enemyCapacity: i32): void {
  arena.end = at + FIXED_STATE_END - STATE_PTR;
  arena.limit = limit;
  inSnapshot(at, shots).place(arena, SHOT_CAPACITY);
  inSnapshot(at, hazards).place(arena, HAZARD_CAPACITY);
  inSnapshot(at, pickups).place(arena, PICKUP_CAPACITY);
  inSnapshot(at, spawns).place(arena, SPAWN_CAPACITY);
  const columns = inSnapshot(at, horde);
  columns.capacity = enemyCapacity;
  columns.x = arena.column<f32>(enemyCapacity);
  columns.y = arena.column<f32>(enemyCapacity);
  columns.enemy = arena.records<Enemy>(enemyCapacity);
  columns.lastRow = arena.column<i32>(enemyCapacity);
  columns.lastX = arena.column<f32>(enemyCapacity);
  columns.lastY = arena.column<f32>(enemyCapacity);
}

/** Points a snapshot's pools at its own rows, so that they can be checked where they lie. Says whether they fill it. */
export function layOutSnapshot(snapshot: usize, length: usize, enemyCapacity: i32): bool {
  layOutState(snapshot, snapshot + length, enemyCapacity);
  return arena.end == snapshot + length;
}

function layOutScratch(enemyCapacity: i32, soloViewRadiusPx: f32): void {
  scratch.pushX = arena.column<f32>(enemyCapacity);
  scratch.pushY = arena.column<f32>(enemyCapacity);
  scratch.nextX = arena.column<f32>(enemyCapacity);
  scratch.nextY = arena.column<f32>(enemyCapacity);
  scratch.deaths = arena.column<i32>(enemyCapacity);
  scratch.deathCount = 0;
  scratch.found = arena.column<i32>(enemyCapacity);
  scratch.cells = arena.column<i32>(enemyCapacity);
  scratch.unsorted = arena.records<Enemy>(enemyCapacity);
  grid.heavies = arena.column<i32>(enemyCapacity);
  grid.starts = arena.column<i32>(cellCapacity(soloViewRadiusPx));
  const spritesBytes = <usize>SPRITE_CAPACITY * offsetof<FrameSprite>();
  scratch.frame = arena.bytes(offsetof<Frame>() + spritesBytes + <usize>enemyCapacity * offsetof<FrameEnemy>());
}

/** Leaves every count and row as it is, so that a restore can run it over a snapshot instead of trusting its pointers. */
export function layOut(enemyCapacity: i32, soloViewRadiusPx: f32): void {
  layOutState(STATE_PTR, endOfRun(enemyCapacity, soloViewRadiusPx), enemyCapacity);
  scratch.stateEnd = arena.end;
  layOutScratch(enemyCapacity, soloViewRadiusPx);
  scratch.end = arena.end;
  assert(scratch.end <= arena.limit);
}
