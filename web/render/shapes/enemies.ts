import { arc, around, dot, hull, loop, moved, pair, path, polygon, rosette, star, turned } from "./outline.ts";
import type { Outline } from "./outline.ts";

export interface EnemyShape extends Outline {
  /** Radians a second. A shape without it faces the nearest pilot. */
  readonly spin?: number;
  /** How far it rocks from side to side, in radians. */
  readonly sway?: number;
  /** A boss's second part, which turns slowly behind it. */
  readonly crest?: Outline;
}

const HORDE: Record<string, EnemyShape> = {
  drifter: { body: [hull("1.15,0 .15,.78 -.55,1 -.38,.46 -1,0")], core: [hull(".5,0 .05,.3 -.35,0")], sway: 0.1 },
  mite: { body: [hull("1.2,0 -.8,.85")], core: [hull(".45,0 -.4,.35")], sway: 0.3 },
  lancer: {
    body: [hull("1.42,0 -.05,.3 -.55,.9 -1.05,.9 -.65,.25 -.95,0")],
    core: [hull(".6,0 -.15,.13 -.45,0")],
  },
  gunner: {
    body: [hull(".3,.24 1.2,.24 1.2,.6 .25,.6 0,.92 -.65,.92 -.95,.55")],
    core: [hull("-.08,.28 -.6,.28")],
  },
  splitter: {
    body: around(3, moved(turned(polygon(6, 0.54), 1 / 12), 0.6)),
    core: around(3, dot(0.17, 0.6)),
    spin: 1.1,
  },
  warden: {
    body: [[...arc(1.15, -0.27, 0.27, 8), ...arc(0.72, 0.24, -0.24, 8)], moved(polygon(4, 0.62), -0.32)],
    core: [moved(polygon(4, 0.26), -0.32)],
  },
  mender: { body: [rosette(4, "1.05,-.38 1.05,.38 .38,.38")], core: [rosette(4, ".6,-.1 .6,.1 .1,.1")], spin: 0.5 },
  bomber: { body: [star(8, 1.2, 0.74)], core: [dot(0.4)], spin: 2.2 },
  weaver: {
    body: [hull(".35,0 .9,1.1 -.05,.75 -.9,1.1 -.35,0")],
    core: [hull(".2,0 0,.45 -.2,0")],
    sway: 0.55,
  },
  brute: {
    body: [hull(".72,.3 1.02,.42 1.02,.78 .62,1.02 -.3,1.02 -.42,.72 -.75,.66 -1,.3")],
    lines: [...pair(".72,.3 .35,.58 -.2,.58 -.42,.72"), path("-.68,-.3 -.68,.3")],
    core: [hull(".38,.2 .22,.32 -.3,.2")],
    sway: 0.06,
  },
  blinker: { body: around(4, "1.25,0 .55,.36 .55,-.36"), core: [polygon(4, 0.36)], spin: -1.6 },
  hive: {
    body: around(6, moved(turned(polygon(6, 0.37), 1 / 12), 0.7)),
    core: [turned(polygon(6, 0.26), 1 / 12), ...around(6, moved(polygon(6, 0.09), 0.7))],
    spin: 0.35,
  },
  sniper: {
    body: [hull("-.05,.14 -.3,.6 .25,1.15 -.6,.85 -.95,0")],
    lines: [path("-.05,0 1.42,0")],
    core: [dot(0.19, -0.45)],
  },
  sower: { body: [rosette(3, ".42,-.3 1,-.42 1.15,.35 .72,.05 .35,.32")], core: [dot(0.22)], spin: 3.2 },
};

const BOSSES: Record<string, EnemyShape> = {
  ram: {
    body: [
      hull("1,0 .86,.2 .3,.32 -.05,.56 -.62,.5 -.95,.22 -.78,0"),
      ...pair("-.52,.62 -.62,.95 -.1,1.24 .65,1.1 1.3,.6 .6,.8 .05,.86 -.1,.66"),
    ],
    lines: [path("-.62,-.5 -.35,0 -.62,.5"), path("-.35,0 1,0")],
    core: pair(".32,.1 .02,.4 -.12,.2"),
    crest: { core: around(12, "1.44,0 1.26,.07 1.26,-.07") },
  },
  matriarch: {
    body: [
      hull(".72,0 1.12,.16 .8,.36 .42,.26 .2,.5 -.12,.34 -.4,.62 -.85,.54 -1.28,0"),
      ...pair(".3,.46 .62,.92 1.12,.78 .56,1.1 .16,.54"),
      ...pair(".04,.48 .02,1 .26,1.34 -.18,1.04 -.12,.44"),
      ...pair("-.42,.68 -.62,1 -.5,1.3 -.82,1 -.6,.66"),
    ],
    lines: [path("-.4,-.62 -.3,0 -.4,.62"), path("-.85,-.54 -.95,0 -.85,.54")],
    core: [...pair(moved(polygon(4, 0.09), 0.62, 0.15)), moved(polygon(6, 0.2), -0.62), moved(polygon(4, 0.16), 0.1)],
    sway: 0.08,
    crest: { core: around(9, moved(polygon(6, 0.05), 1.39)) },
  },
  prism: {
    body: [polygon(3, 1.3)],
    lines: [loop(turned(polygon(3, 0.65), 0.5)), ...around(3, "1.3,0 .325,0")],
    core: [turned(polygon(3, 0.36), 0.5)],
    spin: 0.45,
    crest: { body: around(6, "1.44,0 1.24,.09 1.08,0 1.24,-.09") },
  },
  bastion: {
    body: [rosette(4, ".74,-.4 .74,-.12 .9,-.12 .9,.12 .74,.12 .74,.4 1,.52 .96,.96 .52,1")],
    lines: [loop(turned(polygon(8, 0.52), 1 / 16)), ...around(4, ".37,.37 .62,.62")],
    core: [polygon(4, 0.3), ...around(4, moved(polygon(4, 0.11), 0.74, 0.74))],
    spin: 0.2,
    crest: { body: around(4, [...arc(1.43, 0, 0.14, 4), ...arc(1.34, 0.14, 0, 4)]) },
  },
  eclipse: {
    body: [polygon(48, 0.92)],
    lines: [arc(0.66, 0.3, 0.7, 14)],
    core: [[...arc(0.92, -0.27, 0.27, 20), ...moved(arc(0.93, 0.2, -0.2, 16), -0.3)], hull("0,0 -.1,.3 -.2,0")],
    crest: { body: [rosette(10, ".9,-.14 1.44,.08 .92,.1 1.12,.34")] },
  },
};

/** For a `shape` that nothing here is called. */
export const FALLBACK_ENEMY: EnemyShape = { body: [star(5, 1.15, 0.72)], core: [polygon(5, 0.3)], spin: 0.8 };

export const ENEMY_SHAPES: Readonly<Record<string, EnemyShape>> = { ...HORDE, ...BOSSES };
