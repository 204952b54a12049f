// The horde is drawn from the core's `FrameEnemy` records as they are, so all that is known of one enemy is worked out
// here, in the vertex shader.
import { ELEMENT_COUNT, EnemyFlag, MAX_PILOTS, STEP_UNITS_PER_PX } from "../../../assembly/abi.ts";
import { MAX_REACH } from "../../../host/content/art/outline.ts";
import { CORNER, float, LENS, vec3 } from "../gpu/glsl.ts";
import type { Shader } from "../gpu/pass.ts";
import type { EnemyLook, Looks } from "../looks.ts";
import { EMBER, FROST, GOLD, HOSTILE, SHIELD, type Rgb } from "../palette.ts";
import { GLOW_QUAD, SHAPE_FRAGMENT, SHAPE_VERTEX } from "../shapes/shaders.ts";
import { type Shape, SIGNS } from "../shapes/stock.ts";
import { LEAST_SHORT_SHARE, POINTER_ORBIT } from "../view.ts";

/** The quads of one instance, from the bottom up. Only giants, which are elites and bosses, have a crest. */
export const Quad = { Crest: -1, Body: 0, Aura: 1, Status: 2 } as const;
export const HordePass = { Glow: 0, Crowd: 1, Giants: 2, Everyone: 3, Pointers: 4 } as const;

/** Each takes a uniform vector, of which a weak GPU has 128, so more kinds than this are drawn a page at a time. */
export const KINDS_PER_PAGE = 64;
/** More than any atlas has. Two cells and the traits must fit the 24 bits of a float. */
const CELL_LIMIT = 2048;
const TRAIT_LIMIT = 4;
/** Enemies arrive unannounced just beyond the view radius, so they dwindle to nothing over this distance past it. */
const VANISHING_PX = 50;

const SPINS = 1;
const BOSS = 2;

const packColor = (color: Rgb): number => color.reduce((sum, channel) => sum * 256 + Math.round(channel * 255), 0);

/** One vector for each kind, because old GPUs have few: colour, radius, cells with traits, and spin or sway. */
export function packKind({ shape, crest, color, radiusPx, boss, spin, sway }: EnemyLook): number[] {
  const traits = (spin ? SPINS : 0) + (boss ? BOSS : 0);
  return [packColor(color), radiusPx, (shape.cell * CELL_LIMIT + crest.cell) * TRAIT_LIMIT + traits, spin || sway];
}

const cell = (shape: Shape): string => float(shape.cell);
const flagged = (flag: EnemyFlag): string => `has(tag.y, ${float(flag)})`;

const ENEMY_RECORD = /* glsl */ `
attribute vec2 place;
attribute vec2 stride;
// Kind, flags, aura and phase.
attribute vec4 tag;
uniform vec4 kinds[${KINDS_PER_PAGE}];
// The first kind of this page, and the size of an elite.
uniform vec2 roster;
uniform vec4 auras[${ELEMENT_COUNT}];

bool has(float bits, float bit) {
  return mod(floor(bits / bit), 2.0) > 0.5;
}
vec3 bytesOf(float value) {
  vec3 shifted = floor(value / vec3(65536.0, 256.0, 1.0));
  return shifted - vec3(0.0, shifted.xy) * 256.0;
}
// From 0 in the middle of the picture to 1 in its corners.
float distanceShare(vec2 world) {
  return min(length(world - view.xy) / length(view.zw), 1.0);
}
// From 1 inside the core's view to 0 outside it, which only the widest screens reach.
float presence(vec2 world) {
  float viewRadius = min(length(view.zw), min(view.z, view.w) / ${float(LEAST_SHORT_SHARE)});
  return clamp(1.0 - (length(world - view.xy) - viewRadius) / ${float(VANISHING_PX)}, 0.0, 1.0);
}
#define STEP (stride / ${float(STEP_UNITS_PER_PX)})
#define CENTRE (place + STEP * (BLEND - 1.0))
#define ROW (tag.x - roster.x)
#define ON_PAGE (ROW >= 0.0 && ROW < ${float(KINDS_PER_PAGE)})
#define KIND kinds[ON_PAGE ? int(ROW) : 0]
#define HAS_AURA (tag.z < ${float(ELEMENT_COUNT)})
#define AURA auras[int(min(tag.z, ${float(ELEMENT_COUNT - 1)}))]
#define RADIUS (kind.y * (${flagged(EnemyFlag.Elite)} ? roster.y : 1.0))
`;

const FACING = /* glsl */ `
uniform vec2 pilots[${MAX_PILOTS}];

// In a crowd a step is mostly jostling, so an enemy looks at the nearest pilot. Only a step too long for jostling,
// a charge, turns it along its path.
vec2 facing(vec2 centre, float motion, bool spins) {
  float phase = tag.w * 0.0245;
  float time = ${flagged(EnemyFlag.Stunned)} ? 0.0 : TIME;
  if (spins) return heading(phase + time * motion);
  vec2 toward = pilots[0] - centre;
  for (int seat = 1; seat < ${MAX_PILOTS}; seat++) {
    vec2 other = pilots[seat] - centre;
    if (dot(other, other) < dot(toward, toward)) toward = other;
  }
  float speed = length(STEP);
  vec2 ahead = mix(toward / (length(toward) + 0.01), STEP / (speed + 0.01), smoothstep(5.0, 6.5, speed));
  return rotate(normalize(ahead + 0.0001), heading(sin(time * 5.0 + phase * 7.0) * motion * MOTION));
}
`;

