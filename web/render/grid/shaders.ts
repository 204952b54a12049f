import { CORNER, float, LENS } from "../gpu/glsl.ts";
import type { Shader } from "../gpu/pass.ts";
import { MOST_DENTS } from "./dents.ts";

const STRENGTH = 0.125;

export const GRID_SHADER: Shader = {
  vertex: /* glsl */ `
${CORNER}
${LENS}
attribute float piece;
// The first corner, the pitch, and the squares in a row.
uniform vec4 lattice;
uniform float pieces;
uniform vec4 dents[${MOST_DENTS}];
uniform vec3 tint;
varying vec4 paint;
void main() {
  float side = floor((piece + 0.5) / pieces);
  float square = floor(side / 2.0 + 0.25);
  float row = floor((square + 0.5) / lattice.w);
  vec2 along = side - square * 2.0 < 0.5 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  float reach = (piece - side * pieces + 0.5 + 0.5 * corner.x) / pieces;
  vec2 point = lattice.xy + (vec2(square - row * lattice.w, row) + along * reach) * lattice.z;
  vec2 shift = vec2(0.0);
  for (int index = 0; index < ${MOST_DENTS}; index++) {
    if (pieces < 1.5) break;
    vec4 dent = dents[index];
    vec2 away = point - dent.xy;
    float gap = length(away) + 1.0;
    // A wave is a narrow ring, and a hollow a wide bowl.
    float off = (gap - dent.z) / (30.0 + dent.z * (dent.w > 0.0 ? 0.16 : 0.8));
    shift += away / gap * max(dent.w * exp(-off * off), -0.6 * gap);
  }
  float strain = min(length(shift) / 30.0, 1.3);
  // A line is never finer than a pixel, so in a coarse picture it is fainter.
  float weight = min(1.0, lattice.z / (100.0 * PIXEL));
  paint = vec4((tint + 0.4 + 0.1 * strain) * ${float(STRENGTH)} * weight * (1.0 + 1.5 * strain), corner.y);
  gl_Position = project(point + shift + along.yx * corner.y * max(1.4 * PIXEL, 1.0));
}`,
  fragment: /* glsl */ `
varying vec4 paint;
void main() {
  gl_FragColor = vec4(paint.rgb * (1.0 - abs(paint.a)), 0.0);
}`,
};
