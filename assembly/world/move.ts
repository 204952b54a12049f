// Moves every enemy by its step, and notes how far the grid has fallen behind.
import { Column, SPARE_ROWS } from "../base/columns";
import { grid, horde } from "./state";

/** The bits of a float without its sign. As integers they have the same order as the sizes, and compare faster. */
const SIZE_BITS = 0x7fffffff;

/** Returns the SIZE_BITS of the longest move. */
function moveScalar(places: Column<f32>, last: Column<f32>, steps: Column<f32>, rows: i32): i32 {
  let longest = 0;
  for (let row = 0; row < rows; row++) {
    const place = last[row] + steps[row];
    places[row] = place;
    longest = max<i32>(longest, reinterpret<i32>(place - last[row]) & SIZE_BITS);
  }
  return longest;
}

function moveSimd(places: Column<f32>, last: Column<f32>, steps: Column<f32>, rows: i32): i32 {
  let longest = i32x4.splat(0);
  for (let row = 0; row < rows; row += 4) {
    const before = v128.load(last.address(row));
    const after = f32x4.add(before, v128.load(steps.address(row)));
    v128.store(places.address(row), after);
    longest = i32x4.max_s(longest, f32x4.abs(f32x4.sub(after, before)));
  }
  longest = i32x4.max_s(longest, i32x4.shuffle(longest, longest, 2, 3, 0, 1));
  return max<i32>(i32x4.extract_lane(longest, 0), i32x4.extract_lane(longest, 1));
}

/** Along one axis. Returns the longest move. */
function moveAlong(places: Column<f32>, last: Column<f32>, steps: Column<f32>): f32 {
  const rows = horde.rows;
  last.copyFrom(places, rows);
  // Lanes past the last row must not move, and both builds must leave the same bytes there.
  for (let row = rows; row < rows + SPARE_ROWS; row++) places[row] = last[row] = steps[row] = 0;
  if (ASC_FEATURE_SIMD) return reinterpret<f32>(moveSimd(places, last, steps, rows));
  else return reinterpret<f32>(moveScalar(places, last, steps, rows));
}

export function moveHorde(): void {
  const acrossPx = moveAlong(horde.x, horde.lastX, horde.stepX);
  grid.slackPx = max<f32>(acrossPx, moveAlong(horde.y, horde.lastY, horde.stepY));
  grid.stale = 1;
}
