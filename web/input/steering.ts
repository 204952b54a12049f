// Turns sticks, keys and pointers into one vector of length 0 to 1.
import type { Direction, Point } from "./intents.ts";

export const STILL: Point = { x: 0, y: 0 };
export const STICK_RADIUS_PX = 48;

const PAD_DEAD_ZONE = 0.2;
const TOUCH_DEAD_ZONE = 0.1;
/** The ship rests once the pointer is this near, and flies at full speed from FOLLOW_FULL_PX. */
const FOLLOW_REST_PX = 14;
const FOLLOW_FULL_PX = 90;

/** A floating stick, in CSS pixels. */
export interface TouchStick {
  readonly origin: Point;
  readonly knob: Point;
}

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

/** Zero up to the length `rest`, then rising evenly to one at `full`. What is not a number steers nothing. */
function ramp(vector: Point, rest: number, full: number): Point {
  const length = lengthOf(vector);
  if (length <= rest || !Number.isFinite(length)) return STILL;
  const factor = Math.min(1, (length - rest) / (full - rest)) / length;
  return { x: vector.x * factor, y: vector.y * factor };
}

export const fromStick = (tilt: Point): Point => ramp(tilt, PAD_DEAD_ZONE, 0.95);

export function fromDirections(held: (direction: Direction) => boolean): Point {
  return ramp({ x: Number(held("right")) - Number(held("left")), y: Number(held("down")) - Number(held("up")) }, 0, 1);
}

export const towards = (pointer: Point, ship: Point): Point =>
  ramp(minus(pointer, ship), FOLLOW_REST_PX, FOLLOW_FULL_PX);

export function fromTouch({ origin, knob }: TouchStick): Point {
  return ramp(minus(knob, origin), TOUCH_DEAD_ZONE * STICK_RADIUS_PX, STICK_RADIUS_PX);
}

/** The base trails a finger that goes past its rim, so that turning back answers at once. */
export function dragStick({ origin }: TouchStick, knob: Point): TouchStick {
  const reach = minus(knob, origin);
  const kept = Math.min(1, STICK_RADIUS_PX / lengthOf(reach));
  return { origin: minus(knob, { x: reach.x * kept, y: reach.y * kept }), knob };
}
