// Working memory. Nothing here is state: it is either rebuilt from the state after a restore, or empty between ticks.
import { Column, Records } from "../base/columns";
import { Enemy } from "./entities";

/** Square cells around the camera, row by row, with an empty ring of cells around them. */
@unmanaged
class Grid {
  /** The corner of cell 0. */
  left: f32;
  top: f32;
  /** Cells along each side, the ring included. */
  side: i32;
  /** The horde's rows `starts[cell]` up to `starts[cell + 1]` are in `cell`. */
  starts: Column<i32>;
  /** The rows of the enemies that are too large for the cells. */
  heavies: Column<i32>;
  heavyCount: i32;
}

@unmanaged
class Scratch {
  /** Where the state ends, and where all of the run's memory does. */
  stateEnd: usize;
  end: usize;
  frame: usize;

  /** What knocks and shoves have added to each row's move in this tick. */
  pushX: Column<f32>;
  pushY: Column<f32>;
  /** Where each row is going. The grid stays true to `horde.x` and `horde.y` until the sort takes these over. */
  nextX: Column<f32>;
  nextY: Column<f32>;

  /** The death queue: rows killed in this tick. */
  deaths: Column<i32>;
  deathCount: i32;
  /** The result of the last search. */
  found: Column<i32>;

  /** Each row's cell, for the move and the sort. In between, the rows whose beat it is. */
  cells: Column<i32>;
  unsorted: Records<Enemy>;
}

export const grid = changetype<Grid>(memory.data(offsetof<Grid>(), 4));
export const scratch = changetype<Scratch>(memory.data(offsetof<Scratch>(), 4));
