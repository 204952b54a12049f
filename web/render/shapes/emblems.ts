// The figures that reactions stamp on the field, each the size of its reach.
import { arc, around, dot, loop, moved, path, polygon, rosette, star, turned } from "./outline.ts";
import type { Outline } from "./outline.ts";

const wave = (y: number): ReturnType<typeof path> => moved(path("-.8,0 -.48,-.14 -.16,0 .16,.14 .48,0 .8,-.14"), 0, y);

export const EMBLEMS = {
  waves: { lines: [wave(-0.42), wave(0), wave(0.42)] },
  blast: { lines: [loop(star(10, 1, 0.62))] },
  jaws: { lines: around(6, "1,-.22 .55,0 1,.22") },
  sun: { lines: [loop(polygon(16, 0.45)), ...around(12, ".62,0 1,0")] },
  petals: { lines: around(5, loop(path("1,0 .62,.26 .2,0 .62,-.26"))) },
  lattice: { lines: [loop(polygon(6, 1)), loop(polygon(3, 1)), loop(turned(polygon(3, 1), 0.5))] },
  cracks: { lines: around(5, ".12,0 .42,.12 .62,-.08 1,.06") },
  prism: { lines: [loop(turned(polygon(3, 1), -0.25)), loop(turned(polygon(3, 0.5), 0.25))] },
  frost: { lines: [...around(6, "0,0 1,0"), ...around(6, ".82,-.24 .58,0 .82,.24")] },
  rift: { lines: [loop(path("1,0 .4,.3 -.4,.3 -1,0 -.4,-.3 .4,-.3")), path("0,-.9 .14,-.3 -.14,.3 0,.9")] },
  bolts: { lines: around(4, ".15,0 .6,-.2 .5,.16 1,0") },
  cog: { lines: [loop(rosette(8, ".72,-.16 1,-.14 1,.14 .72,.16"))] },
  eclipse: { lines: [loop(polygon(24, 0.92)), moved(arc(0.92, 0.31, 0.69, 10), 0.7)] },
  whorl: { lines: around(4, ".15,0 .45,.1 .62,.42 .5,.85") },
  bubbles: { lines: [...around(3, loop(moved(polygon(18, 0.36), 0.6))), ...around(3, loop(dot(0.16, -0.72)))] },
} satisfies Record<string, Outline>;
