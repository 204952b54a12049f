// Turns the horde's steps aside at the terrain.
//
// A step may close on a body by half of what is left between them. It is taken twice, so both of its moves end outside
// the tangent there, and so outside the body. The speed that it loses goes along the rim, and the horde pours round.
import { NONE } from "../abi";
import { lengthOf, square } from "../base/maths";
import { MapDef } from "../generated/defs";
import { CYCLE_TICKS } from "./cadence";
import { LEASH_VIEWS } from "./camera";
import { cellAlong } from "./grid";
import { scratch } from "./scratch";
import { grid, horde, world } from "./state";
import { berthPx, Body, bodyAt, bodyOfPlot, clearSpot, currentMap, hasTerrain, plotAlong } from "./terrain";

/** Along both axes together. Only a charge, a knock or a hard shove is longer. */
const USUAL_STEP_PX: f32 = 6;

function turnAside(row: i32, body: Body, reachPx: f32): void {
  const dx = horde.x[row] - body.x;
  const dy = horde.y[row] - body.y;
  const distancePx = lengthOf(dx, dy);
  const outX = dx / distancePx;
  const outY = dy / distancePx;
  const stepX = horde.stepX[row];
  const stepY = horde.stepY[row];
  const leastOutPx = (reachPx - distancePx) / <f32>CYCLE_TICKS;
  if (stepX * outX + stepY * outY >= leastOutPx) return;
  const leftPx = sqrt<f32>(max<f32>(square(stepX) + square(stepY) - square(leastOutPx), 0));
  const alongPx = copysign<f32>(leftPx, stepY * outX - stepX * outY);
  horde.stepX[row] = outX * leastOutPx - outY * alongPx;
  horde.stepY[row] = outY * leastOutPx + outX * alongPx;
}

/** Two steps of this length cannot reach the body of another plot. */
function longestStepPx(map: MapDef): f32 {
  return map.gapPx / <f32>(CYCLE_TICKS * 2);
}

function stepPxOf(row: i32): f32 {
  return abs<f32>(horde.stepX[row]) + abs<f32>(horde.stepY[row]);
}

function turnIfNear(row: i32, map: MapDef, body: Body, stepPx: f32): void {
  const radiusPx = <f32>horde.enemy[row].radiusPx;
  const nearPx = body.radiusPx + radiusPx + stepPx * <f32>CYCLE_TICKS;
  if (square(horde.x[row] - body.x) + square(horde.y[row] - body.y) < square(nearPx)) {
    turnAside(row, body, body.radiusPx + berthPx(map, radiusPx));
  }
}

/** Takes the row out of its cell, so that no body finds it again. */
function deflectUnusual(row: i32, map: MapDef): void {
  const stepPx = stepPxOf(row);
  if (stepPx > longestStepPx(map)) {
    horde.stepX[row] *= longestStepPx(map) / stepPx;
    horde.stepY[row] *= longestStepPx(map) / stepPx;
  }
  const body = bodyAt(map, horde.x[row], horde.y[row]);
  if (body.radiusPx > 0) turnIfNear(row, map, body, stepPx);
  scratch.cells[row] = NONE;
}

/** It is slow, and within `reachPx` of the camera along each axis. */
function isUsual(row: i32, reachPx: f32): bool {
  const isWithin =
    abs<f32>(horde.x[row] - world.cameraX) <= reachPx && abs<f32>(horde.y[row] - world.cameraY) <= reachPx;
  return isWithin && stepPxOf(row) <= USUAL_STEP_PX;
}

/** The same, of four rows. Lanes past the last row can only make it say no. */
function areFourUsual(row: i32, reachPx: f32): bool {
  const dx = f32x4.abs(f32x4.sub(v128.load(horde.x.address(row)), f32x4.splat(world.cameraX)));
  const dy = f32x4.abs(f32x4.sub(v128.load(horde.y.address(row)), f32x4.splat(world.cameraY)));
  const stepX = f32x4.abs(v128.load(horde.stepX.address(row)));
  const isSlow = f32x4.le(f32x4.add(stepX, f32x4.abs(v128.load(horde.stepY.address(row)))), f32x4.splat(USUAL_STEP_PX));
  return i32x4.all_true(v128.and(isSlow, f32x4.le(f32x4.pmax(dx, dy), f32x4.splat(reachPx))));
}

/** Finds the usual rows around the body of one plot, through the grid. */
function deflectAround(map: MapDef, column: i32, line: i32): void {
  const body = bodyOfPlot(map, column, line);
  if (body.radiusPx == 0) return;
  const reachPx = body.radiusPx + scratch.widestBodyPx + USUAL_STEP_PX * <f32>CYCLE_TICKS;
  const plotsPerPx: f32 = 1 / map.plotPx;
  const xs = horde.x;
  const ys = horde.y;
  const side = grid.side;
  const first = cellAlong(body.x - reachPx - grid.left, side);
  const last = cellAlong(body.x + reachPx - grid.left, side);
  const lastLine = cellAlong(body.y + reachPx - grid.top, side);
  for (let cellLine = cellAlong(body.y - reachPx - grid.top, side); cellLine <= lastLine; cellLine++) {
    const end = scratch.starts[cellLine * side + last + 1];
    for (let row = scratch.starts[cellLine * side + first]; row < end; row++) {
      if (square(xs[row] - body.x) + square(ys[row] - body.y) > square(reachPx) || scratch.cells[row] == NONE) continue;
      const isInPlot = plotAlong(xs[row], plotsPerPx) == column && plotAlong(ys[row], plotsPerPx) == line;
      if (isInPlot) turnIfNear(row, map, body, stepPxOf(row));
    }
  }
}

/**
 * After the steering, while the grid is exact. Most enemies are nowhere near a body, so each body looks for its own.
 * It would miss those that are fast or far off, which therefore look for their body first.
 */
export function deflectHorde(): void {
  if (!hasTerrain()) return;
  const map = currentMap();
  const reachPx = world.viewRadiusPx * LEASH_VIEWS;
  for (let four = 0, rows = horde.rows; four < rows; four += 4) {
    if (ASC_FEATURE_SIMD) if (areFourUsual(four, reachPx)) continue;
    for (let row = four; row < min<i32>(four + 4, rows); row++) if (!isUsual(row, reachPx)) deflectUnusual(row, map);
  }
  const plotsPerPx: f32 = 1 / map.plotPx;
  const firstColumn = plotAlong(world.cameraX - reachPx, plotsPerPx);
  const firstLine = plotAlong(world.cameraY - reachPx, plotsPerPx);
  const plots = plotAlong(2 * reachPx, plotsPerPx) + 2;
  for (let down = 0; down < plots; down++) {
    for (let across = 0; across < plots; across++) deflectAround(map, firstColumn + across, firstLine + down);
  }
}

/** For a step that was changed after the steering, and is taken only once more: a knock or a jump. */
export function landClear(row: i32): void {
  if (!hasTerrain()) return;
  const x = horde.x[row];
  const y = horde.y[row];
  const spot = clearSpot(x + horde.stepX[row], y + horde.stepY[row], <f32>horde.enemy[row].radiusPx);
  horde.stepX[row] = spot.x - x;
  horde.stepY[row] = spot.y - y;
}
