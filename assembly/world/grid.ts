// Which cell a point is in. Points outside the grid count as in its nearest inner cell. Clamping never moves two
// points further apart, so whatever is within a cell's width of a point is still in the nine cells around it.
import { LEASH_VIEWS } from "./camera";
import { grid, world } from "./state";

/** Wider than the distance at which two small bodies touch. */
const CELL_PX: f32 = 25;
export const CELLS_PER_PX: f32 = 1 / CELL_PX;

export function gridSideFor(viewRadiusPx: f32): i32 {
  return 2 * <i32>(viewRadiusPx * LEASH_VIEWS * CELLS_PER_PX) + 6;
}

/** Searches try every arrival since the last sort one by one. With this many, it is cheaper to sort again. */
export function mostStrays(capacity: i32): i32 {
  return 32 + (capacity >> 7);
}

export function centreGrid(): void {
  grid.side = gridSideFor(world.viewRadiusPx);
  const halfPx = <f32>(grid.side >> 1) * CELL_PX;
  // On whole cells, so that a moving camera does not reshuffle a resting horde.
  grid.left = floor<f32>(world.cameraX * CELLS_PER_PX) * CELL_PX - halfPx;
  grid.top = floor<f32>(world.cameraY * CELLS_PER_PX) * CELL_PX - halfPx;
}

/** The column or line of cells that lies this far from the grid's corner. */
export function cellAlong(offsetPx: f32, side: i32): i32 {
  const cell = <i32>(offsetPx * CELLS_PER_PX);
  return min<i32>(max<i32>(cell, 1), side - 2);
}
