import { MAX_REACH } from "../../../host/content/art/outline.ts";
import { CORNER, float, LENS } from "../gpu/glsl.ts";
import type { Shader } from "../gpu/pass.ts";
import { GLOW_QUAD, SHAPE_FRAGMENT, SHAPE_VERTEX } from "../shapes/shaders.ts";
import type { MarkKind } from "./sheet.ts";

const SWEEPING_PX = 250;

/** Plays a mark out to this moment, then runs `body`, which sets `local`: this corner in the mark's own axes. */
function markVertex(declarations: string, body: string): string {
  return /* glsl */ `
${CORNER}
${LENS}
attribute vec4 place;
attribute vec4 size;
attribute vec4 color;
attribute vec4 span;
attribute vec4 brush;
attribute float heat;
${declarations}
void main() {
  bool fades = span.y > 0.0;
  float seconds = TIME - span.x;
  float age = fades ? min(seconds / span.y, 1.0) : 0.0;
  float eased = 1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age);
  // Under reduced motion nothing spins, and a wave that would sweep the picture stands still as it fades.
  float radius = mix(size.x, size.y, MOTION < 0.5 && abs(size.y - size.x) > ${float(SWEEPING_PX)} ? 0.5 : eased);
  float opacity = color.a * (1.0 - age * age * age);
  // Dimmed, a pale colour would only be grey, so it deepens as it dims; but not so far that fire turns to a warning's red.
  vec3 pure = color.rgb / (max(color.r, max(color.g, color.b)) + 0.001);
  vec3 hue = color.rgb * mix(vec3(1.0), sqrt(pure), min(1.0, 8.0 * (1.0 - LIGHT)));
  vec2 local;
  ${body}
  vec2 centre = place.xy + place.zw * (fades ? eased : BLEND - 1.0);
  gl_Position = age < 0.0 ? HIDDEN : project(centre + rotate(local, heading(size.w + span.z * seconds * MOTION)));
}`;
}

const VARYINGS = /* glsl */ `
varying vec2 point;
varying vec4 paint;
varying vec4 form;
varying vec4 style;
varying float ceiling;
varying float haze;
`;

const softVertex = (body: string): string =>
  markVertex(
    VARYINGS,
    `ceiling = LIGHT; haze = HAZE * (2.0 - HAZE); style = brush; paint = vec4(hue, opacity); ${body} point = local;`,
  );

/** Light partly covers what is under it, so a pile of marks tends to their colour and never burns out to white. */
function softShader(vertexBody: string, fragmentBody: string): Shader {
  return {
    vertex: softVertex(vertexBody),
    fragment: /* glsl */ `${VARYINGS}
void main() {
  float light;
  float white = 0.0;
  float dark = 0.0;
  ${fragmentBody}
  gl_FragColor = vec4(mix(paint.rgb, vec3(1.0), white * ceiling * ceiling) * light * ceiling, max(light * 0.95, dark)) * paint.a;
}`,
  };
}

/** In world units, so that a shot which grows with the area stat does not grow coarse. */
const WIDEST_LINE = 1.2;

const SHAPES: Shader = {
  vertex: markVertex(
    SHAPE_VERTEX,
    /* glsl */ `
  vec2 point = corner.xy * (brush.y > 0.0 ? ${float(GLOW_QUAD)} : ${float(MAX_REACH)});
  local = point * radius;
  shape(span.w, point, radius / PIXEL, brush.z > 0.0 ? brush.x : min(brush.x, ${float(WIDEST_LINE)} / radius + 0.014), brush.w < 0.0 ? 0.25 * HAZE : 1.0);
  edge = vec4(hue, opacity);
  body = vec4(hue * max(brush.w, -brush.w * HAZE), heat * LIGHT * LIGHT * LIGHT);
  halo = vec4(hue * brush.y * sqrt(HAZE), brush.z);`,
  ),
  fragment: SHAPE_FRAGMENT,
};

