// The only way to find enemies. A search overwrites the one before it, so nothing may search while it walks a result.
import { NONE } from "../abi";
import { square } from "../base/maths";
import { Shot, SMALL_BODY_PX, Trait } from "./entities";
import { cellAlong } from "./grid";
import { scratch } from "./scratch";
import { grid, horde } from "./state";

/** With more large bodies than this, a search looks for them in the cells too, which keeps its cost local. */
const LONGEST_LIST = 64;
const FIRST_LOOK_PX: f32 = 40;
const LOOK_GROWTH: f32 = 2.5;

export function distanceSquaredTo(row: i32, x: f32, y: f32): f32 {
  return square(horde.x[row] - x) + square(horde.y[row] - y);
}

/** Appends to the `count` results the rows from `row` up to `end` that touch the circle and lack the `barred` traits. */
@inline
function addTouching(count: i32, row: i32, end: i32, x: f32, y: f32, radiusPx: f32, barred: i32): i32 {
  const xs = horde.x;
  const ys = horde.y;
  const enemies = horde.enemy;
  const results = scratch.found;
  for (; row < end; row++) {
    const enemy = enemies[row];
    const touches = square(xs[row] - x) + square(ys[row] - y) <= square(radiusPx + <f32>enemy.radiusPx);
    // Written always and kept sometimes: in a crowd a branch here would be a coin toss.
    results[count] = row;
    count += i32(touches) & i32(!enemy.has(barred));
  }
  return count;
}

/** Lists the living enemies whose bodies touch a circle, and returns how many there are. Read them with `found`. */
export function findTouching(x: f32, y: f32, radiusPx: f32): i32 {
  const listed = scratch.heavyCount <= LONGEST_LIST;
  const barred = listed ? Trait.Dead | Trait.Heavy : Trait.Dead;
  const reachPx = radiusPx + grid.slackPx + (listed ? SMALL_BODY_PX : scratch.widestBodyPx);
  const starts = scratch.starts;
  const side = grid.side;
  const left = cellAlong(x - reachPx - grid.left, side);
  const right = cellAlong(x + reachPx - grid.left, side);
  const bottom = cellAlong(y + reachPx - grid.top, side);
  let count = 0;
  for (let line = cellAlong(y - reachPx - grid.top, side); line <= bottom; line++) {
    count = addTouching(count, starts[line * side + left], starts[line * side + right + 1], x, y, radiusPx, barred);
  }
  count = addTouching(count, grid.rows, horde.rows, x, y, radiusPx, barred);
  for (let heavy = 0; listed && heavy < scratch.heavyCount; heavy++) {
    const row = scratch.heavies[heavy];
    const enemy = horde.enemy[row];
    const touches = distanceSquaredTo(row, x, y) <= square(radiusPx + <f32>enemy.radiusPx);
    if (touches && !enemy.has(Trait.Dead)) scratch.found[count++] = row;
  }
  return count;
}

export function found(index: i32): i32 {
  return scratch.found[index];
}

function nearestTouching(x: f32, y: f32, radiusPx: f32, shot: Shot): i32 {
  let nearest = NONE;
  let nearestSquared = f32.MAX_VALUE;
  for (let index = 0, count = findTouching(x, y, radiusPx); index < count; index++) {
    const distanceSquared = distanceSquaredTo(found(index), x, y);
    if (distanceSquared >= nearestSquared || shot.remembers(horde.enemy[found(index)].handle)) continue;
    nearest = found(index);
    nearestSquared = distanceSquared;
  }
  return nearest;
}

/**
 * The row of the nearest enemy that touches a circle and that the shot has not just hit, or NONE. It looks close by
 * first, so that a wide range costs little in a crowd.
 */
export function findNearest(x: f32, y: f32, rangePx: f32, shot: Shot): i32 {
  for (let radiusPx = FIRST_LOOK_PX; radiusPx < rangePx; radiusPx *= LOOK_GROWTH) {
    const nearest = nearestTouching(x, y, radiusPx, shot);
    if (nearest != NONE) return nearest;
  }
  return nearestTouching(x, y, rangePx, shot);
}
