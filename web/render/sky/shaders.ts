import { CORNER, COVER_VERTEX, vec3 } from "../gpu/glsl.ts";
import type { Shader } from "../gpu/pass.ts";
import { HOSTILE } from "../palette.ts";

export const NOISE_PX = 512;

/** Tiles without a seam. Red and green are two billowing clouds, and blue is their bright filaments. */
export const NOISE_SHADER: Shader = {
  vertex: COVER_VERTEX,
  fragment: /* glsl */ `
varying vec2 uv;
float slope(vec2 cell, vec2 corner, vec2 within, float period) {
  vec3 hash = fract((mod(cell + corner, period) + period).xyx * vec3(0.1031, 0.103, 0.0973));
  hash += dot(hash, hash.yzx + 33.33);
  return dot(fract((hash.xx + hash.yz) * hash.zy) * 2.0 - 1.0, within - corner);
}
float gradient(vec2 point, float period) {
  vec2 cell = floor(point * period);
  vec2 within = point * period - cell;
  vec2 ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
  return mix(
    mix(slope(cell, vec2(0.0, 0.0), within, period), slope(cell, vec2(1.0, 0.0), within, period), ease.x),
    mix(slope(cell, vec2(0.0, 1.0), within, period), slope(cell, vec2(1.0, 1.0), within, period), ease.x),
    ease.y);
}
float billow(vec2 point, float period) {
  float sum = 0.0;
  float weight = 1.0;
  for (int octave = 0; octave < 6; octave++) {
    sum += gradient(point, period) * weight;
    period *= 2.0;
    weight *= 0.62;
  }
  return sum;
}
void main() {
  vec2 warped = uv + 0.07 * vec2(gradient(uv, 5.0), gradient(uv + 0.37, 7.0));
  float first = billow(warped, 3.0);
  float second = billow(warped.yx + first * 0.05, 4.0);
  gl_FragColor = vec4(0.5 + first * 0.72, 0.5 + second * 0.72, pow(max(0.0, 1.0 - abs(first - second) * 2.4), 3.0), 1.0);
}`,
};

export const NEBULA_SHADER: Shader = {
  vertex: /* glsl */ `
${CORNER}
uniform vec4 drift;
uniform vec4 frame;
varying vec4 layers;
varying vec2 screen;
void main() {
  vec2 flipped = corner.xy * vec2(1.0, -1.0);
  vec2 point = flipped * frame.xy;
  layers = vec4((point.x * frame.zw + point.y * vec2(-frame.w, frame.z)) * 0.36, point * 0.55) + drift;
  screen = corner.xy;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}`,
  fragment: /* glsl */ `
uniform sampler2D noise;
uniform vec3 near;
uniform vec3 far;
uniform float alarm;
varying vec4 layers;
varying vec2 screen;
void main() {
  vec3 deep = texture2D(noise, layers.xy).rgb;
  vec3 close = texture2D(noise, layers.zw).rgb;
  vec2 cloud = max(vec2(deep.r, close.g) * 1.9 - 0.55, 0.0);
  cloud *= cloud;
  vec3 color = vec3(0.008, 0.011, 0.03) + far * 0.085;
  color += far * cloud.x * (0.55 + 0.45 * deep.b) + near * cloud.y * (0.26 + 0.5 * cloud.x + 0.34 * close.b);
  // Dust lanes cut the clouds, and the brightest parts are held back so that they never rival the horde.
  color *= 0.55 + 0.45 * smoothstep(0.3, 0.6, close.r);
  color /= 1.0 + color * 1.4;
  float edge = dot(screen, screen) * 0.5;
  color = color * (1.0 - 0.45 * edge) + ${vec3(HOSTILE)} * edge * edge * alarm;
  gl_FragColor = vec4(color, 1.0);
}`,
};

