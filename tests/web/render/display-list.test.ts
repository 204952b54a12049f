import { describe, expect, it } from "vitest";
import { EventFlag, EventType, Layer, ShotForm, SpriteFlag, WarningForm } from "../../../assembly/abi.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { resolveLooks } from "../../../web/render/looks.ts";
import { MARK_FIELDS, MARK_FLOATS } from "../../../web/render/marks/batch.ts";
import { MARK_KINDS, type Sheet } from "../../../web/render/marks/sheet.ts";
import { DEFAULT_VISUAL_SETTINGS, type VisualSettings } from "../../../web/render/settings.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";
import { DisplayList } from "../../../web/render/display-list.ts";
import { crowd, event, frameOf, RUN, times, valuesOf, type SpriteSpec } from "./support.ts";

const looks = resolveLooks(bible);
const FRAME_S = 1 / 60;

function listWith(settings: Partial<VisualSettings> = {}): DisplayList {
  const list = new DisplayList();
  list.view.resize(1280, 720);
  list.settings = { ...DEFAULT_VISUAL_SETTINGS, ...settings };
  return list;
}

function show(list: DisplayList, sprites: SpriteSpec[], events: WorldEvent[] = []): DisplayList {
  list.showFrame(frameOf(sprites), RUN, events, looks);
  list.advance(FRAME_S, 1, false);
  return list;
}

const marksOf = (...sheets: Sheet[]): number[][] =>
  sheets.flatMap((sheet) =>
    MARK_KINDS.flatMap((kind) =>
      times(sheet[kind].count, (index) => [
        ...sheet[kind].data.subarray(index * MARK_FLOATS, (index + 1) * MARK_FLOATS),
      ]),
    ),
  );
const allMarks = (list: DisplayList): number[][] => marksOf(...Object.values(list.sheets));
const opacityOf = (mark: number[]): number => mark[MARK_FIELDS.color + 3]!;
const shakes = (list: DisplayList): boolean => list.lens(1280).x !== list.view.x;

describe("sprites", () => {
  const shot = { layer: Layer.Shot, radius: 12, length: 200, progress: 0.5, prevX: -5 };

  it("draws every form of every weapon, and its evolution differently", () => {
    const list = listWith();
    bible.weapons.forEach((_, kind) => {
      for (const form of valuesOf(ShotForm)) {
        const [plain, evolved] = [0, SpriteFlag.Evolved].map((flags) =>
          allMarks(show(list, [{ ...shot, kind, form, flags }])),
        );
        expect(plain!.length).toBeGreaterThan(0);
        expect([plain, evolved].flat(2).every(Number.isFinite)).toBe(true);
        expect(evolved).not.toEqual(plain);
      }
    });
  });

  it("fades own shots with the opacity setting, but nothing hostile", () => {
    const list = listWith({ effectOpacity: 0.2 });
    const own = allMarks(
      show(
        list,
        valuesOf(ShotForm).map((form) => ({ ...shot, form })),
      ),
    );
    expect(Math.max(...own.map(opacityOf))).toBeCloseTo(0.2);
    const hostile = [{ layer: Layer.Hazard }, { layer: Layer.Warning, form: WarningForm.Line, progress: 0.5 }];
    const [faint, full] = [list, listWith()].map((each) => allMarks(show(each, hostile)).map(opacityOf));
    expect(faint).toEqual(full);
    expect(Math.max(...full!)).toBe(1);
  });

  it("points from inside the picture to a beacon that is outside it", () => {
    const list = show(listWith(), [{ layer: Layer.Beacon, x: -5000, radius: 150 }]);
    expect(allMarks(list).length).toBeGreaterThan(0);
    for (const [x, y] of allMarks(list)) expect(x! < 0 && list.view.sees(x!, y!, 0)).toBe(true);
  });

  it("makes enemies look at pilots who are still flying", () => {
    const pilots = [
      { layer: Layer.Pilot, x: 9, flags: SpriteFlag.Down },
      { layer: Layer.Pilot, owner: 1, x: 3, y: 4 },
    ];
    expect([...show(listWith(), pilots).horde!.pilots]).toEqual([3, 4, 3, 4, 3, 4, 3, 4]);
  });

  it("ignores a layer, a row and an event that a later core might add", () => {
    expect(allMarks(show(listWith(), [{ layer: 200 }, { layer: Layer.Pickup, kind: 200 }], [event(200)]))).toEqual([]);
  });
});