const PARTS = /* glsl */ `
float cell;
float radius;
float line;
float reach;
vec2 ahead = vec2(1.0, 0.0);

void emblem(float signCell, vec3 color, float scale) {
  cell = signCell;
  radius *= scale;
  edge = vec4(color, 1.0);
  body = vec4(color * 0.4, 0.2);
}

// A flood is dimmed, most at the edges, so that what the pilots must see stands out from it.
void paintBody(vec3 color, bool giant, float dimming) {
  color *= 1.0 - dimming * 0.36 * distanceShare(place);
  vec3 fill = color * color * (giant ? 0.26 : 0.5 - 0.16 * dimming);
  if (${flagged(EnemyFlag.Slowed)}) fill = mix(fill, ${vec3(FROST)}, giant ? 0.1 : 0.3 - 0.2 * dimming);
  if (${flagged(EnemyFlag.Burning)}) fill = mix(fill, ${vec3(EMBER)}, giant ? 0.1 : 0.35 - 0.2 * dimming);
  if (${flagged(EnemyFlag.Winding)}) {
    float throb = 0.5 + 0.5 * sin(TIME * 15.0) * FLASHING;
    fill = mix(fill, ${vec3(HOSTILE)}, 0.3 + 0.25 * throb);
    radius *= 1.04 + 0.06 * throb * MOTION;
  }
  // A giant is hit all the time and covers much of the screen, so it only brightens a little. So does a flood, in which
  // one pulsing field can hit hundreds at once.
  float flash = ${flagged(EnemyFlag.Flash)} ? (giant ? 0.1 : 0.7 - 0.52 * sqrt(dimming)) * mix(0.3, 1.0, FLASHING) : 0.0;
  edge = vec4(mix(color, vec3(1.0), flash), 1.0);
  body = vec4(mix(fill, color * 0.6 + 0.35, flash), giant ? 0.75 : 0.6 - 0.42 * dimming);
}

// Only one sign fits, so the status that matters most to the player wins.
bool paintStatus(bool boss) {
  line *= 0.7;
  halo = vec4(0.0);
  if (${flagged(EnemyFlag.Shielded)}) emblem(${cell(SIGNS.shielded)}, ${vec3(SHIELD)}, 1.2);
  else if (boss) return false;
  else if (${flagged(EnemyFlag.Stunned)}) emblem(${cell(SIGNS.stunned)}, ${vec3(GOLD)}, 1.1);
  else if (${flagged(EnemyFlag.Exposed)}) emblem(${cell(SIGNS.exposed)}, vec3(0.9), 1.15);
  else if (${flagged(EnemyFlag.Burning)}) emblem(${cell(SIGNS.burning)}, ${vec3(EMBER)}, 1.05 + 0.08 * sin(TIME * 13.0 + tag.w) * MOTION);
  else if (${flagged(EnemyFlag.Slowed)}) emblem(${cell(SIGNS.slowed)}, ${vec3(FROST)}, 1.05);
  else return false;
  edge.a = 0.8;
  return true;
}

bool paintPointer(inout vec2 centre, vec3 color) {
  vec2 offset = centre - view.xy;
  vec2 beyond = abs(offset) - view.zw;
  bool hidden = max(beyond.x, beyond.y) > radius * 0.5 || presence(centre) < 0.5;
  ahead = normalize(offset);
  centre = view.xy + ahead * min(view.z, view.w) * ${float(POINTER_ORBIT)};
  radius = length(view.zw) * 0.021;
  line = 0.11;
  halo = vec4(0.0, 0.0, 0.0, 0.85);
  emblem(${cell(SIGNS.pointer)}, color, 1.0);
  return hidden;
}
`;

