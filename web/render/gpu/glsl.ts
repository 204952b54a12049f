// Pieces that several shaders share.
import type { Effect } from "@babylonjs/core/Materials/effect.js";

/** What every shader that places things in the world is told, once a frame. */
export interface Lens {
  /** The world point at the centre of the picture. */
  readonly x: number;
  readonly y: number;
  /** Half the picture, in world units. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** World units to a pixel of the picture. */
  readonly pixel: number;
  readonly timeS: number;
  /** From 0, the tick before the frame's, to 1. */
  readonly blend: number;
  /** 1, or 0 under reduced motion. */
  readonly motion: number;
  /** 1, or 0 under reduced flashing. */
  readonly flashing: number;
  /** Multiplies the light of marks, so that no pile of them is brighter than this. */
  readonly light: number;
  /** Multiplies what is wide and soft in a mark: its glow and its fill, but not its lines. */
  readonly haze: number;
}

export function setLens(effect: Effect, lens: Lens): void {
  effect.setFloat4("view", lens.x, lens.y, lens.halfWidth, lens.halfHeight);
  effect.setFloat3("moment", lens.timeS, lens.blend, lens.pixel);
  effect.setFloat4("comfort", lens.motion, lens.flashing, lens.light, lens.haze);
}

/** A number as a GLSL float literal. */
export const float = (value: number): string => value.toFixed(6);

export const vec3 = (values: readonly number[]): string => `vec3(${values.map(float).join(", ")})`;

/** See `Gpu.corners`. */
export const CORNER = "attribute vec3 corner;";

export const LENS = /* glsl */ `
uniform vec4 view;
uniform vec3 moment;
uniform vec4 comfort;
#define TIME moment.x
#define BLEND moment.y
#define PIXEL moment.z
#define MOTION comfort.x
#define FLASHING comfort.y
#define LIGHT comfort.z
#define HAZE comfort.w
const vec4 HIDDEN = vec4(2.0, 2.0, 2.0, 1.0);

vec4 project(vec2 world) {
  return vec4((world - view.xy) / vec2(view.z, -view.w), 0.0, 1.0);
}
vec2 heading(float angle) {
  return vec2(cos(angle), sin(angle));
}
vec2 rotate(vec2 point, vec2 facing) {
  return point.x * facing + point.y * vec2(-facing.y, facing.x);
}
`;

/** Covers the target, with `uv` from 0 to 1. */
export const COVER_VERTEX = /* glsl */ `
${CORNER}
varying vec2 uv;
void main() {
  uv = corner.xy * 0.5 + 0.5;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
`;
