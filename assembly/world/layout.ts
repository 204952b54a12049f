// Gives every pool and scratch column its place. This is all the allocation that a run ever does.
import { MAX_PILOTS, OPEN_SITES, Section, WEAPON_SLOTS } from "../abi";
import { Arena } from "../base/columns";
import { addressOf, clear, reserve, STATE_PTR } from "../base/memory";
import { Pool, Pooled } from "../base/pool";
import { Frame, FrameEnemy, FrameSprite } from "../records";
import { widestViewPx } from "./camera";
import { Enemy, Horde } from "./entities";
import { gridSideFor, mostStrays } from "./grid";
import { Scratch, scratch } from "./scratch";
import { FIXED_STATE_END, horde, inSnapshot, visitPools } from "./state";

/** How many enemies' wind-ups a frame can show at once. */
export const WARNING_CAPACITY = 1024;
/** And how many bodies of the terrain, and traits. */
export const BODY_CAPACITY = 1024;
export const TRAIT_CAPACITY = 64;
/** Besides one for each row of a pool. The 1 is the beacon. */
const OTHER_SPRITES =
  MAX_PILOTS * (1 + WEAPON_SLOTS) + 1 + OPEN_SITES + WARNING_CAPACITY + BODY_CAPACITY + TRAIT_CAPACITY;
const FIXED_STATE_BYTES: usize = FIXED_STATE_END - STATE_PTR;

const arena = changetype<Arena>(memory.data(offsetof<Arena>(), 4));

@unmanaged
class PoolPlacer {
  /** Where the records that get the places begin. */
  state: usize;
  rows: i32;

  visit<T extends Pooled>(pool: Pool<T>, _section: Section, capacity: i32): void {
    inSnapshot(this.state, pool).place(arena, capacity);
    this.rows += capacity;
  }
}

const placer = changetype<PoolPlacer>(memory.data(offsetof<PoolPlacer>(), 4));

/** These take the places of a layout that is only being measured. */
const MEASURED_STATE = memory.data(<i32>FIXED_STATE_BYTES, 16);
const measuredScratch = changetype<Scratch>(memory.data(offsetof<Scratch>(), 4));

function layOutHorde(columns: Horde, capacity: i32): void {
  const rows = capacity + mostStrays(capacity);
  columns.capacity = capacity;
  columns.rowCapacity = rows;
  columns.x = arena.column<f32>(rows);
  columns.y = arena.column<f32>(rows);
  columns.enemy = arena.records<Enemy>(rows);
  columns.stepX = arena.column<f32>(rows);
  columns.stepY = arena.column<f32>(rows);
  columns.lastRow = arena.column<i32>(rows);
  columns.lastX = arena.column<f32>(rows);
  columns.lastY = arena.column<f32>(rows);
}

function layOutState(state: usize, enemyCapacity: i32): void {
  clear(placer).state = state;
  visitPools(placer);
  layOutHorde(inSnapshot(state, horde), enemyCapacity);
}

export function widestGridSide(soloViewRadiusPx: f32): i32 {
  return gridSideFor(widestViewPx(soloViewRadiusPx));
}

function layOutScratch(work: Scratch, rows: i32, side: i32): void {
  work.starts = arena.column<i32>(side * side + 4);
  work.heavies = arena.column<i32>(rows);
  work.deaths = arena.column<i32>(rows);
  work.found = arena.column<i32>(rows);
  work.cells = arena.column<i32>(rows);
  work.unsortedX = arena.column<f32>(rows);
  work.unsortedY = arena.column<f32>(rows);
  work.unsorted = arena.records<Enemy>(rows);
  const spritesBytes = <usize>(placer.rows + OTHER_SPRITES) * offsetof<FrameSprite>();
  work.frame = arena.bytes(offsetof<Frame>() + spritesBytes + <usize>rows * offsetof<FrameEnemy>());
}

/** Writes the places into `state` and `work`, and nothing else from `limit` on. Returns where the run's memory ends. */
function layOutRun(state: usize, work: Scratch, limit: usize, enemyCapacity: i32, soloViewRadiusPx: f32): usize {
  arena.end = FIXED_STATE_END;
  arena.limit = limit;
  layOutState(state, enemyCapacity);
  clear(work).stateEnd = arena.end;
  layOutScratch(work, inSnapshot(state, horde).rowCapacity, widestGridSide(soloViewRadiusPx));
  work.end = arena.end;
  return arena.end;
}

function endOfRun(enemyCapacity: i32, soloViewRadiusPx: f32): usize {
  return layOutRun(MEASURED_STATE, measuredScratch, 0, enemyCapacity, soloViewRadiusPx);
}

/** Makes sure that `layOut` will have its memory, without touching the run in hand. */
export function reserveRun(enemyCapacity: i32, soloViewRadiusPx: f32): bool {
  return reserve(endOfRun(enemyCapacity, soloViewRadiusPx));
}

export function wipeRun(enemyCapacity: i32, soloViewRadiusPx: f32): void {
  memory.fill(STATE_PTR, 0, endOfRun(enemyCapacity, soloViewRadiusPx) - STATE_PTR);
}

/** Gives a run that is under way an empty horde of another size. Its rows come after the pools', which stay as they are. */
export function layOutNewHorde(enemyCapacity: i32, soloViewRadiusPx: f32): void {
  const begin = addressOf(horde.x);
  memory.fill(begin, 0, endOfRun(enemyCapacity, soloViewRadiusPx) - begin);
  horde.count = horde.rows = 0;
  layOut(enemyCapacity, soloViewRadiusPx);
}

/** Points a snapshot's pools at its own rows, so that they can be checked where they lie. Says whether they fill it. */
export function layOutSnapshot(snapshot: usize, length: usize, enemyCapacity: i32): bool {
  arena.end = snapshot + FIXED_STATE_BYTES;
  arena.limit = snapshot + length;
  layOutState(snapshot, enemyCapacity);
  return arena.end == arena.limit;
}

/** Leaves every count and row as it is, so that a restore can run it over a snapshot instead of trusting its pointers. */
export function layOut(enemyCapacity: i32, soloViewRadiusPx: f32): void {
  layOutRun(STATE_PTR, scratch, usize.MAX_VALUE, enemyCapacity, soloViewRadiusPx);
}
