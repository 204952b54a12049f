import type { Brush } from "./batch.ts";

/** For shapes. `line` is half a stroke's width in radii; `rim` is a dark edge; `fill` is the body's brightness, and negative for a body of glass; `heat` whitens the core, and over 1 the lines too. */
const pen = ({ line = 0.1, glow = 0.55, rim = 0, fill = 0.3, heat = 0.75 }): Brush => [line, glow, rim, fill, heat];

export const PENS = {
  neon: pen({}),
  bright: pen({ line: 0.09, glow: 0.9, fill: -0.45 }),
  // An enemy is solid and has a white-hot core. What a pilot sets on the field is hollow, and has none.
  blade: pen({ line: 0.06, glow: 0.4, fill: -0.1, heat: 0.1 }),
  hollow: pen({ line: 0.07, glow: 0.15, fill: -0.05, heat: 0 }),
  part: pen({ line: 0.13, glow: 0.3, rim: 0.7, fill: 0.5, heat: 0.4 }),

  vortex: pen({ line: 0, glow: 0.5, fill: -0.3, heat: 0 }),
  emblem: pen({ line: 0.04, glow: 0.75, fill: -0.1, heat: 0.9 }),
  etched: pen({ line: 0.015, glow: 0.08, fill: 0 }),
  wire: pen({ line: 0.04, glow: 0.3, fill: 0 }),
  gem: pen({ line: 0.1, glow: 0.9, fill: 0.62 }),
  ship: pen({ line: 0.075, glow: 1.3, fill: 0.95, heat: 3 }),

  hostile: pen({ line: 0.1, glow: 0.8, rim: 1, fill: 0.9 }),
  sign: pen({ line: 0.11, glow: 0.3, rim: 0.85, fill: 0.4 }),
  text: pen({ line: 0.17, glow: 0, rim: 0.8 }),
};

/** For rings. `line` is half the width in world units; `fill` lights the inside, or darkens it when negative; below -1 it is a solid ball. */
const ring = ({ line = 1.2, fill = 0, glow = 0.4, dashes = 0 }): Brush => [line, fill, glow, dashes];

export const RINGS = {
  thin: ring({ line: 0.9, glow: 0.25 }),
  shock: ring({ line: 2, fill: 0.22, glow: 0.6 }),
  wave: ring({ line: 3, fill: 0.1, glow: 0.7 }),
  heavy: ring({ line: 4.5, fill: 0.2, glow: 0.8 }),
  dashed: ring({ line: 1.1, glow: 0.15, dashes: 16 }),
  zone: ring({ line: 1.4, fill: 0.22, glow: 0.3 }),
  danger: ring({ line: 1.4, fill: 0.5, glow: 0.5 }),
  bubble: ring({ line: 0.9, fill: 0.35 }),
  gauge: ring({ line: 2, glow: 0.3 }),
  body: ring({ line: 1.6, fill: -2, glow: 0.4 }),
  shade: ring({ line: 0, fill: -1, glow: 0 }),
};

/** For streaks. `heat` whitens the middle; `taper` thins the tail away; `core` is the solid share of the radius. */
const streak = ({ heat = 0.7, taper = 1, core = 0.35, ripple = 0 }): Brush => [heat, taper, core, ripple];

export const STREAKS = {
  spark: streak({ heat: 0.5 }),
  tail: streak({ heat: 0.25, core: 0.2 }),
  ray: streak({ heat: 0.8, core: 0.1 }),
  ribbon: streak({ heat: 0, taper: 0, core: 0 }),
  lightning: streak({ heat: 1, taper: 0, core: 0.24 }),
  beam: streak({ heat: 0.85, taper: 0, core: 0.26, ripple: 0.07 }),
  sheath: streak({ heat: 0, taper: 0, core: 0 }),
  wake: streak({ heat: 0, core: 0 }),
  flare: streak({ heat: 0.6, taper: 0, core: 0 }),
};

/** For clouds. `density` is their brightness, and `churn` how fast they boil. */
const cloud = ({ density = 0.6, churn = 1, grain = 1 }): Brush => [density, churn, grain, 0];

export const CLOUDS = {
  gas: cloud({ density: 0.42 }),
  blast: cloud({ density: 0.9, churn: 3, grain: 1.4 }),
};

/** Lanes have one look. */
export const LANE: Brush = [0, 0, 0, 0];