/** `star` is a place from 0 to 1 in a field that wraps, a depth from 0 (far) to 1, and a tint. */
export const STAR_SHADER: Shader = {
  vertex: /* glsl */ `
attribute vec4 star;
// The distance travelled in half-diagonals, the picture's half size in the same unit, and that unit in pixels.
uniform vec2 travel;
uniform vec3 frame;
uniform vec3 tint;
uniform float twinkle;
varying vec4 paint;
void main() {
  vec2 point = (fract(star.xy - travel * (0.025 + 0.2 * star.z * star.z)) - 0.5) * 2.0;
  float near = star.z * star.z * star.z;
  float size = (3.0 + 11.0 * near * near) * frame.z / 734.0;
  float shine = (0.3 + 0.5 * near) * (0.85 + 0.15 * sin(twinkle + star.w * 90.0)) * min(1.0, size / 3.0);
  paint = vec4(mix(vec3(0.75, 0.85, 1.0), tint + 0.35, star.w) * shine, near);
  gl_PointSize = max(size, 3.0);
  gl_Position = vec4(point / vec2(frame.x, -frame.y), 0.0, 1.0);
}`,
  fragment: /* glsl */ `
varying vec4 paint;
void main() {
  vec2 point = abs(gl_PointCoord * 2.0 - 1.0);
  float fall = max(0.0, 1.0 - length(point));
  float rays = max(0.0, 1.0 - point.x * point.y * 22.0);
  gl_FragColor = vec4(paint.rgb * fall * mix(1.0, fall * fall + rays * 0.7, paint.a), 0.0);
}`,
};

/** A far world, lit from one side. */
export const PLANET_SHADER: Shader = {
  vertex: /* glsl */ `
${CORNER}
// Its centre and radius in half-diagonals, and its tilt.
uniform vec4 planet;
uniform vec3 frame;
uniform vec4 surface;
varying vec2 point;
void main() {
  point = corner.xy * vec2(surface.x > 0.0 ? 2.1 : 1.25, 1.25);
  vec2 tilted = point.x * vec2(cos(planet.w), sin(planet.w)) + point.y * vec2(-sin(planet.w), cos(planet.w));
  gl_Position = vec4((planet.xy + tilted * planet.z) / vec2(frame.x, -frame.y), 0.0, 1.0);
}`,
  fragment: /* glsl */ `
uniform sampler2D noise;
uniform vec3 near;
uniform vec3 far;
// How bright its rings are, how banded it is, how far the sun is behind it, and its radius in pixels.
uniform vec4 surface;
uniform float presence;
varying vec2 point;
void main() {
  float away = length(point);
  float disc = clamp((1.0 - away) * surface.w, 0.0, 1.0);
  vec3 normal = vec3(point, sqrt(max(0.0, 1.0 - away * away)));
  vec3 sun = normalize(vec3(-0.6, -0.7, 0.3 - surface.z));
  vec2 land = texture2D(noise, point / (1.0 + normal.z * 0.6) * vec2(0.4 - surface.y * 0.36, 0.45)).rg;
  float day = smoothstep(-0.15, 0.8, dot(normal, sun));
  float limb = 0.25 + 0.75 * smoothstep(-0.5, 1.0, dot(point / max(away, 0.01), sun.xy) + surface.z * 0.3);
  float haze = 1.0 - normal.z;
  vec3 air = mix(far, near, 0.35) + 0.18;
  vec3 ground = mix(far, near, smoothstep(0.35, 0.65, land.x)) * day * (0.14 + 0.8 * land.y * land.y);
  ground += air * haze * haze * haze * haze * limb * 0.5 + far * 0.07 + vec3(0.006, 0.008, 0.02);
  float glow = max(0.0, 1.0 - (away - 1.0) * 4.0);
  vec4 paint = mix(vec4(air * pow(glow, 5.0) * limb * 0.36, 0.0), vec4(ground, 1.0), disc);
  float orbit = length(point * vec2(1.0, 4.2));
  float bands = texture2D(noise, vec2(orbit * 0.9, 0.3)).g;
  float rings = smoothstep(1.3, 1.36, orbit) * (1.0 - smoothstep(1.9, 2.05, orbit)) * smoothstep(0.3, 0.75, bands);
  rings *= surface.x * (1.0 - disc * step(point.y, 0.0));
  gl_FragColor = mix(paint, vec4(air * (0.34 - point.x * 0.08), 1.0), rings) * presence;
}`,
};