const RINGS = softShader(
  /* glsl */ `
  style.yz *= vec2(brush.y > 0.0 ? HAZE : 1.0, sqrt(HAZE));
  style.x = brush.x > 0.0 ? max(brush.x * (1.0 - 0.7 * age), 0.6 * PIXEL) : -PIXEL;
  float reach = abs(style.x) * 4.0 + 4.0;
  local = corner.xy * (radius + reach);
  form = vec4(radius, 1.0 / reach, 1.0 / PIXEL, span.w);
  paint.a *= 1.0 - age * 0.7;`,
  /* glsl */ `
  float away = length(point);
  float gap = abs(away - form.x);
  float turn = atan(-point.y, -point.x) * 0.159155 + 0.5;
  float drawn = step(turn, form.w) * step(fract(turn * style.w), 0.55);
  float glow = max(0.0, 1.0 - gap * form.y);
  float line = clamp((style.x - gap) * form.z + 0.5, 0.0, 1.0) * drawn;
  float depth = away * away / (form.x * form.x);
  float inside = step(depth, 1.0);
  light = max(line, glow * glow * style.z * drawn + inside * (0.15 + 0.85 * depth * depth * depth) * max(style.y, 0.0));
  white = line * 0.25;
  dark = inside * (1.0 - depth) * (1.0 - depth * depth) * -style.y;
  if (style.y < -1.0) {
    // Lit from the top left, like the worlds in the sky.
    float day = max(0.0, dot(vec3(point / form.x, sqrt(max(0.0, 1.0 - depth))), vec3(-0.55, -0.65, 0.3)));
    light = max(light * 0.8, inside * (0.07 + 0.34 * day * day + 0.14 * depth * depth * depth));
    white = 0.0;
    dark = inside;
  }`,
);

/** Half its width, in world units. */
const FINEST_CORE = 1;

const STREAKS = softShader(
  /* glsl */ `
  radius = max(radius, 1.5 * PIXEL);
  float reach = size.z * (1.0 - brush.y * age * 0.9);
  local = corner.xy * radius + vec2(min(corner.x, 0.0) * reach, 0.0);
  // As the haze thins, a wide beam keeps a fine, bright thread.
  style.z = min(brush.z, ${float(FINEST_CORE)} / (1.001 - HAZE) / radius + 0.011);
  form = vec4(radius, reach, mod(TIME * 40.0, 6.283185) * MOTION, 1.0 / PIXEL);`,
  /* glsl */ `
  float along = clamp(-point.x, 0.0, form.y);
  float tail = 1.0 - style.y * along / max(form.y, 0.001);
  float gap = length(vec2(point.x + along, point.y));
  float core = form.x * style.z * tail * (1.0 + style.w * sin(along * 0.09 + form.z));
  float glow = max(0.0, 1.0 - gap / form.x);
  float solid = clamp((core - gap) * form.w + 0.5, 0.0, 1.0) * step(0.01, style.z);
  light = max(solid, glow * glow * haze) * tail;
  white = style.x * tail * max(solid * (1.0 - 0.6 * gap * gap / (core * core + 0.01)), glow * glow * glow);`,
);

const LANES = softShader(
  /* glsl */ `
  local = vec2(max(corner.x, 0.0) * size.z, corner.y * (radius + 2.0 * PIXEL));
  form = vec4(radius, size.z, 1.0 / PIXEL, span.w);`,
  /* glsl */ `
  float along = point.x / form.y;
  float inside = clamp((form.x - abs(point.y)) * form.z + 0.5, 0.0, 1.0);
  float edge = clamp((1.0 - abs(abs(point.y) - form.x + 1.0)) * form.z + 0.5, 0.0, 1.0);
  float chevron = smoothstep(0.62, 0.68, fract((point.x + abs(point.y) * 0.8) / (form.x + 26.0)));
  float filled = step(along, form.w);
  float ends = min(1.0, min(point.x / 24.0, (1.0 - along) * 6.0));
  light = max(edge * (0.8 + 0.2 * form.w), inside * (0.1 + filled * (0.18 + 0.25 * chevron))) * ends;
  dark = inside * 0.3 * ends;`,
);

const CLOUDS: Shader = {
  vertex: softVertex(/* glsl */ `
  local = corner.xy * radius * 1.15;
  float drift = fract(TIME * brush.y * 0.02 * MOTION);
  vec2 world = (place.xy + local) * brush.z / 260.0;
  form = vec4(world + vec2(drift, 0.0), world.yx - vec2(0.0, drift));
  style.w = 1.0 / (radius * 1.15);
  paint.a *= haze;`),
  fragment: /* glsl */ `${VARYINGS}
uniform sampler2D noise;
void main() {
  float wisps = texture2D(noise, form.xy).r + texture2D(noise, form.zw).g;
  float body = max(0.0, 1.0 - dot(point, point) * style.w * style.w);
  float heat = body * wisps * wisps;
  // Thin gas is the colour at its deepest, because a dimmed yellow or orange is only brown.
  vec3 deep = paint.rgb * paint.rgb * paint.rgb;
  float hot = smoothstep(0.75, 2.0, heat);
  vec3 glow = (deep * heat * 0.75 + paint.rgb * hot) * style.x;
  gl_FragColor = vec4(min(glow, 0.62) * ceiling, min(heat, 1.0) * 0.62) * paint.a;
}`,
};

export const MARK_SHADERS: Readonly<Record<MarkKind, Shader>> = {
  clouds: CLOUDS,
  lanes: LANES,
  rings: RINGS,
  streaks: STREAKS,
  shapes: SHAPES,
};
