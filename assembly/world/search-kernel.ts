// The first, wide half of a search: the rows whose centres are near a point. It reads nothing but positions.
import { square } from "../base/maths";
import { cellAlong } from "./grid";
import { scratch } from "./scratch";
import { grid, horde } from "./state";

/** For each mask of four lanes, the lanes that are set in it, packed to the front. */
// prettier-ignore
const PACKED_LANES = memory.data<i32>([
  0, 0, 0, 0,  0, 0, 0, 0,  1, 0, 0, 0,  0, 1, 0, 0,
  2, 0, 0, 0,  0, 2, 0, 0,  1, 2, 0, 0,  0, 1, 2, 0,
  3, 0, 0, 0,  0, 3, 0, 0,  1, 3, 0, 0,  0, 1, 3, 0,
  2, 3, 0, 0,  0, 2, 3, 0,  1, 2, 3, 0,  0, 1, 2, 3,
], 16);

/** Starting on a line of cells costs about as much as trying this many rows. */
const ROWS_PER_LINE = 8;

/**
 * Fills `scratch.found`, and returns how many there are. It tries the arrivals that are in no cell yet, and then a span
 * of rows for each line of cells. Where the horde is thin, one span covers all those lines: the rows between come in the
 * same order, and are too far off to be kept. Each row is written always and kept sometimes: a branch would be a coin toss.
 */
export function listNear(x: f32, y: f32, rangePx: f32): i32 {
  const xs = horde.x;
  const ys = horde.y;
  const results = scratch.found;
  const side = grid.side;
  const reachPx = rangePx + grid.slackPx;
  const left = cellAlong(x - reachPx - grid.left, side);
  const top = cellAlong(y - reachPx - grid.top, side);
  const linesBelow = cellAlong(y + reachPx - grid.top, side) - top;
  const lineCells = cellAlong(x + reachPx - grid.left, side) + 1 - left;
  const allCells = linesBelow * side + lineCells;
  let cell = top * side + left;
  const isThin = scratch.starts[cell + allCells] - scratch.starts[cell] <= ROWS_PER_LINE * (linesBelow + 1);
  const width = isThin ? allCells : lineCells;
  const lastCell = isThin ? cell : cell + linesBelow * side;
  let count = 0;
  for (let row = grid.rows, end = horde.rows; ; cell += side) {
    if (ASC_FEATURE_SIMD) {
      for (; row < end; row += 4) {
        const dx = f32x4.sub(v128.load(xs.address(row)), f32x4.splat(x));
        const dy = f32x4.sub(v128.load(ys.address(row)), f32x4.splat(y));
        const isNear = f32x4.le(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), f32x4.splat(square(rangePx)));
        const lanes = i32x4.bitmask(isNear) & ((1 << min<i32>(end - row, 4)) - 1);
        v128.store(results.address(count), i32x4.add(v128.load(PACKED_LANES + 16 * lanes), i32x4.splat(row)));
        count += popcnt<i32>(lanes);
      }
    } else {
      for (; row < end; row++) {
        results[count] = row;
        count += i32(square(xs[row] - x) + square(ys[row] - y) <= square(rangePx));
      }
    }
    if (cell > lastCell) break;
    row = scratch.starts[cell];
    end = scratch.starts[cell + width];
  }
  return count;
}
