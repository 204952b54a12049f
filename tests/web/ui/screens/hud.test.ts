import { describe, expect, it } from "vitest";
import { sum } from "../../../../host/base/sum.ts";
import { describeCard } from "../../../../host/content/describe-card.ts";
import { factsOf } from "../../../../web/app/run/facts.ts";
import { buttonGlyph } from "../../../../web/input/glyphs.ts";
import { area, isEmpty, intersect } from "../../../../web/ui/geometry.ts";
import { sheetsOf } from "../../../../web/ui/skin/sheets.ts";
import { rowOf } from "../../../../web/ui/game/names.ts";
import { ANNOUNCEMENT_TICKS } from "../../../../web/ui/screens/hud/announcements.ts";
import { HudScreen, INVITATION_TICKS, TALLY_TICKS } from "../../../../web/ui/screens/hud/index.ts";
import type { RunState, SeatedPilot } from "../../../../web/worker/protocol.ts";
import { onlineStatus } from "../cases/online.ts";
import { bible, FRESH_PILOT, FULL_PILOT, held, runState } from "../fixtures.ts";
import { repaintedBy } from "../repainted.ts";
import { drive, type DriveOptions } from "../support.ts";

function hud(state: RunState, options?: DriveOptions) {
  const screen = new HudScreen();
  screen.update(state);
  return { screen, ...drive(screen, options) };
}

describe("a downed pilot", () => {
  const pilots = [FULL_PILOT, { ...FULL_PILOT, seat: 1, hp: 0 }];
  const online = (seat: number) =>
    runState("survival", {
      pilots,
      source: {
        kind: "online",
        seat,
        names: ["Ace", "Bee"],
        dropped: false,
        turn: 0,
        offerSecondsLeft: 0,
        lead: { x: 0, y: 0 },
      },
    });

  it("is told how to be revived, and the others how to do it", () => {
    const toOthers = "P2 is down. Stay beside the wreck for 2.5 s to revive it.";
    expect(hud(runState("survival", { pilots })).texts()).toContain(toOthers);
    expect(hud(online(0)).texts()).toContain(toOthers);
    expect(hud(online(1)).texts()).toContain("You are down. A pilot who stays beside you for 2.5 s revives you.");
  });

  it("is promised nothing once the run is lost", () => {
    const lost = runState("survival", { status: "lost", pilots: [{ ...FULL_PILOT, hp: 0 }] });
    expect(hud(lost).find("rescue")).toBeUndefined();
  });
});

