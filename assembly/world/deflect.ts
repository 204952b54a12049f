// Turns the horde's steps aside at the terrain.
//
// A step may close on a body by half of what is left between them. It is taken twice, so both of its moves end outside
// the tangent there, and so outside the body. The speed that it loses goes along the rim, and the horde pours round.
import { lengthOf, square } from "../base/maths";
import { MapDef } from "../generated/defs";
import { CYCLE_TICKS } from "./cadence";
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
