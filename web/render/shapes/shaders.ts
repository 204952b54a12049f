// How a shape is baked into the atlas, and how it is drawn from there.
import { CORNER, float } from "../gpu/glsl.ts";
import type { Shader } from "../gpu/pass.ts";

/** Each takes a uniform vector, and a weak GPU has only 64 for a fragment shader. */
export const SEGMENTS_PER_PASS = 48;
/** Half a cell, in radii of its shape. */
const CELL_REACH = 2;
/** Half of a quad that shows all of a shape's glow and none of the next cell. */
export const GLOW_QUAD = CELL_REACH - 0.05;
/** The span of distances that a channel holds, in radii. */
const RANGE = 0.6;
const GLOW_REACH = 0.62;

/**
 * Red: distance to a neon line. Green and blue: signed distance to the body and to the core. Alpha: glow.
 *
 * A pass adds its segments to what the earlier ones found. Distances combine by the least and glows by the most. Whether
 * a point is inside is the parity of the edges that a ray from it crosses, so signs multiply; no byte stands for exactly
 * 0.5, so a sign survives being stored. Only the last pass knows what is inside, and so it finishes the glow.
 */
export const BAKE_SHADER: Shader = {
  vertex: /* glsl */ `
${CORNER}
// Its column and row, and how many of each there are.
uniform vec4 cell;
varying vec2 point;
void main() {
  point = corner.xy * ${float(CELL_REACH)};
  gl_Position = vec4((cell.xy * 2.0 + 1.0 + corner.xy) / cell.zw - 1.0, 0.0, 1.0);
}`,
  fragment: /* glsl */ `
uniform vec4 segments[${SEGMENTS_PER_PASS}];
uniform vec3 ends;
// Whether this pass is the first, and whether it is the last.
uniform vec2 order;
uniform sampler2D earlier;
varying vec2 point;
void main() {
  vec3 nearest = vec3(9.0);
  vec3 side = vec3(1.0);
  for (int index = 0; index < ${SEGMENTS_PER_PASS}; index++) {
    float at = float(index);
    if (at >= ends.z) break;
    vec2 from = point - segments[index].xy;
    vec2 along = segments[index].zw - segments[index].xy;
    float gap = length(from - along * clamp(dot(from, along) / max(dot(along, along), 1e-8), 0.0, 1.0));
    bool spans = (from.y < 0.0) != (point.y < segments[index].w);
    float crossing = spans && (from.x * along.y < from.y * along.x) == (along.y > 0.0) ? -1.0 : 1.0;
    vec3 part = vec3(at < ends.y, at < ends.x, at >= ends.y);
    nearest = min(nearest, mix(vec3(9.0), vec3(gap), part));
    side *= mix(vec3(1.0), vec3(crossing), part);
  }
  vec4 before = order.x > 0.5 ? vec4(1.0, 1.0, 1.0, 0.0) : texture2D(earlier, point * ${float(0.5 / CELL_REACH)} + 0.5);
  vec2 inside = min(nearest.yz / ${float(RANGE)}, abs(before.gb - 0.5)) * side.yz * sign(before.gb - 0.5);
  float glow = 1.0 - min(min(nearest.x, nearest.z) / ${float(GLOW_REACH)}, 1.0);
  glow = max(before.a, 0.55 * glow * glow + 0.45 * pow(glow, 9.0));
  if (order.y > 0.5) {
    if (min(inside.x, inside.y) < 0.0) glow = 1.0;
    glow *= 1.0 - smoothstep(${float(CELL_REACH - 0.3)}, ${float(CELL_REACH - 0.02)}, length(point));
  }
  gl_FragColor = vec4(min(nearest.x / ${float(RANGE)}, before.r), inside + 0.5, glow);
}`,
};

const VARYINGS = /* glsl */ `
varying vec2 uv;
varying vec4 edge;
varying vec4 body;
varying vec4 halo;
varying vec4 pen;
varying float ceiling;
`;

/** For a vertex shader that feeds SHAPE_FRAGMENT. */
export const SHAPE_VERTEX = /* glsl */ `
${VARYINGS}
// The columns and rows of the atlas.
uniform vec2 grid;
// edge: the lines' colour, and the opacity of the whole. body: its colour, and how white-hot the core and lines are.
// halo: the glow's colour, and the strength of a crisp dark rim or, when negative, of a soft shadow.
// With a low solidity, what lies under the body shows through.
void shape(float cell, vec2 point, float radiusPx, float lineWidth, float solidity) {
  float row = floor((cell + 0.5) / grid.x);
  uv = (vec2(cell - row * grid.x, row) + 0.5 + point * ${float(0.5 / CELL_REACH)}) / grid;
  float sharpness = max(radiusPx, 2.5);
  ceiling = LIGHT;
  float width = clamp(lineWidth, 0.55 / sharpness, 0.24);
  pen = vec4(width, sharpness, min(width + max(1.6 / sharpness, width), ${float(RANGE)} - 0.6 / sharpness), solidity);
}
`;

export const SHAPE_FRAGMENT = /* glsl */ `
uniform sampler2D atlas;
${VARYINGS}
void main() {
  vec4 field = texture2D(atlas, uv);
  vec3 gap = (field.rgb - vec3(0.0, 0.5, 0.5)) * ${float(RANGE)};
  // Coverage of the line, the body, the core and the rim. A signed channel reaches half as far, hence the doubling.
  vec4 cover = clamp((vec4(pen.x, 0.0, 0.0, pen.z) - vec4(gap, min(gap.x, 2.0 * gap.z))) * pen.y + 0.5, 0.0, 1.0);
  // A glow covers as much as it lights, so that a pile of them never adds up to white.
  vec3 glow = halo.rgb * field.a;
  vec4 paint = vec4(glow, max(min(field.a * 6.0, 1.0) * -halo.a, min(max(glow.r, max(glow.g, glow.b)), 1.0)));
  paint = mix(paint, vec4(0.0, 0.0, 0.02, 1.0), cover.w * max(halo.a, 0.0));
  paint = mix(paint, vec4(body.rgb * (0.8 + 0.9 * max(0.0, 1.0 - gap.x * 5.0)), pen.w), cover.y);
  paint = mix(paint, vec4(edge.rgb + clamp(0.5 - 0.5 * gap.x / pen.x, 0.0, 0.28) * body.a, 1.0), cover.x);
  paint = mix(paint, vec4(mix(edge.rgb, vec3(1.0), body.a), 1.0), cover.z);
  gl_FragColor = vec4(min(paint.rgb, 1.0) * ceiling, paint.a) * edge.a;
}`;
