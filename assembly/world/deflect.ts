// Turns the horde's steps aside at the terrain.
//
// A step may close on a body by half of what is left between them. It is taken twice, so both of its moves end outside
// the tangent there, and so outside the body. The speed that it loses goes along the rim, and the horde pours round.
import { lengthOf, square } from "../base/maths";
import { MapDef } from "../generated/defs";
import { CYCLE_TICKS } from "./cadence";
import { scratch } from "./scratch";
import { horde } from "./state";
import { berthPx, Body, bodyOfPlot, clearSpot, currentMap, hasTerrain, plotAlong } from "./terrain";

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

/**
 * Whether four rows are all in one plot, at no great speed, and far from its body. Then `deflectHorde` would leave each
 * as it is, so the scalar build needs no twin of this: it comes to the same bits the long way.
 */
function areFourClear(row: i32, map: MapDef, column: i32, line: i32, body: Body): bool {
  const x = v128.load(horde.x.address(row));
  const y = v128.load(horde.y.address(row));
  const plotsPerPx = f32x4.splat(1 / map.plotPx);
  const inColumn = f32x4.eq(f32x4.floor(f32x4.mul(x, plotsPerPx)), f32x4.splat(<f32>column));
  const inLine = f32x4.eq(f32x4.floor(f32x4.mul(y, plotsPerPx)), f32x4.splat(<f32>line));
  const stepPx = f32x4.add(
    f32x4.abs(v128.load(horde.stepX.address(row))),
    f32x4.abs(v128.load(horde.stepY.address(row))),
  );
  const isSlow = f32x4.le(stepPx, f32x4.splat(longestStepPx(map)));
  const dx = f32x4.sub(x, f32x4.splat(body.x));
  const dy = f32x4.sub(y, f32x4.splat(body.y));
  const widestPx = f32x4.splat(body.radiusPx + scratch.widestBodyPx);
  const nearPx = f32x4.add(widestPx, f32x4.mul(stepPx, f32x4.splat(<f32>CYCLE_TICKS)));
  const isFar = f32x4.ge(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), f32x4.mul(nearPx, nearPx));
  return i32x4.all_true(v128.and(v128.and(inColumn, inLine), v128.and(isSlow, isFar)));
}

/** After the steering. Rows are in the order of their places, so most share the plot of the row before. */
export function deflectHorde(): void {
  if (!hasTerrain()) return;
  const map = currentMap();
  const plotsPerPx: f32 = 1 / map.plotPx;
  const longestPx = longestStepPx(map);
  const xs = horde.x;
  const ys = horde.y;
  const stepXs = horde.stepX;
  const stepYs = horde.stepY;
  const body = bodyOfPlot(map, 0, 0);
  let lastColumn = 0;
  let lastLine = 0;
  for (let row = 0, rows = horde.rows; row < rows; row++) {
    if (ASC_FEATURE_SIMD) {
      while ((row & 3) == 0 && row + 4 < rows && areFourClear(row, map, lastColumn, lastLine, body)) row += 4;
    }
    const x = xs[row];
    const y = ys[row];
    const column = plotAlong(x, plotsPerPx);
    const line = plotAlong(y, plotsPerPx);
    if (column != lastColumn || line != lastLine) bodyOfPlot(map, (lastColumn = column), (lastLine = line));
    const stepPx = abs<f32>(stepXs[row]) + abs<f32>(stepYs[row]);
    if (stepPx > longestPx) {
      stepXs[row] *= longestPx / stepPx;
      stepYs[row] *= longestPx / stepPx;
    }
    if (body.radiusPx == 0) continue;
    const radiusPx = <f32>horde.enemy[row].radiusPx;
    const nearPx = body.radiusPx + radiusPx + stepPx * <f32>CYCLE_TICKS;
    if (square(x - body.x) + square(y - body.y) < square(nearPx)) {
      turnAside(row, body, body.radiusPx + berthPx(map, radiusPx));
    }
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
