// The field's own pictures: terrain, sites, the build on the hull, the grid, the landmarks and the dimming of own effects.
import { describe, expect, it } from "vitest";
import { EventFlag, EventType, Layer, NONE, Reward, ShotForm, SpriteFlag, Status } from "../../../assembly/abi.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { DisplayList } from "../../../web/render/display-list.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";
import { resolveLooks } from "../../../web/render/looks.ts";
import { MARK_FIELDS, MARK_FLOATS } from "../../../web/render/marks/batch.ts";
import { PLAIN_SHAPES } from "../../../web/render/shapes/stock.ts";
import { landmarksAround, skyPlaceOf } from "../../../web/render/sky/landmarks.ts";
import { DEFAULT_VISUAL_SETTINGS } from "../../../web/render/settings.ts";
import { type EnemySpec, event, frameOf, RUN, type SpriteSpec, times } from "./support.ts";

const looks = resolveLooks(bible);

interface Scene {
  sprites?: SpriteSpec[];
  enemies?: EnemySpec[];
  events?: WorldEvent[];
  frames?: number;
}

function play({ sprites = [], enemies = [], events = [], frames = 1 }: Scene, list = new DisplayList()): DisplayList {
  list.view.resize(1280, 720);
  for (let frame = 0; frame < frames; frame++) {
    list.showFrame(frameOf(sprites, enemies), RUN, frame === 0 ? events : [], looks);
    list.advance(1 / 30, 1, false);
  }
  return list;
}

const shapesOf = (list: DisplayList, sheet: "ground" | "signals" | "ships"): number[] => {
  const { data, count } = list.sheets[sheet].shapes;
  return [...data.subarray(0, count * MARK_FLOATS)];
};
const pushes = (list: DisplayList): number[] => [...list.bends!].filter((push, at) => at % 4 === 3 && push !== 0);

it("each map's terrain, each site and each trait looks like no other", () => {
  const all = (rows: readonly unknown[], layer: Layer, sheet: "ground" | "signals") =>
    rows.map((_, kind) => String(shapesOf(play({ sprites: [{ layer, kind, radius: 60, owner: NONE }] }), sheet)));
  const pictures = [
    ...all(bible.maps, Layer.Terrain, "ground"),
    ...all(bible.sites, Layer.Site, "signals"),
    ...all(bible.traits, Layer.Trait, "signals"),
  ];
  expect(new Set([...pictures, ""]).size).toBe(pictures.length + 1);
});

it("a site outside the picture is pointed at, with what it gives", () => {
  const far = { layer: Layer.Site, x: 5000, radius: 100, owner: NONE };
  const [xp, gold] = [Reward.Xp, Reward.Gold].map((form) => shapesOf(play({ sprites: [{ ...far, form }] }), "signals"));
  expect(xp!.length).toBe(3 * MARK_FLOATS);
  expect(gold).not.toEqual(xp);
});

it("every weapon adds a part of its own to the hull, and each evolution changes it", () => {
  const hullWith = (kind: number, flags: number) =>
    String(
      shapesOf(
        play({
          sprites: [
            { layer: Layer.Pilot, progress: 1 },
            { layer: Layer.Mount, kind, flags },
          ],
        }),
        "ships",
      ),
    );
  const hulls = bible.weapons.flatMap((_, kind) =>
    [0, SpriteFlag.Evolved, SpriteFlag.Evolved | SpriteFlag.SecondEvolution].map((flags) => hullWith(kind, flags)),
  );
  expect(new Set(hulls).size).toBe(3 * bible.weapons.length);
  expect(looks.weapons.filter(([plain]) => plain.part.cell === PLAIN_SHAPES.part.cell)).toEqual([]);
});

