import { describe, expect, it } from "vitest";
import { flatten } from "../../../../web/ui/layout/layout.ts";
import { type Playback, ReplayViewerScreen, SCRUB_REST_S } from "../../../../web/ui/screens/replay-viewer.ts";
import { ReplaysScreen } from "../../../../web/ui/screens/replays.ts";
import { type Results, RESULTS_GUARD_S, ResultsScreen } from "../../../../web/ui/screens/results/index.ts";
import { bible } from "../../../host/career/support.ts";
import { ENTRIES, PLAYBACK, RESULTS } from "../cases/career.ts";
import { describeCard } from "../../../../host/content/describe-card.ts";
import type { SeatedPilot } from "../../../../web/worker/protocol.ts";
import { FRESH_PILOT, FULL_PILOT, held } from "../fixtures.ts";
import { drive } from "../support.ts";

describe("the results", () => {
  const results = (fields: Partial<Results> = {}) => drive(new ResultsScreen(bible, { ...RESULTS, ...fields }));

  it("give the time, kills, gold and each pick in words", () => {
    const words = ["VICTORY", "15:00", "123,456", "+2,345", "+4 Fire, +2 Light", "Rerolled", "Skipped", "P2 · LV 3"];
    expect(results().texts()).toEqual(expect.arrayContaining(words));
  });

  it("draw each weapon's damage against the best one's, best first", () => {
    const screen = results({ summary: { ...RESULTS.summary, damageByWeapon: { blaster: 100, orbit: 400, nova: 0 } } });
    const bars = flatten(screen.find("damage")!).flatMap(({ widget }) => (widget.type === "bar" ? [widget.value] : []));
    expect(bars).toEqual([1, 0.25, 0]);
    expect(screen.texts()).toContain("400 · 80%");
  });

  it("show a run with a card and a weapon that the bible no longer has", () => {
    const timeline = [{ level: 2, pilot: 0, offered: [], picked: "weapon:old-gun" }];
    const screen = results({ summary: { ...RESULTS.summary, timeline, damageByWeapon: { "old-gun": 0 } } });
    expect(screen.texts().filter((words) => words === "Old gun")).toHaveLength(2);
  });

  it("ignore a press that was meant for the run", () => {
    const screen = results();
    screen.press("confirm");
    screen.wait(RESULTS_GUARD_S - 0.1);
    expect(screen.driver.waiting).toBe(true);
    screen.wait(0.15);
    expect(screen.driver.waiting).toBe(false);
    expect(screen.outcomes).toEqual([]);
    screen.press("confirm");
    expect(screen.outcomes).toEqual(["again"]);
  });

  it("lead from the tutorial to a real run, and say nothing of gold", () => {
    const screen = results({ run: { ...RESULTS.run, mode: "tutorial" }, nextMode: "survival" });
    expect(screen.texts().filter((words) => /PLAY |GOLD|SHOP/.test(words))).toEqual(["PLAY SURVIVAL"]);
  });

  it("offer no shop after a run of which nothing is stored", () => {
    expect(results({ banking: undefined }).find("shop")).toBeUndefined();
  });
});

describe("the library", () => {
  it.each(["watch", "keep", "export", "delete"])("asks to %s the chosen replay", (type) => {
    const library = drive(new ReplaysScreen(bible, () => ENTRIES));
    library.step("down");
    library.press("confirm");
    library.tap(type);
    expect(library.outcomes).toEqual([{ type, entry: ENTRIES[1] }]);
  });

  it("lists only kept replays on its second shelf", () => {
    const library = drive(new ReplaysScreen(bible, () => ENTRIES));
    library.press("next");
    expect(ENTRIES.map(({ id }) => library.find(`run:${id}`) !== undefined)).toEqual(ENTRIES.map(({ kept }) => kept));
  });
});

describe("the viewer", () => {
  const viewer = (fields: Partial<Playback> = {}) =>
    drive(new ReplayViewerScreen(() => ({ ...PLAYBACK, tick: 6000, ...fields })));

  it("pauses, plays, and starts again from the end", () => {
    const outcomes = [{}, { paused: true }, { finished: true }].flatMap((fields) => {
      const screen = viewer(fields);
      screen.press("confirm", "pause");
      return screen.outcomes;
    });
    expect(outcomes).toEqual([
      { type: "pause", paused: true },
      { type: "pause", paused: false },
      { type: "seek", tick: 0 },
    ]);
  });

  it("steps through its speeds", () => {
    const screen = viewer();
    for (let press = 0; press < 5; press++) screen.tap("speed");
    expect(screen.outcomes).toEqual([2, 4, 8, 0.5, 1].map((speed) => ({ type: "speed", speed })));
  });

  it("jumps ten seconds, and not past either end", () => {
    const screen = viewer({ tick: 300, lengthTicks: 800 });
    screen.press("previous");
    screen.press("next");
    expect(screen.outcomes).toEqual([0, 800].map((tick) => ({ type: "seek", tick })));
  });

  it("seeks once, when the slider has come to rest", () => {
    const screen = viewer({ tick: 600, lengthTicks: 6000 });
    screen.step("up", "right", "right", "right");
    screen.wait(SCRUB_REST_S / 2);
    expect(screen.outcomes).toEqual([]);
    screen.wait(SCRUB_REST_S);
    screen.wait(SCRUB_REST_S);
    expect(screen.outcomes).toEqual([{ type: "seek", tick: 780 }]);
  });

  it("names the tick of the first mismatch", () => {
    const screen = viewer({ mismatches: [{ tick: 3661, kind: "command", message: "" }] });
    expect(screen.texts()).toContain("Playback differs from the recording at 1:01 (tick 3661).");
  });
});

describe("the results", () => {
  const summary = { ...RESULTS.summary, damageByWeapon: { blaster: 9, orbit: 5 }, timeline: [] };
  const textsWith = (...pilots: SeatedPilot[]) =>
    drive(new ResultsScreen(bible, { ...RESULTS, summary, pilots })).texts();
  const evolvedTo = (place: 0 | 1): SeatedPilot => ({
    ...FRESH_PILOT,
    seat: place,
    weapons: [held("blaster", 2, place)],
  });

  it("call a weapon by the evolution that it took, unless two pilots took different ones", () => {
    const second = bible.weapons.find(({ id }) => id === "blaster")!.second_evolution!.name;
    const names = (texts: string[]) => texts.filter((text) => ["Blaster", "Starfall", second, "Orbit"].includes(text));
    expect(names(textsWith(evolvedTo(0)))).toEqual(["Starfall", "Orbit"]);
    expect(names(textsWith(evolvedTo(1)))).toEqual([second, "Orbit"]);
    expect(names(textsWith(evolvedTo(0), evolvedTo(1)))).toEqual(["Blaster", "Orbit"]);
  });

  it("name the relics and links that were held", () => {
    const cards = [...FULL_PILOT.relics.map((id) => `relic:${id}`), ...FULL_PILOT.links];
    expect(textsWith(FULL_PILOT)).toEqual(expect.arrayContaining(cards.map((id) => describeCard(bible, id).name)));
  });
});
