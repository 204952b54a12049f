import { around, dot, hull, loop, moved, pair, path, polygon, rosette, star, turned } from "./outline.ts";
import type { Outline, Path } from "./outline.ts";

/** A curved blade that winds outwards, widest in its middle. */
function sickle(from: number, to: number, turns: number, widthTurns: number, steps = 8): Path {
  const edge = (side: number): Path =>
    Array.from({ length: steps }, (_, step) => {
      const along = side > 0 ? step / steps : 1 - step / steps;
      return turned([[from + (to - from) * along, 0]], turns * along + side * widthTurns * along * (1 - along) * 4);
    }).flat();
  return [...edge(1), ...edge(-1)];
}

export const SHOTS = {
  bolt: { core: [hull("1.4,0 .4,.5 -1.3,0")] },
  scythe: { body: around(2, sickle(0.1, 1.3, 0.34, 0.1, 12)), core: [polygon(4, 0.16)] },
  splinter: { core: [hull("1.3,0 -.3,.5 -1,0")] },
  blade: { body: [rosette(2, ".45,-.3 1,-.25 1.25,.45 .7,.18 .2,.4")], core: [polygon(4, 0.2)] },
  snowflake: {
    body: [rosette(6, ".85,-.32 .92,-.12 1.35,0 .92,.12 .85,.32 .45,.26")],
    core: [polygon(6, 0.3)],
  },
  missile: { body: [hull("1.35,0 .7,.36 -.4,.36 -1.05,.8 -.85,0")], core: [hull("1,0 .55,.2 .1,.2")] },
  firebird: {
    body: [hull("1.35,0 .6,.24 .35,.8 -.5,1.3 -.2,.65 -.45,.22 -1.25,.4 -.85,0")],
    core: [hull(".9,0 .1,.2 -.5,0")],
  },
  glaive: { body: [rosette(3, ".45,-.3 1.05,-.2 1.2,.55 .75,.2 .3,.36")], lines: [loop(polygon(6, 0.16))] },
  sawblade: { body: [rosette(8, ".85,-.1 1.3,.1 .82,.42"), polygon(8, 0.5)], core: [star(4, 0.36, 0.12)] },
  mine: {
    body: [rosette(3, "1.15,-.22 1.15,.22 .58,.36 0,.68")],
    core: [dot(0.3)],
  },
  pod: { body: around(5, "1.35,0 .8,.36 .42,0 .8,-.36"), core: [polygon(5, 0.3)] },
  comet: { body: [path("1.1,0 .55,.8 -.4,.9 -1,.25 -.7,-.7 .4,-.9")], core: [path(".75,0 .3,.45 -.3,.1 .15,-.5")] },
  star: { body: [star(6, 1.4, 0.62)], core: [star(6, 0.8, 0.35)] },
  turret: { body: [hull("1.35,.17 .55,.17 .3,.7 -.5,.8 -.9,0")], core: [dot(0.3, -0.1)] },
  battery: {
    body: [hull(".45,.14 1.35,.14 1.35,.44 .5,.5 .1,1 -.75,1.05 -.55,.45 -1,0")],
    lines: pair("-.55,.45 .5,.5"),
    core: [moved(star(4, 0.42, 0.18), -0.15)],
  },
  vortex: { body: around(3, sickle(0.2, 1, 0.5, 0.035, 16)) },
  maelstrom: { body: around(5, sickle(0.24, 1.05, 0.42, 0.022, 14)) },
  flame: { core: [hull("1.3,0 .5,.5 -.3,.4 -1.2,0")] },
} satisfies Record<string, Outline>;
