// Working memory. Nothing here is state: it is either rebuilt from the state after a restore, or empty between ticks.
import { Column, Records } from "../base/columns";
import { Enemy } from "./entities";

@unmanaged
export class Scratch {
  /** Where the state ends, and where all of the run's memory does. */
  stateEnd: usize;
  end: usize;
  frame: usize;

  /** The horde's rows `starts[cell]` up to `starts[cell + 1]` are in that cell of the grid. */
  starts: Column<i32>;
  /** The rows of the enemies that are too large for the cells, and the largest radius of any enemy. */
  heavies: Column<i32>;
  heavyCount: i32;
  widestBodyPx: f32;
  /** Set by an arrival that searches could not find without a sort. */
  needsSort: bool;

  /** The rows of those who have died since the last sort. Those from `firstFreshDeath` on died in this tick. */
  deaths: Column<i32>;
  deathCount: i32;
  firstFreshDeath: i32;
  /** No row before this one is free for an arrival. */
  firstVacantRow: i32;
  /** The result of the last search. */
  found: Column<i32>;
  /** What searches have cost, in rows weighed. Only a trial reads it, and only by how much a tick has raised it. */
  searchWork: u32;

  /** Each row's cell, for the steering and the sort. In between, the rows whose beat it is. */
  cells: Column<i32>;
  unsortedX: Column<f32>;
  unsortedY: Column<f32>;
  unsorted: Records<Enemy>;
}

export const scratch = changetype<Scratch>(memory.data(offsetof<Scratch>(), 4));