const MAIN = /* glsl */ `
// The pass, whether elites get pointers, and how far the crowd is dimmed.
uniform vec3 job;

void main() {
  vec4 kind = KIND;
  vec3 color = bytesOf(kind.x) / 255.0;
  // The cell, the crest and the traits.
  vec3 parts = floor(kind.z / vec3(${float(CELL_LIMIT * TRAIT_LIMIT)}, ${float(TRAIT_LIMIT)}, 1.0));
  parts.yz -= parts.xy * vec2(${float(CELL_LIMIT)}, ${float(TRAIT_LIMIT)});
  vec2 centre = CENTRE;
  bool boss = has(parts.z, ${float(BOSS)});
  bool elite = ${flagged(EnemyFlag.Elite)};
  bool giant = boss || elite;
  bool giants = job.x == ${float(HordePass.Giants)};
  bool shown = giant == giants || job.x == ${float(HordePass.Everyone)};
  float quad = corner.z + (giants ? ${float(Quad.Crest)} : ${float(Quad.Body)});
  cell = parts.x;
  radius = RADIUS;
  line = 0.4 / radius + 0.6 / (radius + 4.0) + 0.014;
  reach = giants ? ${float(GLOW_QUAD)} : ${float(MAX_REACH + 0.15)};
  halo = giants ? vec4(color * (0.3 + 0.5 * color), -0.35) : vec4(0.0, 0.0, 0.0, 0.3);
  if (quad == ${float(Quad.Body)}) ahead = facing(centre, kind.w, has(parts.z, ${float(SPINS)}));
  // With no glow behind them, shapes need their full brightness.
  paintBody(color, giant, giant ? 0.0 : job.z * (job.x == ${float(HordePass.Everyone)} ? 0.45 : 1.0));

  if (job.x == ${float(HordePass.Glow)}) {
    shown = !giant;
    halo.rgb = mix(color * (0.4 + 0.6 * color), bytesOf(AURA.x) / 255.0, HAS_AURA ? 0.45 : 0.0) * (1.0 - job.z * (0.15 + 0.6 * distanceShare(place)));
    radius *= 1.0 + (1.0 - job.z) * 4.0 / radius;
    reach = ${float(GLOW_QUAD)};
  } else if (job.x == ${float(HordePass.Pointers)}) {
    shown = paintPointer(centre, boss ? ${vec3(HOSTILE)} : ${vec3(GOLD)}) && (boss || (elite && job.y > 0.5));
  } else if (quad == ${float(Quad.Crest)}) {
    line *= boss ? 0.9 : 0.7;
    emblem(parts.y, boss ? color : ${vec3(GOLD)}, 1.15);
    body.rgb *= color * 0.5;
    halo = vec4(edge.rgb * 0.45, -0.85);
    ahead = heading(TIME * -0.5 * MOTION);
  } else if (quad == ${float(Quad.Aura)}) {
    shown = shown && HAS_AURA;
    line = 0.14;
    emblem(AURA.y, bytesOf(AURA.x) / 255.0, min(0.44, 10.0 / radius));
    halo = vec4(0.0, 0.0, 0.0, 0.75);
    edge.a -= 0.25 * job.z;
  } else if (quad == ${float(Quad.Status)}) {
    shown = paintStatus(boss) && shown;
    edge.a -= giant ? 0.0 : 0.55 * sqrt(job.z);
  }
  vec2 point = corner.xy * reach;
  shape(cell, point, radius / PIXEL, line, 1.0);
  gl_Position = shown && ON_PAGE ? project(centre + rotate(point * radius * presence(centre), ahead)) : HIDDEN;
}`;

const GLOW_FRAGMENT = /* glsl */ `
uniform sampler2D atlas;
varying vec2 uv;
varying vec4 halo;
void main() {
  gl_FragColor = vec4(halo.rgb * 0.85, 0.75) * texture2D(atlas, uv).a;
}`;

const POINT_VERTEX = /* glsl */ `
${LENS}
${ENEMY_RECORD}
varying vec3 paint;
void main() {
  vec4 kind = KIND;
  paint = bytesOf(HAS_AURA ? AURA.x : kind.x) / 255.0;
  // In their own colours, this many are only noise. So they keep them near the fight, and sink into one deep hue
  // beyond it, where those that move freely shine and the crowd's currents show.
  float depth = smoothstep(0.06, 0.5, distanceShare(place));
  float pace = mix(0.6, min(length(STEP), 1.4), FLASHING);
  paint = mix(paint, mix(vec3(0.32, 0.2, 0.9), vec3(0.15, 0.62, 1.0), min(pace, 1.0)), 0.25 + 0.6 * depth);
  paint *= (1.3 - 0.9 * sqrt(distanceShare(place))) * (0.75 + 0.4 * pace);
  if (${flagged(EnemyFlag.Flash)}) paint = mix(paint, vec3(1.0), mix(0.15, 0.4, FLASHING));
  gl_PointSize = max(1.55 * RADIUS / PIXEL, 1.3);
  gl_Position = ON_PAGE && presence(place) > 0.5 ? project(CENTRE) : HIDDEN;
}`;

const POINT_FRAGMENT = /* glsl */ `
varying vec3 paint;
void main() {
  vec2 point = gl_PointCoord * 2.0 - 1.0;
  gl_FragColor = vec4(paint, 1.0) * clamp(1.7 - 1.5 * dot(point, point), 0.0, 1.0);
}`;

const SHAPED_VERTEX = [CORNER, LENS, SHAPE_VERTEX, ENEMY_RECORD, FACING, PARTS, MAIN].join("");

export const HORDE_SHADERS: Readonly<Record<"shapes" | "glow" | "points", Shader>> = {
  shapes: { vertex: SHAPED_VERTEX, fragment: SHAPE_FRAGMENT },
  glow: { vertex: SHAPED_VERTEX, fragment: GLOW_FRAGMENT },
  points: { vertex: POINT_VERTEX, fragment: POINT_FRAGMENT },
};

export function packAuras(looks: Looks): number[] {
  return looks.elements.flatMap(({ shape, color }) => [packColor(color), shape.cell, 0, 0]);
}
