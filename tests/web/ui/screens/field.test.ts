import { describe, expect, it } from "vitest";
import { EventFlag, EventType, TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import { freshSave } from "../../../../host/career/save.ts";
import type { RunInfo } from "../../../../host/run/api.ts";
import { flatten } from "../../../../web/ui/layout/layout.ts";
import { FeatsScreen } from "../../../../web/ui/screens/feats.ts";
import { HudScreen, TALLY_TICKS } from "../../../../web/ui/screens/hud/index.ts";
import { LobbyScreen } from "../../../../web/ui/screens/online/lobby.ts";
import { RESULTS_GUARD_S, ResultsScreen } from "../../../../web/ui/screens/results/index.ts";
import { TRIAL_WINDOW_ID } from "../../../../web/ui/trial-window.ts";
import type { Picture } from "../../../../web/worker/protocol.ts";
import { offeredDepths, offeredMaps } from "../../../../web/ui/game/field.ts";
import { briefing, launch, pause } from "../cases/app.ts";
import { RESULTS } from "../cases/career.ts";
import { cases, lockedShopItem, results, site, VETERAN } from "../cases/field.ts";
import { lobbyModel, member } from "../cases/online.ts";
import { bible, runState } from "../fixtures.ts";
import { drive } from "../support.ts";

const said = (screen: { texts(): string[] }): string => screen.texts().join("\n");
const row = <Row extends { id: string }>(rows: readonly Row[], id: string): Row => rows.find((one) => one.id === id)!;

describe("the launch screen", () => {
  it("shows the map's hazard, and the depth's rule and gold, and launches there", () => {
    const screen = drive(launch("survival", VETERAN, { map: "drift", depth: 1 }));
    for (const id of ["map", "depth"]) {
      screen.driver.focusOn(id);
      screen.step("right");
    }
    expect(said(screen)).toContain(bible.maps[1]!.hazard);
    const gold = Math.round(100 * (bible.depths[0]!.gold_times * bible.depths[1]!.gold_times - 1));
    expect(said(screen)).toContain(`${bible.depths[1]!.text} The rule of depth 1 stays. Gold +${gold}%.`);
    screen.tap("launch");
    expect(screen.outcomes).toMatchObject([{ map: "belt", depth: 2 }]);
  });

  it.each([
    [{ map: "belt" }, `The feat ${row(bible.feats, bible.maps[1]!.needs_feat!).name} opens it`],
    [{ depth: 1 }, "A win at depth 0 opens it"],
  ])("says what opens %o, and does not launch", (choice, words) => {
    const screen = drive(launch("survival", freshSave(), choice));
    expect(said(screen)).toContain(words);
    screen.tap("launch");
    expect(screen.outcomes).toEqual([]);
  });
});

describe("the lobby", () => {
  const field = { maps: offeredMaps(freshSave(), bible), depths: offeredDepths(freshSave(), bible, 4) };
  const members = [member(), member({ ready: true })];
  const lobby = (you: number) =>
    drive(new LobbyScreen(() => lobbyModel({ members, you, map: "belt", depth: 4 }, field)));

  it("lets the host step on from a depth, but not launch what is not open", () => {
    const host = lobby(0);
    expect(said(host)).toContain("is not open yet");
    host.tap("go");
    host.driver.focusOn("depth");
    host.step("left");
    expect(host.outcomes).toMatchObject([{ rules: { map: "belt", depth: 3 } }]);
  });

  it("shows a guest the hazard and the rule, whatever the guest has open", () => {
    expect(said(lobby(1))).toContain(bible.maps[1]!.hazard);
    expect(said(lobby(1))).toContain(bible.depths[3]!.text);
    expect(said(lobby(1))).not.toContain("is not open yet");
  });
});

it("the pause menu has the hazard and each rule in force, and a briefing names its map", () => {
  const info = { map: "forge", depthRules: ["spite", "brittle"], practice: false, breach: null };
  const words = [row(bible.maps, "forge").hazard, ...info.depthRules.map((id) => row(bible.depths, id).text)];
  expect(drive(pause({ info })).texts()).toEqual(expect.arrayContaining(words));
  expect(drive(briefing("iron-gate")).texts()).toContain(row(bible.maps, "forge").name);
});

it("the deal names its ship, map, relic and rule", () => {
  const names = ["Aurochs", "The Forge", "Siege Anchor", "Range Finders"];
  expect(drive(cases.deal!()).texts()).toEqual(expect.arrayContaining(names));
});

describe("the HUD", () => {
  const { goal, overtime_s } = row(bible.modes, "survival").stages[0]!;
  function flying(tick: number, info: Partial<RunInfo> = {}) {
    const hud = new HudScreen();
    const show = (at: number, now: Partial<RunInfo>): void => hud.update(runState("survival", { tick: at }, now));
    show(tick, info);
    return { hud, show, screen: drive(hud) };
  }

  it.each([
    [goal - 75, "FINAL BOSS AT 14:00"],
    [goal - 45, "FINAL BOSS IN 0:45"],
    [overtime_s - 20, "OVERTIME IN 0:20"],
    [overtime_s, "OVERTIME"],
  ])("at %i s says %s", (seconds, words) => {
    expect(flying(seconds * TICKS_PER_SECOND).screen.texts()).toContain(words);
  });

  it("shows the Breach's own time and its horde, and practice, neither with gold", () => {
    const breach = flying(60_000, { breach: { ceiling: 9000, horde: 4800, ticks: 5400 } }).screen.texts();
    const practice = flying(600, { practice: true }).screen.texts();
    expect(breach).toEqual(expect.arrayContaining(["1:30", "BREACH · HORDE 4,800"]));
    expect(practice).toContain("PRACTICE");
    expect([breach, practice, flying(600).screen.texts()].map((texts) => texts.includes("1,284"))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it("shows what each open site gives", () => {
    const repair = { kind: "repair", amount: 40, element: null, levels: 0.7 } as const;
    const words = ["Geode", "+0.9 LV · +3 Lightning", "Drydock", "+0.7 LV · +40 hull", "Closes in 0:09"];
    const { screen } = flying(600, { sites: [site("geode"), site("drydock", { reward: repair })] });
    expect(screen.texts()).toEqual(expect.arrayContaining(words));
  });

  it("steps a started site's progress twice a second", () => {
    const at = (progress: number) => ({ sites: [site("geode", { started: true, progress })] });
    const { screen, show } = flying(600, at(0.25));
    const shown = (): number[] => {
      screen.wait();
      return flatten(screen.find("site")!).flatMap(({ widget }) => (widget.type === "bar" ? widget.value : []));
    };
    show(599 + TALLY_TICKS, at(0.4));
    expect([shown(), said(screen).includes("Geode: Stay in the ring")]).toEqual([[0.25], true]);
    show(600 + TALLY_TICKS, at(0.5));
    expect(shown()).toEqual([0.5]);
  });

  it.each([
    [EventFlag.Taken, true],
    [0, false],
  ])("tells what a site paid only if its task was done (flags %i)", (flags, isTold) => {
    const { hud, show, screen } = flying(600, { sites: [site("geode", { started: true })] });
    hud.hear({ events: [{ type: EventType.SiteCloses, flags }] as unknown as Picture["events"] });
    show(660, {});
    screen.wait();
    expect(said(screen).includes("GEODE COMPLETE\n+0.9 LV · +3 Lightning")).toBe(isTold);
  });
});

describe("the feats", () => {
  const cards = (screen: ReturnType<typeof drive>): string[] =>
    flatten(screen.driver.arrangement.root!).flatMap(({ key }) => /^feat:([\w-]+)$/.exec(key)?.[1] ?? []);

  it("are all listed, with their progress and what they open, and can be sorted by how near they are", () => {
    const screen = drive(new FeatsScreen(() => ({ save: VETERAN, bible })));
    expect(cards(screen)).toEqual(bible.feats.map(({ id }) => id));
    const progress = `14\u00a0/ ${row(bible.feats, "rockhound").goal}`;
    expect(screen.texts()).toEqual(expect.arrayContaining(["3 of 60", "Opens The Wreck Belt", progress]));
    screen.press("next");
    expect(new Set(cards(screen).slice(0, 3))).toEqual(new Set(Object.keys(VETERAN.featProgress)));
  });

  it("keep an item off sale, whatever the gold, and the shop names the one", () => {
    const item = bible.meta_upgrades.find(({ needs_feat }) => needs_feat !== undefined)!;
    const screen = drive(lockedShopItem());
    expect(said(screen)).toContain(`The feat ${row(bible.feats, item.needs_feat!).name} puts it on sale`);
    screen.tap("buy");
    expect(screen.outcomes).toEqual([]);
  });
});

describe("the debrief", () => {
  function ready(screen: ResultsScreen) {
    const driven = drive(screen);
    driven.wait(RESULTS_GUARD_S);
    return driven;
  }

  it("names what killed the ship and each source of damage, and offers practice", () => {
    const screen = ready(results({ outcome: "lost" }, { sequel: "practice", loops: true }));
    const names = ["Destroyed by Hazard of The Glass Sea", "Lancer", "Pulsar", "Spite", "Glass Heart", "400 · 40%"];
    expect(screen.texts()).toEqual(expect.arrayContaining(names));
    expect([screen.find("plot"), screen.find(TRIAL_WINDOW_ID)]).not.toContain(undefined);
    screen.tap("practice");
    expect(screen.outcomes).toEqual(["practice"]);
  });

  it("has no loop where the stage plays none, as under reduced motion", () => {
    expect(ready(results({ outcome: "lost" }, {})).find(TRIAL_WINDOW_ID)).toBeUndefined();
  });

  it("after a win names the new depth, the new feats and the nearest three, and leads into the Breach", () => {
    const screen = ready(results({ outcome: "won" }, { sequel: "breach" }, { boss: "Eclipse" }));
    const news = [
      "VICTORY",
      "DEPTH 5 IS OPEN",
      "Giant Killer",
      "Opens The Wreck Belt",
      "Extinction",
      "Sightseer",
      "Rockhound",
    ];
    expect(screen.texts()).toEqual(expect.arrayContaining(news));
    screen.press("confirm");
    expect(screen.outcomes).toEqual(["breach"]);
  });

  it("scores a Breach by its own time", () => {
    const screen = ready(results({ outcome: "lost", breach: { ticks: 5400, horde: 4800 } }, {}));
    expect(screen.texts()).toEqual(
      expect.arrayContaining(["BREACH OVER", "1:30", "4,800", "Best: 3:53, against 100,000"]),
    );
  });

  it("is left out of a run of the first rules, which shows its build at once", () => {
    const screen = ready(
      new ResultsScreen(bible, { ...RESULTS, run: { ...RESULTS.run, outcome: "lost" } }, () => ({ loops: true })),
    );
    expect(["plot", "harms", "verdict", TRIAL_WINDOW_ID].map(screen.find)).toEqual(Array(4).fill(undefined));
    expect(screen.texts()).toEqual(expect.arrayContaining(["SHIP LOST", "DAMAGE", "PICKS"]));
  });
});