describe("the grid", () => {
  const well = {
    layer: Layer.Shot,
    form: ShotForm.Field,
    kind: bible.weapons.findIndex(({ id }) => id === "well"),
    radius: 90,
    progress: 0.5,
  };

  it("is pushed out by a blast, and lies flat again", () => {
    const blast = { events: [event(EventType.Bomb, { value: 400 })] };
    expect(pushes(play(blast))[0]).toBeGreaterThan(0);
    expect(pushes(play({ ...blast, frames: 90 }))).toEqual([]);
  });

  it("is drawn in by a well, and further by a crowd than by a few", () => {
    expect(pushes(play({ sprites: [well] }))[0]).toBeLessThan(0);
    const under = (count: number) =>
      Math.min(...pushes(play({ enemies: times(count, () => ({ x: 200, y: 50 })), frames: 30 })));
    expect(under(1000)).toBeLessThan(3 * under(10));
  });

  it("lies flat under reduced motion", () => {
    const list = new DisplayList();
    list.settings = { ...DEFAULT_VISUAL_SETTINGS, reducedMotion: true };
    expect(play({ sprites: [well] }, list).bends).toBeUndefined();
  });
});

it("own shots dim as they cover the picture, and come back slowly", () => {
  const beams = (count: number) =>
    times(count, () => ({ layer: Layer.Shot, form: ShotForm.Beam, radius: 14, length: 600 }));
  expect(play({ sprites: beams(1), frames: 30 }).ownLight.haze).toBeGreaterThan(0.9);
  const list = play({ sprites: beams(100), frames: 30 });
  expect(list.ownLight.haze).toBeLessThan(0.25);
  expect(list.ownLight.light).toBeLessThan(0.87);
  expect(play({ frames: 5 }, list).ownLight.haze).toBeLessThan(0.3);
  expect(play({ frames: 300 }, list).ownLight.haze).toBeGreaterThan(0.9);
});

it("a wide field's gas is thinner than a small one's, and its rim stronger", () => {
  const opacities = (radius: number) => {
    const { shots } = play({ sprites: [{ layer: Layer.Shot, form: ShotForm.Field, radius, progress: 0.5 }] }).sheets;
    const [gas = NaN, rim = NaN] = [shots.clouds, shots.rings].map(({ data }) => data[MARK_FIELDS.color + 3]);
    return { gas, rim };
  };
  expect(opacities(280).gas).toBeLessThan(opacities(50).gas / 3);
  expect(opacities(280).rim).toBeGreaterThan(opacities(50).rim * 2);
});

it("landmarks pass with travel and with time, and differ from scene to scene", () => {
  const nearest = (x: number, tick: number, scene = 0) =>
    landmarksAround(skyPlaceOf({ x, y: 0 }, tick), scene).sort(
      (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
    )[0]!;
  expect(nearest(700, 0).radius).toBe(nearest(0, 0).radius);
  expect(nearest(700, 0).x).toBeLessThan(nearest(0, 0).x);
  const radii = [nearest(0, 0), nearest(20_000, 0), nearest(0, 46_800), nearest(0, 0, 1)].map(({ radius }) => radius);
  expect(new Set(radii).size).toBe(4);
});

it("a site that is done, the Breach and the win each have a moment, and the win only once", () => {
  const marks = ({ sheets: { effects } }: DisplayList) =>
    effects.streaks.count + effects.shapes.count + effects.rings.count;
  const closing = (flags: number) => marks(play({ events: [event(EventType.SiteCloses, { flags })] }));
  expect(closing(EventFlag.Taken)).toBeGreaterThan(10 * closing(0));
  expect(marks(play({ events: [event(EventType.Breach)] }))).toBeGreaterThan(50);
  const list = play({});
  const win = () => (list.showFrame(frameOf([]), { ...RUN, status: Status.Won }, [], looks), marks(list));
  const first = win();
  expect(first).toBeGreaterThan(50);
  expect(win()).toBe(first);
});

it("no shot or warning hangs over a victory", () => {
  const sprites = [Layer.Shot, Layer.Hazard, Layer.Warning].map((layer) => ({ layer }));
  const list = play({ sprites });
  const counts = () =>
    (["shots", "hazards", "signals"] as const).map(
      (sheet) => list.sheets[sheet].shapes.count + list.sheets[sheet].lanes.count,
    );
  expect(counts()).toEqual([1, 1, 1]);
  list.showFrame(frameOf(sprites), { ...RUN, status: Status.Won }, [], looks);
  list.advance(1 / 30, 1, false);
  expect(counts()).toEqual([0, 0, 0]);
});
