// A stable counting sort of the horde by grid cell. It is what builds the grid: afterwards the enemies of a run of
// cells are a run of rows.
import { Trait } from "./entities";
import { centreGrid } from "./grid";
import { grid, scratch } from "./scratch";
import { accumulate, findCells, gatherRows } from "./sort-kernels";
import { horde } from "./state";

/** Leaves in `grid.starts[cell + shift]` the number of rows in `cell` and all cells before it. */
function countCells(rows: i32, shift: i32): void {
  const starts = grid.starts;
  const cells = scratch.cells;
  const length = grid.side * grid.side + 4;
  starts.clear(length);
  for (let row = 0; row < rows; row++) starts[cells[row] + shift] += 1;
  accumulate(starts, length);
}

function listHeavies(): void {
  const enemies = horde.enemy;
  const heavies = grid.heavies;
  let count = 0;
  for (let row = 0, rows = horde.count; row < rows; row++) {
    if (enemies[row].has(Trait.Heavy)) heavies[count++] = row;
  }
  grid.heavyCount = count;
}

/** Moves every enemy to its next position, drops the dead, and rebuilds the grid. */
export function sortHorde(): void {
  const rows = horde.count;
  const cells = scratch.cells;
  const starts = grid.starts;
  const lastRow = horde.lastRow;

  centreGrid();
  findCells(scratch.nextX, scratch.nextY, rows);
  // The dead go to a cell after the last, which puts them past the end.
  for (let death = 0; death < scratch.deathCount; death++) cells[scratch.deaths[death]] = grid.side * grid.side;

  // With a shift of 2, `starts[cell + 1]` is where the cell begins. Handing out its rows advances that to where the
  // cell ends, which is where the next one begins: just what the grid wants there.
  countCells(rows, 2);
  for (let row = 0; row < rows; row++) {
    const cursor = cells[row] + 1;
    const sortedRow = starts[cursor];
    starts[cursor] = sortedRow + 1;
    lastRow[sortedRow] = row;
  }

  horde.lastX.copyFrom(horde.x, rows);
  horde.lastY.copyFrom(horde.y, rows);
  scratch.unsorted.copyFrom(horde.enemy, rows);
  horde.count = rows - scratch.deathCount;
  scratch.deathCount = 0;
  gatherRows(horde.count);
  listHeavies();
  scratch.pushX.clear(horde.count);
  scratch.pushY.clear(horde.count);
}

/** Rebuilds the grid over a horde that is already sorted, as one in a snapshot is. */
export function rebuildGrid(): void {
  centreGrid();
  findCells(horde.x, horde.y, horde.count);
  countCells(horde.count, 1);
  listHeavies();
  scratch.pushX.clear(horde.count);
  scratch.pushY.clear(horde.count);
}
