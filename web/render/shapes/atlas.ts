// Every outline is baked once into a cell of a distance-field texture. One texture read then gives a fragment its
// edges, crisp at any size, and its glow, which keeps a flood cheap even without a GPU.
import { CORNER, float } from "../gpu/glsl.ts";
import type { Shader } from "../gpu/pass.ts";
import { MAX_SEGMENTS } from "./outline.ts";

export const ATLAS_COLUMNS = 12;
export const ATLAS_PX = 2048;
/** Half a cell, in radii of its shape. */
const CELL_REACH = 2;
/** Half of a quad that shows all of a shape's glow and none of the next cell. */
export const GLOW_QUAD = CELL_REACH - 0.05;
/** The span of distances that a channel holds, in radii. */
const RANGE = 0.6;
const GLOW_REACH = 0.62;

/** Red: distance to a neon line. Green and blue: signed distance to the body and to the core. Alpha: glow. */
export const BAKE_SHADER: Shader = {
  vertex: /* glsl */ `
${CORNER}
uniform vec2 cell;
varying vec2 point;
void main() {
  point = corner.xy * ${float(CELL_REACH)};
  gl_Position = vec4((cell * 2.0 + 1.0 + corner.xy) / ${float(ATLAS_COLUMNS)} - 1.0, 0.0, 1.0);
}`,
  fragment: /* glsl */ `
uniform vec4 segments[${MAX_SEGMENTS}];
uniform vec3 ends;
varying vec2 point;
void main() {
  vec3 nearest = vec3(9.0);
  vec3 side = vec3(1.0);
  for (int index = 0; index < ${MAX_SEGMENTS}; index++) {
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
  vec2 inside = nearest.yz * side.yz;
  float glow = 1.0 - clamp(min(nearest.x, min(inside.x, inside.y)) / ${float(GLOW_REACH)}, 0.0, 1.0);
  glow = (0.55 * glow * glow + 0.45 * pow(glow, 9.0)) * (1.0 - smoothstep(${float(CELL_REACH - 0.3)}, ${float(CELL_REACH - 0.02)}, length(point)));
  gl_FragColor = vec4(nearest.x / ${float(RANGE)}, inside / ${float(RANGE)} + 0.5, glow);
}`,
};

const VARYINGS = /* glsl */ `
varying vec2 uv;
varying vec4 edge;
varying vec4 body;
varying vec4 halo;
varying vec4 pen;
`;

/** For a vertex shader that feeds SHAPE_FRAGMENT. */
export const SHAPE_VERTEX = /* glsl */ `
${VARYINGS}
// edge: the lines' colour, and the opacity of the whole. body: its colour, and how white-hot the core and lines are.
// halo: the glow's colour, and the strength of a crisp dark rim or, when negative, of a soft shadow.
// With a low solidity, what lies under the body shows through.
void shape(float cell, vec2 point, float radiusPx, float lineWidth, float solidity) {
  float row = floor((cell + 0.5) / ${float(ATLAS_COLUMNS)});
  uv = (vec2(cell - row * ${float(ATLAS_COLUMNS)}, row) + 0.5 + point * ${float(0.5 / CELL_REACH)}) / ${float(ATLAS_COLUMNS)};
  float sharpness = max(radiusPx, 2.5);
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
  vec4 paint = vec4(halo.rgb * field.a, min(field.a * 6.0, 1.0) * max(-halo.a, 0.0));
  paint = mix(paint, vec4(0.0, 0.0, 0.02, 1.0), cover.w * max(halo.a, 0.0));
  paint = mix(paint, vec4(body.rgb * (0.8 + 0.9 * max(0.0, 1.0 - gap.x * 5.0)), pen.w), cover.y);
  paint = mix(paint, vec4(edge.rgb + clamp(0.5 - 0.5 * gap.x / pen.x, 0.0, 0.28) * body.a, 1.0), cover.x);
  paint = mix(paint, vec4(mix(edge.rgb, vec3(1.0), body.a), 1.0), cover.z);
  gl_FragColor = paint * edge.a;
}`;
