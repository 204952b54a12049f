import { arc, around, dot, hull, loop, pair, polygon, turned } from "./outline.ts";
import type { Outline } from "./outline.ts";

export const FALLBACK_SHIP: Outline = { body: [hull("1.2,0 -.85,.8 -.45,0")], core: [hull(".55,0 -.2,.25")] };

export const SHIP_SHAPES: Readonly<Record<string, Outline>> = {
  kestrel: {
    body: [hull("1.3,0 .3,.3 -.3,.95 -.95,1 -.5,.35 -.8,.2 -.6,0")],
    core: [hull(".8,0 0,.2 -.35,0")],
  },
  ember: {
    body: [hull("1.2,0 .55,.34 .05,.36 .4,.95 -.45,.75 -1.05,.85 -.6,.28 -1,0")],
    core: [hull(".7,0 .2,.18 -.5,0")],
  },
  glacier: {
    body: [hull("1.15,0 .45,.5 -.55,.5 -.85,0"), ...pair(".35,.74 -.2,1.05 -.95,.85 -.6,.72")],
    core: [hull(".6,0 .25,.24 -.3,.24 -.45,0")],
  },
  wasp: {
    body: [hull("1.4,0 .45,.22 .05,.16 .55,1.05 -.3,.6 -.4,.2 -.75,.3 -1.15,0")],
    core: [dot(0.17, 0.45), dot(0.13, -0.7)],
  },
  obsidian: {
    body: [hull(".65,0 1.3,.24 .45,.62 -.1,.62 -.35,1 -.95,1 -.8,.45 -1.05,.3")],
    lines: pair("-.1,.62 -.8,.45"),
    core: [hull(".35,0 0,.28 -.6,.16")],
  },
};

/** In co-op each ship flies inside its seat's outline, so that colour is not the only difference. */
export const SEAT_OUTLINES: readonly Outline[] = [
  { lines: [loop(polygon(32, 1))] },
  { lines: [loop(polygon(4, 1.25))] },
  { lines: [loop(polygon(6, 1.08))] },
  { lines: [loop(turned(polygon(3, 1.42), -0.25))] },
];

/** The reticle that picks a ship out of a crowd. */
export const SHIP_MARKER: Outline = {
  lines: around(4, arc(1, 0.035, 0.215)),
  core: around(4, ".9,0 1.22,.13 1.22,-.13"),
};
