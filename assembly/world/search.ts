// The only way to find enemies. A search overwrites the one before it, so nothing may search while it walks a result.
import { NONE } from "../abi";
import { square } from "../base/maths";
import { Shot, SMALL_BODY_PX, Trait } from "./entities";
import { cellAlong } from "./grid";
import { grid, scratch } from "./scratch";
import { horde } from "./state";

const FIRST_LOOK_PX: f32 = 40;
const LOOK_GROWTH: f32 = 2.5;

export function distanceSquaredTo(row: i32, x: f32, y: f32): f32 {
  return square(horde.x[row] - x) + square(horde.y[row] - y);
}

/** Lists the living enemies whose bodies touch a circle, and returns how many there are. Read them with `found`. */
export function findTouching(x: f32, y: f32, radiusPx: f32): i32 {
  const xs = horde.x;
  const ys = horde.y;
  const enemies = horde.enemy;
  const results = scratch.found;
  const side = grid.side;
  const reachPx = radiusPx + SMALL_BODY_PX;
  const left = cellAlong(x - reachPx - grid.left, side);
  const right = cellAlong(x + reachPx - grid.left, side);
  const bottom = cellAlong(y + reachPx - grid.top, side);
  let count = 0;
  for (let line = cellAlong(y - reachPx - grid.top, side); line <= bottom; line++) {
    for (let row = grid.starts[line * side + left], end = grid.starts[line * side + right + 1]; row < end; row++) {
      const enemy = enemies[row];
      const touches = square(xs[row] - x) + square(ys[row] - y) <= square(radiusPx + <f32>enemy.radiusPx);
      // Written always and kept sometimes: in a crowd a branch here would be a coin toss.
      results[count] = row;
      count += i32(touches) & i32(!enemy.has(Trait.Dead | Trait.Heavy));
    }
  }
  for (let heavy = 0; heavy < grid.heavyCount; heavy++) {
    const row = grid.heavies[heavy];
    const touches = square(xs[row] - x) + square(ys[row] - y) <= square(radiusPx + <f32>enemies[row].radiusPx);
    if (touches && !enemies[row].has(Trait.Dead)) results[count++] = row;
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
