// The far worlds of a run's sky. They lie on a lattice that slides by with the camera and with time, so they come and go,
// and a replay or a resumed run has the same ones.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { Point } from "../view.ts";

/** Lengths are in half-diagonals of the picture, from its middle. */
export interface Landmark extends Point {
  readonly radius: number;
  readonly tilt: number;
  /** All three from 0 to 1. */
  readonly rings: number;
  readonly bands: number;
  readonly backlight: number;
}

/** Large enough that a picture seldom has two. */
const PLOT = { width: 2.3, height: 1.5 };
/** The world units that the camera travels while they slide by one half-diagonal. */
const PARALLAX_PX = 7000;
/** So that they pass by a pilot who stays in one place, too. */
const DRIFT_PER_S = { x: 0.009, y: 0.0015 };
/** Where a run begins, the first one stands clear of the ship. */
const START = { x: -0.56, y: 0.24 };

function landmarkOf(column: number, line: number, scene: number): Landmark {
  let bits = Math.imul(column, 0x9e3779b1) ^ Math.imul(line + 1, 0x85ebca6b) ^ Math.imul(scene + 1, 0xc2b2ae35);
  const draw = (): number => ((bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) + 1) >>> 8) / 2 ** 24;
  const play = column === 0 && line === 0 ? 0 : 0.5;
  const hasRings = draw() < 0.4;
  return {
    x: (column + (draw() - 0.5) * play) * PLOT.width,
    y: (line + (draw() - 0.5) * play) * PLOT.height,
    radius: hasRings ? 0.14 + draw() * 0.08 : 0.26 + draw() * 0.2,
    tilt: hasRings ? draw() * 1.4 - 0.7 : draw() * 3,
    rings: hasRings ? 0.7 : 0,
    bands: draw() < 0.6 ? 1 : draw(),
    backlight: draw() * 0.45,
  };
}

/** The place in the lattice that the middle of the picture shows. */
export function skyPlaceOf(camera: Point, tick: number): Point {
  const along = (axis: "x" | "y"): number =>
    START[axis] + camera[axis] / PARALLAX_PX + (DRIFT_PER_S[axis] * tick) / TICKS_PER_SECOND;
  return { x: along("x"), y: along("y") };
}

/** Those of the four plots round a place, which are all that can reach into the picture. Each map and stage has its own. */
export function landmarksAround(place: Point, scene: number): Landmark[] {
  const [column, line] = [Math.floor(place.x / PLOT.width), Math.floor(place.y / PLOT.height)];
  return [0, 1, 2, 3].map((corner) => {
    const landmark = landmarkOf(column + (corner & 1), line + (corner >> 1), scene);
    return { ...landmark, x: landmark.x - place.x, y: landmark.y - place.y };
  });
}
