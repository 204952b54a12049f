import { describe, expect, it } from "vitest";
import { outcomeLook } from "../../../../web/ui/game/run-records.ts";
import { BRIEFING_GUARD_S } from "../../../../web/ui/screens/briefing.ts";
import { ENDING_S, EndingScreen } from "../../../../web/ui/screens/ending.ts";
import { NoticesScreen } from "../../../../web/ui/screens/notices.ts";
import { briefing, join, launch, pause, title } from "../cases/app.ts";
import { FULL_PILOT } from "../fixtures.ts";
import { drive } from "../support.ts";

describe("the title", () => {
  it("starts a run with one press, and only offers the tutorial", () => {
    const screen = drive(title({ offerTutorial: true }));
    screen.press("confirm");
    expect([screen.outcomes, screen.find("tutorial") !== undefined]).toEqual([["play"], true]);
  });

  it("puts an unfinished run first", () => {
    expect(drive(title({ suspended: { mode: "Ascent", seconds: 75 } })).focus()).toBe("continue");
  });

  it("tells a pad how to start sound, but not a keyboard, whose first key will", () => {
    const hinted = (device: "pad" | "keyboard"): boolean =>
      drive(title({ soundLocked: true }), { device })
        .texts()
        .some((line) => line.includes("For sound"));
    expect([hinted("pad"), hinted("keyboard")]).toEqual([true, false]);
  });
});

describe("the launch screen", () => {
  it("is chosen from top to bottom with four arrows and OK", () => {
    const screen = drive(launch("swarm"), { device: "remote" });
    screen.step("up", "right", "up", "left", "up", "right");
    screen.tap("ship:ember");
    screen.tap("launch");
    expect(screen.outcomes).toEqual([
      { ship: "ember", ruleset: "reactions", difficulty: "normal", enemies: 20_000, map: "drift", depth: 0 },
    ]);
  });

  it("describes a locked ship and does not take it", () => {
    const screen = drive(launch("survival"));
    screen.tap("ship:obsidian");
    expect(screen.texts().join()).toContain("Unlock it in the shop");
    screen.tap("launch");
    expect(screen.outcomes).toMatchObject([{ ship: "kestrel" }]);
  });

  it.each([
    ["lowers the count for a slow device", 2500, [], 2500],
    ["keeps the usual count for a fast one", 50_000, [], 10_000],
    ["leaves a count that the player has chosen", 2500, ["up", "right"] as const, 20_000],
  ])("%s", (_name, measured, steps, enemies) => {
    const swarm = launch("swarm");
    const screen = drive(swarm);
    screen.step(...steps);
    swarm.suggest(measured);
    screen.tap("launch");
    expect(screen.outcomes).toMatchObject([{ enemies }]);
  });
});

describe("the pause menu", () => {
  it.each(["back", "pause", "confirm"] as const)("resumes on %s", (action) => {
    const screen = drive(pause());
    screen.press(action);
    expect(screen.outcomes).toEqual(["resume"]);
  });

  it.each(["quit", "restart"])("asks before %s, and a mashed confirm cancels", (ending) => {
    const screen = drive(pause());
    screen.tap(ending);
    screen.press("confirm");
    expect(screen.outcomes).toEqual([]);
    screen.tap(ending);
    screen.tap("confirm");
    expect(screen.outcomes).toEqual([ending]);
  });

  it("has no restart or saving online", () => {
    const screen = drive(pause({ local: false }));
    expect([screen.find("restart"), screen.find("suspend")]).toEqual([undefined, undefined]);
  });

  it("steps the shown pilot's aim round, without waiting for the run to answer", () => {
    const screen = drive(pause({ pilots: [0, 2].map((seat) => ({ ...FULL_PILOT, seat, aim: "crowd" })) }));
    screen.tap("aim");
    expect(screen.texts()).toContain("AIM: FORWARD");
    screen.tap("aim");
    screen.press("next");
    screen.tap("aim");
    expect(screen.outcomes).toEqual([
      { seat: 0, aim: "forward" },
      { seat: 0, aim: "nearest" },
      { seat: 2, aim: "forward" },
    ]);
    expect(drive(pause({ freeAim: false })).find("aim")).toBeUndefined();
  });

  it("drops the pilot whose build is shown", () => {
    const screen = drive(pause({ pilots: [0, 2].map((seat) => ({ ...FULL_PILOT, seat })) }));
    screen.press("next");
    screen.tap("leave");
    expect(screen.outcomes).toEqual([{ leave: 2 }]);
  });
});

describe("joining", () => {
  it("is for the device that asked, with the ship that it chose", () => {
    const screen = drive(join());
    screen.step("up", "right", "down");
    screen.tap("join");
    expect(screen.outcomes).toEqual([{ ship: "ember" }]);
  });

  it("can be cancelled by another device, but not answered", () => {
    const screen = drive(join(), { device: "keyboard" });
    screen.press("confirm");
    screen.press("back");
    expect(screen.outcomes).toEqual(["cancel"]);
  });
});

describe("screens that open in mid-fight", () => {
  it("a briefing names the objective and the boss, and turns an early press away", () => {
    const screen = drive(briefing("nursery"));
    expect(screen.texts().join()).toMatch(/SECTOR 2 OF 5.*elites.*Matriarch/);
    screen.press("confirm");
    expect(screen.outcomes).toEqual([]);
    screen.wait(BRIEFING_GUARD_S);
    screen.press("confirm");
    expect(screen.outcomes).toEqual(["go"]);
  });

  it.each(["touch", "remote"] as const)("a briefing can be paused by a %s", (device) => {
    const screen = drive(briefing("nursery"), { device });
    screen.wait(BRIEFING_GUARD_S);
    screen.step("right");
    screen.press("confirm", "pause");
    expect([screen.focus(), screen.outcomes]).toEqual(["pause", ["pause"]]);
  });

  it("the ending cannot be mashed away", () => {
    const screen = drive(new EndingScreen(outcomeLook({ outcome: "won" })));
    screen.press("confirm", "back");
    expect(screen.outcomes).toEqual([]);
    screen.wait(ENDING_S);
    expect(screen.outcomes).toEqual(["done"]);
  });
});

describe("notices", () => {
  it("come one at a time, without repeats, until none is left", () => {
    const notices = new NoticesScreen();
    for (const message of ["Storage is full.", "Storage is full.", "Exported."]) notices.add({ message, tone: "warn" });
    const screen = drive(notices);
    const seen = [screen.texts()];
    for (const seconds of [10, 0, 10, 0]) {
      screen.wait(seconds);
      if (seconds > 0) seen.push(screen.texts());
    }
    expect([seen, screen.outcomes]).toEqual([[["Storage is full."], ["Exported."], []], ["empty"]]);
  });
});
