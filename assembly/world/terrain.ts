// A map's round bodies. They are no state: space is cut into square plots, and the seed says what each one holds.
//
// A body keeps half the map's gap from the edges of its plot. So a point can only touch the body of its own plot, and
// between any two bodies there is a way as wide as the gap, which is why nothing can be trapped.
import { NONE } from "../abi";
import { lengthOf, square } from "../base/maths";
import { scramble } from "../base/random";
import { bible } from "../content/bible";
import { MapDef } from "../generated/defs";
import { setup, world } from "./state";

/** No body comes this near to where a run begins. */
const CLEARING_PX: f32 = 200;

@unmanaged
export class Body {
  x: f32;
  y: f32;
  /** 0 in an empty plot. */
  radiusPx: f32;
  /** The plot's draw, for telling bodies apart. */
  bits: u32;
}

@unmanaged
export class Spot {
  x: f32;
  y: f32;
}

const body = changetype<Body>(memory.data(offsetof<Body>(), 4));
const spot = changetype<Spot>(memory.data(offsetof<Spot>(), 4));

export function currentMap(): MapDef {
  return bible().map(world.map);
}

/** A trial's range is open space, on any map. */
export function hasTerrain(): bool {
  return world.map != NONE && !world.onRange && currentMap().bodyChance > 0;
}

/** The column or line of plots that a coordinate is in. */
export function plotAlong(px: f32, plotsPerPx: f32): i32 {
  return <i32>floor<f32>(px * plotsPerPx);
}

function shareOf(bits: u32, byte: i32): f32 {
  return <f32>(<i32>((bits >> (8 * byte)) & 0xff)) / 256;
}

/** The result stands until the next call. */
export function bodyOfPlot(map: MapDef, column: i32, line: i32): Body {
  const bits = scramble(setup.seed + world.map, column, line);
  const roomPx = (map.plotPx - map.gapPx) / 2;
  const radiusPx = min<f32>(map.leastBodyPx + (map.mostBodyPx - map.leastBodyPx) * square(shareOf(bits, 1)), roomPx);
  const playPx: f32 = 2 * (roomPx - radiusPx);
  body.x = (<f32>column + 0.5) * map.plotPx + (shareOf(bits, 2) - 0.5) * playPx;
  body.y = (<f32>line + 0.5) * map.plotPx + (shareOf(bits, 3) - 0.5) * playPx;
  const isThere = shareOf(bits, 0) < map.bodyChance && square(body.x) + square(body.y) > square(CLEARING_PX + radiusPx);
  body.radiusPx = isThere ? max<f32>(radiusPx, 0) : 0;
  body.bits = bits;
  return body;
}

export function bodyAt(map: MapDef, x: f32, y: f32): Body {
  return bodyOfPlot(map, plotAlong(x, 1 / map.plotPx), plotAlong(y, 1 / map.plotPx));
}

/** Whatever is too wide for the gap keeps only this far off, and so still passes. */
export function berthPx(map: MapDef, radiusPx: f32): f32 {
  return min<f32>(radiusPx, map.gapPx / 2);
}

/** The nearest place at which a circle is clear of the terrain. The result stands until the next call. */
export function clearSpot(x: f32, y: f32, radiusPx: f32): Spot {
  spot.x = x;
  spot.y = y;
  if (!hasTerrain()) return spot;
  const near = bodyAt(currentMap(), x, y);
  const reachPx = near.radiusPx + berthPx(currentMap(), radiusPx);
  // The very centre has no nearest way out, so it takes the one to its right.
  const dx: f32 = x == near.x && y == near.y ? 1 : x - near.x;
  const dy = y - near.y;
  if (near.radiusPx == 0 || square(dx) + square(dy) >= square(reachPx)) return spot;
  spot.x = near.x + (dx * reachPx) / lengthOf(dx, dy);
  spot.y = near.y + (dy * reachPx) / lengthOf(dx, dy);
  return spot;
}
