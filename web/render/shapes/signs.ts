// Pickups, hostile shots, and the small signs that sit on other things.
import { arc, around, dot, hull, loop, moved, pair, path, polygon, rosette, star, turned } from "./outline.ts";
import type { Outline } from "./outline.ts";

const upright = (side: string): ReturnType<typeof hull> => turned(hull(side), -0.25);

/** A pickup has one outline for each of its sizes, or one for all. */
export const PICKUP_SHAPES: Readonly<Record<string, readonly Outline[]>> = {
  gem: [
    { body: [upright("1.15,0 0,.7 -1.15,0")] },
    { body: [upright("1.2,0 .5,.68 -.5,.68 -1.2,0")], core: [upright(".6,0 0,.26 -.6,0")] },
    { body: [upright(".8,.55 .25,1.1 -1.15,0")], lines: [path("-1.1,-.25 1.1,-.25")], core: [upright(".1,.4 -.7,0")] },
  ],
  gold: [{ body: [dot(0.95)], core: [upright(".5,.14 -.5,.14")] }],
  repair: [
    { body: [upright(".45,0 .9,.35 .85,.8 .4,1.05 -.1,.9 -1.05,0")], core: [rosette(4, ".5,-.14 .5,.14 .14,.14")] },
  ],
  magnet: [
    {
      body: [[...arc(0.95, 0, 0.5, 8), ...path("-.95,-.9 -.4,-.9"), ...arc(0.4, 0.5, 0, 5), ...path(".4,-.9 .95,-.9")]],
      core: [path("-.95,-.9 -.4,-.9 -.4,-.45 -.95,-.45"), path(".95,-.9 .4,-.9 .4,-.45 .95,-.45")],
    },
  ],
  bomb: [
    { body: [dot(0.8, -0.1, 0.2)], lines: [path(".4,-.42 .75,-.8")], core: [moved(star(4, 0.36, 0.14), 0.75, -0.8)] },
  ],
};

export const FALLBACK_PICKUP: readonly Outline[] = [{ body: [polygon(6, 1)], core: [star(4, 0.6, 0.22)] }];

export const FALLBACK_ELEMENT: Outline = { core: [polygon(4, 1)] };

/** Worn by an enemy that carries the element's aura, and thrown off by reactions. */
export const ELEMENT_SHAPES: Readonly<Record<string, Outline>> = {
  fire: { core: [path(".1,-1.25 .45,-.4 .85,.25 .55,.9 0,1.05 -.6,.85 -.85,.2 -.55,-.45 -.3,-.1")] },
  cold: { core: [turned(star(6, 1.25, 0.4), 0.25)] },
  lightning: { core: [path(".5,-1.3 .2,-.25 .85,-.25 -.5,1.3 -.2,.25 -.85,.25")] },
  void: { core: [dot(1.05), dot(0.52)] },
  light: { core: [star(4, 1.35, 0.38)] },
  toxic: { core: around(3, dot(0.46, 0, -0.68)) },
};

export const SIGNS = {
  bullet: { body: [dot(1)], core: [dot(0.58)] },
  hostileMine: { body: [star(4, 1.4, 0.72)], core: [polygon(4, 0.6)] },
  pointer: { body: [hull("1.2,0 -.7,.95 -.25,0")], core: [hull(".6,0 -.1,.3")] },
  arrival: { lines: around(4, "1.1,-.3 .75,0 1.1,.3") },
  beacon: { body: [polygon(4, 1.1)], lines: [loop(polygon(4, 0.62))], core: [polygon(4, 0.28)] },
  chevron: { lines: [path("-.4,-.8 .4,0 -.4,.8")] },
  sliver: { body: [path("1.1,0 -.7,.55 -.4,-.4")] },
  glint: { core: [star(4, 1.4, 0.16)] },
  elite: { body: around(8, "1.44,0 1.14,.15 1.14,-.15") },
  shielded: { lines: [loop(polygon(6, 1.2))] },
  slowed: { core: around(6, "1.3,0 1,.12 .85,0 1,-.12") },
  stunned: { lines: around(2, ".75,-.7 1.15,-.25 .85,.05 1.15,.55") },
  burning: {
    core: [path("-.75,-.5 -.7,-1.1 -.35,-.7"), path("-.2,-.75 .05,-1.42 .25,-.75"), path(".4,-.7 .75,-1.15 .75,-.5")],
  },
  exposed: { lines: around(4, ".5,.95 .95,.95 .95,.5") },
} satisfies Record<string, Outline>;

const bowl = "-.25,-.9 .25,-.9 .5,-.65 .5,.65 .25,.9 -.25,.9 -.5,.65 -.5,-.65 -.25,-.9";
const six = path(".4,-.9 -.2,-.9 -.5,-.6 -.5,.65 -.25,.9 .25,.9 .5,.65 .5,.15 .25,-.1 -.5,-.1");

/** Damage numbers are strokes like everything else, cut at the corners to match the typeface. */
export const GLYPHS: Readonly<Record<string, Outline>> = {
  0: { lines: [path(bowl)] },
  1: { lines: [path("-.35,-.55 .12,-.9 .12,.9")] },
  2: { lines: [path("-.5,-.68 -.25,-.9 .25,-.9 .5,-.65 .5,-.2 -.5,.55 -.5,.9 .5,.9")] },
  3: { lines: pair("-.5,.75 -.3,.9 .25,.9 .5,.65 .5,.25 .25,0 -.15,0") },
  4: { lines: [path(".3,.9 .3,-.9 -.55,.4 .58,.4")] },
  5: { lines: [path(".45,-.9 -.45,-.9 -.45,-.1 .25,-.1 .5,.15 .5,.65 .25,.9 -.5,.9")] },
  6: { lines: [six] },
  7: { lines: [path("-.5,-.9 .5,-.9 -.15,.9")] },
  8: { lines: pair("-.25,0 -.5,.25 -.5,.65 -.25,.9 .25,.9 .5,.65 .5,.25 .25,0 -.25,0") },
  9: { lines: [turned(six, 0.5)] },
  k: { lines: [path("-.4,-.9 -.4,.9"), path(".4,-.3 -.35,.3 .45,.9")] },
  M: { lines: [path("-.55,.9 -.55,-.9 0,.2 .55,-.9 .55,.9")] },
};
