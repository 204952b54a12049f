// The three wide steps of the sort, each with its scalar twin.
import { Column } from "../base/columns";
import { addressOf } from "../base/memory";
import { Tag } from "./entities";
import { cellAlong, CELLS_PER_PX } from "./grid";
import { scratch } from "./scratch";
import { grid, horde } from "./state";

/** Fills `scratch.cells` with the cell of each position. */
export function findCells(xs: Column<f32>, ys: Column<f32>, count: i32): void {
  if (ASC_FEATURE_SIMD) findCellsSimd(xs, ys, count);
  else findCellsScalar(xs, ys, count);
}

function findCellsScalar(xs: Column<f32>, ys: Column<f32>, count: i32): void {
  const cells = scratch.cells;
  const left = grid.left;
  const top = grid.top;
  const side = grid.side;
  for (let row = 0; row < count; row++) {
    cells[row] = cellAlong(ys[row] - top, side) * side + cellAlong(xs[row] - left, side);
  }
}

/** One row in each lane. Clamping before the conversion gives the same cell as clamping after it. */
function findCellsSimd(xs: Column<f32>, ys: Column<f32>, count: i32): void {
  const cells = scratch.cells;
  const left = f32x4.splat(grid.left);
  const top = f32x4.splat(grid.top);
  const side = f32x4.splat(<f32>grid.side);
  const scale = f32x4.splat(CELLS_PER_PX);
  const first = f32x4.splat(1);
  const last = f32x4.splat(<f32>(grid.side - 2));
  for (let row = 0; row < count; row += 4) {
    const across = f32x4.mul(f32x4.sub(v128.load(xs.address(row)), left), scale);
    const down = f32x4.mul(f32x4.sub(v128.load(ys.address(row)), top), scale);
    const column = f32x4.trunc(f32x4.pmin(f32x4.pmax(across, first), last));
    const line = f32x4.trunc(f32x4.pmin(f32x4.pmax(down, first), last));
    v128.store(cells.address(row), i32x4.trunc_sat_f32x4_s(f32x4.add(f32x4.mul(line, side), column)));
  }
}

/** Replaces each number with the sum of itself and all before it. */
export function accumulate(numbers: Column<i32>, count: i32): void {
  if (ASC_FEATURE_SIMD) accumulateSimd(numbers, count);
  else accumulateScalar(numbers, count);
}

function accumulateScalar(numbers: Column<i32>, count: i32): void {
  for (let row = 0, sum = 0; row < count; row++) {
    sum += numbers[row];
    numbers[row] = sum;
  }
}

/** Two shifted additions sum the four lanes in place. The carry is kept apart, so that it waits on one addition only. */
function accumulateSimd(numbers: Column<i32>, count: i32): void {
  const zero = i32x4.splat(0);
  let carry = zero;
  for (let row = 0; row < count; row += 4) {
    const singles = v128.load(numbers.address(row));
    const pairs = i32x4.add(singles, i32x4.shuffle(zero, singles, 3, 4, 5, 6));
    const sums = i32x4.add(pairs, i32x4.shuffle(zero, pairs, 2, 3, 4, 5));
    v128.store(numbers.address(row), i32x4.add(sums, carry));
    carry = i32x4.add(carry, i32x4.shuffle(sums, sums, 3, 3, 3, 3));
  }
}

/** Fills each row of the horde from the row that `horde.lastRow` names, and lists the large bodies on the way. */
export function gatherRows(count: i32): void {
  const lastRow = horde.lastRow;
  const xs = horde.x;
  const ys = horde.y;
  const enemies = horde.enemy;
  const unsortedX = scratch.unsortedX;
  const unsortedY = scratch.unsortedY;
  const unsorted = scratch.unsorted;
  scratch.heavyCount = 0;
  for (let row = 0; row < count; row++) {
    const from = lastRow[row];
    xs[row] = unsortedX[from];
    ys[row] = unsortedY[from];
    const source = addressOf(unsorted[from]);
    const target = addressOf(enemies[row]);
    if (ASC_FEATURE_SIMD) {
      v128.store(target, v128.load(source));
      v128.store(target, v128.load(source, 16), 16);
    } else {
      store<u64>(target, load<u64>(source));
      store<u64>(target, load<u64>(source, 8), 8);
      store<u64>(target, load<u64>(source, 16), 16);
      store<u64>(target, load<u64>(source, 24), 24);
    }
    if (unsorted[from].has(Tag.Heavy)) scratch.heavies[scratch.heavyCount++] = row;
  }
}