describe("the HUD", () => {
  it("shows hull, shield, level, time, kills and gold", () => {
    expect(hud(runState("survival")).texts()).toEqual([
      "212",
      "+40",
      "LV\u00a048",
      "12:34",
      "FINAL BOSS AT 14:00",
      "12,480",
      "1,284",
    ]);
  });

  it("shows a boss by name", () => {
    const texts = hud(runState("survival", {}, { boss: { id: "ram", health: 0.5 } })).texts();
    expect(texts).toEqual(expect.arrayContaining([rowOf(bible.enemies, "ram").name.toUpperCase(), "50%"]));
  });

  it("shows a lesson and its objective", () => {
    const lesson = rowOf(bible.modes, "tutorial").stages![1]!;
    const texts = hud(
      runState("tutorial", {}, { stage: lesson.id, objective: { kind: "kill", done: 3, goal: 8 } }),
    ).texts();
    expect(texts).toEqual(expect.arrayContaining([lesson.text, "Destroy enemies", "3\u00a0/\u00a08"]));
  });

  it("shows each pilot by seat, and says who is down", () => {
    const texts = hud(runState("survival", { pilots: [FULL_PILOT, { ...FULL_PILOT, seat: 3, hp: 0 }] })).texts();
    expect(texts).toEqual(expect.arrayContaining(["P1 LV\u00a048", "P4 LV\u00a048", "DOWN"]));
  });

  it("online, puts the player's own pilot first, names each, and counts the gold that the results will", () => {
    const pilots = [
      { ...FULL_PILOT, gold: 35 },
      { ...FULL_PILOT, seat: 1, gold: 4 },
    ];
    const state = runState("survival", { pilots, source: onlineStatus(["Ion", "Vega"]) }, { gold: 39 });
    const shown = hud(state)
      .texts()
      .filter((text) => ["Ion", "Vega · YOU", "4", "39"].includes(text));
    expect([shown, factsOf("id", state, state.bible).gold]).toEqual([["Vega · YOU", "4", "Ion"], 4]);
  });

  it.each(["touch", "cursor", "mouse"] as const)("gives %s a PAUSE button", (device) => {
    const shown = hud(runState("survival"), { device });
    shown.tap("pause");
    expect(shown.outcomes).toEqual(["pause"]);
  });

  it("has no button for a pad or a remote, whose OK pauses", () => {
    const shown = hud(runState("survival"), { device: "remote" });
    shown.press("confirm", "pause");
    expect([shown.find("pause"), shown.outcomes]).toEqual([undefined, ["pause"]]);
  });

  it("invites a spare pad to join for a while, and the next one once that has joined", () => {
    const shown = hud(runState("survival"));
    const invites = (tick: number, spare: boolean, pilots = [FULL_PILOT]): boolean => {
      shown.screen.update(runState("survival", { tick, pilots }), spare ? buttonGlyph(0) : undefined);
      shown.wait();
      return shown.texts().includes("JOIN WITH A SPARE PAD");
    };
    const end = 1000 + INVITATION_TICKS;
    expect([invites(999, false), invites(1000, true), invites(end - 1, true)]).toEqual([false, true, true]);
    expect(invites(end, true)).toBe(false);
    expect(invites(end + 1, true, [FULL_PILOT, { ...FULL_PILOT, seat: 1 }])).toBe(true);
  });

  it("names each new evolution in turn, and none that a resumed run already had", () => {
    const pilotWith = (...ids: string[]) => ({
      ...FRESH_PILOT,
      weapons: ids.map((id) => held(id, 0, 0)),
    });
    const shown = hud(runState("survival", { tick: 100, pilots: [pilotWith("blaster")] }));
    const named = (tick: number): string[] => {
      shown.screen.update(runState("survival", { tick, pilots: [pilotWith("blaster", "orbit", "nova")] }));
      shown.wait();
      return bible.weapons.filter(({ evolution }) => shown.texts().includes(evolution.name)).map(({ id }) => id);
    };
    const turn = ANNOUNCEMENT_TICKS;
    expect([200, 199 + turn, 200 + turn, 200 + 2 * turn].map(named)).toEqual([["orbit"], ["orbit"], ["nova"], []]);
  });

  it("follows a build as it gains an evolution, a relic and a link, and names each", () => {
    const shown = hud(runState("survival", { tick: 0, pilots: [FRESH_PILOT] }));
    const labels = () => shown.driver.arrangement.nodes.map(({ widget }) => widget.name);
    const [relic] = bible.relics;
    const second = rowOf(bible.weapons, "blaster").second_evolution!.name;
    const link = describeCard(bible, "link:blaster:nova").name;
    const gains = [
      [{ weapons: [held("blaster", 0, 1)] }, second, `${second}, level 0, evolved`],
      [{ relics: [relic!.id] }, relic!.name, relic!.name],
      [{ links: ["link:blaster:nova"] }, link, link],
    ] satisfies [Partial<SeatedPilot>, string, string][];
    let pilot = FRESH_PILOT;
    for (const [at, [gain, name, label]] of gains.entries()) {
      expect(labels()).not.toContain(label);
      pilot = { ...pilot, ...gain };
      shown.screen.update(runState("survival", { tick: (at + 1) * ANNOUNCEMENT_TICKS, pilots: [pilot] }));
      shown.wait();
      expect(shown.texts()).toContain(name);
      expect(labels()).toContain(label);
    }
  });

  it("repaints only its figures when every one of them changes", () => {
    const shown = hud(runState("survival", {}, { boss: { id: "ram", health: 0.5 } }), { device: "touch" });
    const pilots = [{ ...FULL_PILOT, hp: 100, xp: 400 }];
    const next = runState("survival", { tick: 50_000, kills: 13_000, pilots }, { boss: { id: "ram", health: 0.4 } });
    const patches = repaintedBy(shown, 1, () => shown.screen.update(next));

    const { width, height } = shown.driver.env;
    expect(patches.length).toBeGreaterThanOrEqual(4);
    expect(sum(patches.map(area))).toBeLessThan((width * height) / 20);
  });

  it("leaves the middle of the display, where the ship is, with no texture over it", () => {
    const { driver } = hud(runState("survival"));
    const ship = { x: driver.env.width / 2 - 150, y: driver.env.height / 2 - 100, width: 300, height: 200 };
    const over = sheetsOf(driver.arrangement.root!, undefined).flatMap((sheet) => sheet.bounds ?? []);
    expect(over.filter((bounds) => !isEmpty(intersect(bounds, ship)))).toEqual([]);
  });
});

it("the counters step twice a second in flight, and are exact once the run stands still", () => {
  const at = (tick: number, kills: number, paused = false) => runState("survival", { tick, kills, paused });
  const { screen } = hud(at(600, 701));
  const shownAfter = (state: RunState): string[] => (screen.update(state), drive(screen).texts());
  expect(shownAfter(at(600 + TALLY_TICKS - 1, 702))).toContain("701");
  expect(shownAfter(at(600 + TALLY_TICKS, 703))).toContain("703");
  expect(shownAfter(at(600 + TALLY_TICKS + 1, 704, true))).toContain("704");
});
