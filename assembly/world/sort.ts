// A stable counting sort of the horde by grid cell. It is what builds the grid: afterwards the enemies of a run of
// cells are a run of rows.
import { Column } from "../base/columns";
import { isSteeringTick } from "./cadence";
import { SMALL_BODY_PX, Tag } from "./entities";
import { centreGrid, mostStrays } from "./grid";
import { scratch } from "./scratch";
import { accumulate, findCells, gatherRows } from "./sort-kernels";
import { grid, horde } from "./state";

/** Leaves in `scratch.starts[cell + shift]` the number of rows in `cell` and all cells before it. */
function countCells(rows: i32, shift: i32): void {
  const starts = scratch.starts;
  const cells = scratch.cells;
  const length = grid.side * grid.side + 4;
  starts.clear(length);
  for (let row = 0; row < rows; row++) starts[cells[row] + shift] += 1;
  accumulate(starts, length);
}

/** Leaves in `horde.lastRow` the row that each place in the new order takes. */
function orderRows(rows: i32): void {
  const cells = scratch.cells;
  const starts = scratch.starts;
  const lastRow = horde.lastRow;
  findCells(horde.x, horde.y, rows);
  // The dead go to a cell after the last, which puts them past the end. An arrival may have taken the row since.
  for (let death = 0; death < scratch.deathCount; death++) {
    const row = scratch.deaths[death];
    if (horde.enemy[row].has(Tag.Dead)) cells[row] = grid.side * grid.side;
  }

  // With a shift of 2, `starts[cell + 1]` is where the cell begins. Handing out its rows advances that to where the
  // cell ends, which is where the next one begins: just what the grid wants there.
  countCells(rows, 2);
  for (let row = 0; row < rows; row++) {
    const cursor = cells[row] + 1;
    const sortedRow = starts[cursor];
    starts[cursor] = sortedRow + 1;
    lastRow[sortedRow] = row;
  }
}

function findWidestBody(): void {
  let widestPx = <i32>SMALL_BODY_PX;
  for (let heavy = 0; heavy < scratch.heavyCount; heavy++) {
    widestPx = max<i32>(widestPx, horde.enemy[scratch.heavies[heavy]].radiusPx);
  }
  scratch.widestBodyPx = <f32>widestPx;
}

/** Drops the dead, and rebuilds the grid where the horde and the camera now are. It leaves the steps behind. */
export function sortHorde(): void {
  const rows = horde.rows;
  centreGrid();
  orderRows(rows);
  scratch.unsortedX.copyFrom(horde.x, rows);
  scratch.unsortedY.copyFrom(horde.y, rows);
  scratch.unsorted.copyFrom(horde.enemy, rows);
  horde.rows = grid.rows = horde.count;
  gatherRows(horde.rows);
  findWidestBody();
  grid.stale = 0;
  grid.slackPx = 0;
  scratch.needsSort = false;
  scratch.deathCount = scratch.firstFreshDeath = scratch.firstVacantRow = 0;
}

function reorder(column: Column<f32>, rowsBefore: i32): void {
  const before = scratch.unsortedX;
  const lastRow = horde.lastRow;
  before.copyFrom(column, rowsBefore);
  for (let row = 0, rows = horde.rows; row < rows; row++) column[row] = before[lastRow[row]];
}

/** A sort in the middle of a cycle, while the steps still count. */
export function sortWithSteps(): void {
  const rowsBefore = horde.rows;
  sortHorde();
  reorder(horde.stepX, rowsBefore);
  reorder(horde.stepY, rowsBefore);
}

/** Ends the horde's tick: with a sort if it ends a cycle, or if there are arrivals that cannot wait for one. */
export function settleHorde(): void {
  if (!isSteeringTick()) {
    sortHorde();
    horde.stepX.clear(horde.rows);
    horde.stepY.clear(horde.rows);
  } else if (scratch.needsSort || horde.rows - grid.rows >= mostStrays(horde.capacity)) {
    sortWithSteps();
  }
  scratch.firstFreshDeath = scratch.deathCount;
}

/** Rebuilds all that the last sort and the ticks since have left in scratch, for a horde from a snapshot. */
export function rebuildGrid(): void {
  findCells(grid.stale ? horde.lastX : horde.x, grid.stale ? horde.lastY : horde.y, grid.rows);
  countCells(grid.rows, 1);
  for (let row = 0; row < horde.rows; row++) {
    if (horde.enemy[row].has(Tag.Heavy)) scratch.heavies[scratch.heavyCount++] = row;
    if (horde.enemy[row].has(Tag.Dead)) scratch.deaths[scratch.deathCount++] = row;
  }
  scratch.firstFreshDeath = scratch.deathCount;
  findWidestBody();
}
