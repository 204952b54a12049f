// The only way to find enemies. A search overwrites the one before it, so nothing may search while it walks a result.
import { NONE } from "../abi";
import { square } from "../base/maths";
import { Shot, SMALL_BODY_PX, Tag } from "./entities";
import { cellAlong } from "./grid";
import { scratch } from "./scratch";
import { listNear } from "./search-kernel";
import { grid, horde } from "./state";

/** With more large bodies than this, a search looks for them in the cells too, which keeps its cost local. */
const LONGEST_LIST = 64;
/** Setting out on a search costs about as much as weighing this many rows. */
const ROWS_PER_SEARCH = 2;
const FIRST_LOOK_PX: f32 = 40;
const LOOK_GROWTH: f32 = 2.5;

export function distanceSquaredTo(row: i32, x: f32, y: f32): f32 {
  return square(horde.x[row] - x) + square(horde.y[row] - y);
}

/** Keeps those of the results whose bodies touch the circle, and that have none of the `barred` tags. */
function keepTouching(count: i32, x: f32, y: f32, radiusPx: f32, barred: i32): i32 {
  const xs = horde.x;
  const ys = horde.y;
  const enemies = horde.enemy;
  const results = scratch.found;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const row = results[index];
    const enemy = enemies[row];
    const touches = square(xs[row] - x) + square(ys[row] - y) <= square(radiusPx + <f32>enemy.radiusPx);
    results[kept] = row;
    kept += i32(touches) & i32(!enemy.has(barred));
  }
  return kept;
}

/** The list is in the order of the rows, so those in the lines of cells near the circle are one stretch of it. */
function addHeavies(count: i32, x: f32, y: f32, radiusPx: f32): i32 {
  const heavies = scratch.heavies;
  const reachPx = radiusPx + scratch.widestBodyPx + grid.slackPx;
  const firstRow = scratch.starts[cellAlong(y - reachPx - grid.top, grid.side) * grid.side];
  const endRow = scratch.starts[(cellAlong(y + reachPx - grid.top, grid.side) + 1) * grid.side];
  let heavy = 0;
  for (let left = scratch.heavyCount; left > 1; left -= left >> 1) {
    heavy += (left >> 1) & -i32(heavies[heavy + (left >> 1)] <= firstRow);
  }
  for (; heavy < scratch.heavyCount && heavies[heavy] < endRow; heavy++) {
    const enemy = horde.enemy[heavies[heavy]];
    const touches = distanceSquaredTo(heavies[heavy], x, y) <= square(radiusPx + <f32>enemy.radiusPx);
    if (touches && !enemy.has(Tag.Dead)) scratch.found[count++] = heavies[heavy];
  }
  return count;
}

/** Lists the living enemies whose bodies touch a circle, and returns how many there are. Read them with `found`. */
export function findTouching(x: f32, y: f32, radiusPx: f32): i32 {
  const usesList = scratch.heavyCount <= LONGEST_LIST;
  const near = listNear(x, y, radiusPx + (usesList ? SMALL_BODY_PX : scratch.widestBodyPx));
  scratch.searchWork += ROWS_PER_SEARCH + near;
  const count = keepTouching(near, x, y, radiusPx, usesList ? Tag.Dead | Tag.Heavy : Tag.Dead);
  return usesList && scratch.heavyCount > 0 ? addHeavies(count, x, y, radiusPx) : count;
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