describe("the horde", () => {
  it("turns to points well above 10,000 and back at 10,000, so that it cannot flicker", () => {
    const list = listWith();
    const asPoints = [10_000, 10_020, 11_000, 10_020, 10_000].map((count) => {
      list.showFrame(frameOf([], crowd(count)), RUN, [], looks);
      return list.horde!.asPoints;
    });
    expect(asPoints).toEqual([false, false, true, true, false]);
  });
});

describe("effects", () => {
  const types = valuesOf(EventType);

  it("show every event but a weapon's firing, and are gone in three seconds", () => {
    for (const type of types.filter((type) => type !== EventType.Fire)) {
      const list = show(listWith(), [], [event(type)]);
      expect(marksOf(list.sheets.effects).length, EventType[type]).toBeGreaterThan(0);
      times(180, () => show(list, []));
      expect(allMarks(list), EventType[type]).toEqual([]);
    }
  });

  it("shake the picture for damage, bosses and the Breach only", () => {
    const shaking = types.filter((type) => shakes(show(listWith(), [], [event(type)])));
    expect(shaking).toEqual([
      EventType.PilotHurt,
      EventType.PilotDown,
      EventType.BossArrives,
      EventType.BossPhase,
      EventType.Breach,
    ]);
    const kills = [EventFlag.Elite, EventFlag.Boss].map((flags) => event(EventType.Kill, { flags }));
    expect(kills.map((kill) => shakes(show(listWith(), [], [kill])))).toEqual([false, true]);
  });

  it.each([{ shake: 0 }, { reducedMotion: true }])("do not shake with %o", (settings) => {
    expect(shakes(show(listWith(settings), [], [event(EventType.PilotDown)]))).toBe(false);
  });

  it("flash the edges at most three times a second under constant damage, and never with reduced flashing", () => {
    const flashesIn = (list: DisplayList): number => {
      const alarms = times(180, () => show(list, [], [event(EventType.PilotHurt)]).alarm);
      return alarms.filter((alarm, frame) => alarm > (alarms[frame - 1] ?? 0)).length;
    };
    expect(flashesIn(listWith())).toBeGreaterThan(0);
    expect(flashesIn(listWith())).toBeLessThanOrEqual(9);
    expect(flashesIn(listWith({ reducedFlashing: true }))).toBe(0);
  });

  it("cost no more for 3,000 kills than for 300", () => {
    const [some, many] = [300, 3000].map(
      (count) =>
        allMarks(
          show(
            listWith(),
            [],
            times(count, () => event(EventType.Kill)),
          ),
        ).length,
    );
    expect(many).toBe(some);
  });

  it("show blasts that pile up on one spot once, and those apart each", () => {
    const ringsOf = (apartPx: number): number =>
      show(
        listWith(),
        [],
        times(3, (index) => event(EventType.Burst, { x: index * apartPx, value: 50 })),
      ).sheets.effects.rings.count;
    expect([ringsOf(5), ringsOf(150)]).toEqual([1, 3]);
  });

  it("leave room for an evolution in the worst flood", () => {
    const list = listWith();
    const flood = [EventType.Kill, EventType.Arc, EventType.Burst, EventType.Reaction].flatMap((type) =>
      crowd(900)
        .map(({ x, y }) => event(type, { x, y, value: 40 }))
        .reverse(),
    );
    times(30, () => show(list, [], flood));
    show(list, [], [event(EventType.Evolve)]);
    for (const kind of ["rings", "streaks", "shapes"] as const) {
      expect(list.sheets.effects[kind].count).toBeLessThan(list.sheets.effects[kind].capacity);
    }
  });

  it("wait while the run is held, and do not reach the next run", () => {
    const list = show(listWith(), [], [event(EventType.LevelUp)]);
    const before = allMarks(list);
    times(300, () => list.advance(FRAME_S, 1, true));
    expect(allMarks(list)).toEqual(before);
    list.showBackdrop();
    expect(allMarks(show(list, []))).toEqual([]);
  });

  it("show no damage numbers when they are turned off", () => {
    const digits = [true, false].map(
      (damageNumbers) => show(listWith({ damageNumbers }), [], [event(EventType.Hit)]).sheets.signals.shapes.count,
    );
    expect(digits).toEqual([2, 0]);
  });
});
