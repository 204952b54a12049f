import { describe, expect, it } from "vitest";
import { LOCAL_DEVICE } from "../../../../web/input/intents.ts";
import { ELSEWHERE, ENTRY_S, MASH_REST_S } from "../../../../web/ui/screens/level-up/index.ts";
import { DISPLAYS, inUse } from "../support.ts";
import { cardId, entering, open, RULESETS } from "./level-up-support.ts";

const NEVER_BOUGHT = { rerollsLeft: 0, rerollsMax: 0, canReroll: false };
const NONE_LEFT = { rerollsLeft: 0, canReroll: false };
const ARMED = "PRESS AGAIN TO SKIP";

describe.each(RULESETS)("the %s panel", (ruleset) => {
  describe("reroll", () => {
    it("names the pilot and the offer, and plays ui_nav", () => {
      const panel = open(ruleset, { serial: 7 });
      panel.press("reroll");
      expect(panel.outcomes).toEqual([{ type: "choose", id: "#reroll", pilot: 0, serial: 7 }]);
      expect(panel.sounds).toEqual(["ui_nav"]);
    });

    it.each(["pad", "keyboard", "touch", "remote"] as const)(
      "is not shown on %s to one who never bought it",
      (device) => {
        const panel = open(ruleset, { device, actions: NEVER_BOUGHT });
        panel.press("reroll");
        expect(panel.texts().join()).not.toContain("REROLL");
        expect(panel.outcomes).toEqual([]);
      },
    );

    it.each([
      ["pad", "prompt:reroll", "REROLL (0)"],
      ["touch", "reroll", "REROLL 0"],
    ] as const)("stays on %s with none left, and a press only flashes it", (device, id, label) => {
      const panel = open(ruleset, { device, actions: NONE_LEFT });
      expect(panel.texts()).toContain(label);
      panel.tap(id);
      expect(panel.find(id)!.widget).toMatchObject({ lit: true });
      panel.wait(1);
      expect(panel.find(id)!.widget).toMatchObject({ lit: false });
      expect(panel.outcomes).toEqual([]);
    });

    it("is hidden, like skip, in a mode that forbids it", () => {
      const panel = open(ruleset, { actions: { canReroll: false, canSkip: false } });
      for (const action of ["reroll", "skip", "skip"] as const) panel.press(action);
      expect(panel.texts().join()).not.toMatch(/REROLL|SKIP/);
      expect(panel.outcomes).toEqual([]);
    });
  });

  describe("skip", () => {
    it("asks first, and a second press within the window confirms, with ui_nav", () => {
      const panel = open(ruleset);
      panel.press("back", "skip");
      expect(panel.texts()).toContain(ARMED);
      expect(panel.outcomes).toEqual([]);
      panel.wait(1.4);
      panel.press("back", "skip");
      expect(panel.answers()).toEqual(["#skip"]);
      expect(panel.sounds).toEqual(["ui_nav", "ui_nav"]);
    });

    it("is disarmed by the time-out, after which a press only asks again", () => {
      const panel = open(ruleset);
      panel.press("skip");
      panel.wait(1.6);
      expect(panel.texts()).toContain("SKIP +25% XP");
      panel.press("skip");
      expect(panel.outcomes).toEqual([]);
    });

    it("follows a change of the window at once", () => {
      const panel = open(ruleset);
      panel.press("skip");
      panel.show({ options: { skipConfirmS: 5 } });
      panel.wait(4);
      expect(panel.texts()).toContain(ARMED);
      panel.show({ options: { skipConfirmS: 0.3 } });
      expect(panel.texts()).not.toContain(ARMED);
    });

    it("is disarmed by a reroll", () => {
      const panel = open(ruleset);
      panel.press("skip");
      panel.press("reroll");
      expect(panel.texts()).toContain("SKIP +25% XP");
      panel.show({ serial: 2 });
      panel.wait(ENTRY_S + 0.01);
      panel.press("skip");
      expect(panel.answers()).toEqual(["#reroll"]);
    });

    it("is disarmed by opening SHIP STATS", () => {
      const panel = open(ruleset);
      for (const action of ["skip", "stats", "stats"] as const) panel.press(action);
      expect(panel.texts()).toContain("SKIP +25% XP");
      panel.press("skip");
      expect(panel.outcomes).toEqual([]);
    });

    it("shows the live percentage", () => {
      const panel = open(ruleset);
      panel.show({ actions: { skipPct: 40 } });
      expect(panel.texts()).toContain("SKIP +40% XP");
    });
  });

  describe("while the cards come in", () => {
    it("accepts nothing, and queues nothing", () => {
      const panel = entering(ruleset);
      const first = panel.focus();
      for (const action of ["confirm", "reroll", "skip", "skip", "stats"] as const) panel.press(action);
      panel.step("down", "right");
      panel.tap(panel.cards()[1]!);
      panel.wait(1);
      expect([panel.outcomes, panel.focus()]).toEqual([[], first]);
      expect(panel.texts()).toContain("SKIP +25% XP");
    });

    it("does so again after a reroll, and then starts on the first card", () => {
      const panel = open(ruleset);
      panel.step("down", "right");
      panel.press("reroll");
      panel.show({ serial: 2 });
      panel.press("confirm");
      expect(panel.answers()).toEqual(["#reroll"]);
      panel.wait(1);
      panel.press("confirm");
      expect(panel.outcomes[1]).toMatchObject({ id: cardId(panel.cards()[0]), serial: 2 });
    });

    it("stays shut for as long as confirm is mashed", () => {
      const panel = entering(ruleset);
      for (let press = 0; press < 20; press++) {
        panel.wait(0.15);
        panel.press("confirm");
      }
      expect(panel.outcomes).toEqual([]);
      panel.wait(MASH_REST_S + 0.01);
      panel.press("confirm");
      expect(panel.outcomes).toHaveLength(1);
    });

    it("is shut again, with skip disarmed, when it comes out from under a menu", () => {
      const panel = open(ruleset);
      panel.press("skip");
      panel.screen.cover();
      panel.press("confirm");
      panel.wait(0.1);
      panel.press("confirm");
      panel.wait(ENTRY_S + 0.01);
      panel.press("skip");
      expect(panel.outcomes).toEqual([]);
      panel.press("confirm");
      expect(panel.outcomes).toHaveLength(1);
    });

    it("ignores a finger that was steering, or came down early, when it lifts over a card or a button", () => {
      const panel = entering(ruleset, { device: "touch" });
      panel.point("down", "reroll");
      panel.wait(1);
      panel.point("up", "reroll");
      for (let lift = 0; lift < 2; lift++) panel.point("up", panel.cards()[0]!);
      expect(panel.outcomes).toEqual([]);
    });

    it("ignores the repeats of a direction that is still held afterwards", () => {
      const panel = open(ruleset);
      const device = { id: "pad:0", kind: "pad" } as const;
      for (const direction of ["down", "right"] as const)
        panel.driver.dispatch({ type: "navigate", device, direction, repeat: true });
      expect(panel.focus()).toBe(panel.cards()[0]);
    });
  });

  it("answers an offer once, unless the answer is refused", () => {
    const panel = open(ruleset);
    for (const action of ["reroll", "reroll", "confirm"] as const) panel.press(action);
    expect(panel.answers()).toEqual(["#reroll"]);
    panel.screen.reopen();
    panel.press("reroll");
    expect(panel.answers()).toEqual(["#reroll", "#reroll"]);
  });

  describe("SHIP STATS", () => {
    it.each(["pad", "touch"] as const)("suspends and hides reroll and skip on %s", (device) => {
      const panel = open(ruleset, { device });
      for (const action of ["stats", "reroll", "skip", "skip", "confirm"] as const) panel.press(action);
      expect(panel.texts()).toContain("SHIP STATS");
      expect(panel.texts().join()).not.toMatch(/REROLL|SKIP/);
      expect(panel.outcomes).toEqual([]);
    });

    it("is closed by B, which does not arm skip, and the same card has the focus", () => {
      const panel = open(ruleset);
      panel.step("down", "right");
      panel.press("stats");
      panel.press("back", "skip");
      expect(panel.texts()).toContain("SKIP +25% XP");
      expect(panel.focus()).toBe(panel.cards()[1]);
    });

    describe("steps through the three cards", () => {
      const heading = (panel: ReturnType<typeof open>): string | undefined =>
        panel.texts().find((text) => text.startsWith("WITH "));

      it.each(["touch", "cursor", "mouse"] as const)("with a %s", (device) => {
        const panel = open(ruleset, { device, display: DISPLAYS.phone });
        panel.tap(device === "mouse" ? "prompt:stats" : "stats");
        const seen = Array.from({ length: 4 }, () => {
          panel.tap("sheet:card");
          return heading(panel);
        });
        expect([new Set(seen).size, seen[3], panel.outcomes]).toEqual([3, seen[0], []]);
      });

      it.each(["remote", "pad", "keyboard"] as const)("with the arrows of a %s", (device) => {
        const panel = open(ruleset, { device, display: DISPLAYS.tv });
        const [, second] = panel.cards();
        panel.press("stats");
        const first = heading(panel);
        panel.step("up", "right");
        expect([panel.focus(), heading(panel) === first]).toEqual(["sheet:card", false]);
        panel.step("down");
        expect(panel.focus()).toBe("sheet:weapon");
        panel.press("back");
        expect(panel.focus()).toBe(second);
      });

      it("with the shoulder buttons, and confirm then picks the card that was last shown", () => {
        const panel = open(ruleset);
        const [, , third] = panel.cards();
        for (const action of ["stats", "next", "previous", "previous", "stats", "confirm"] as const)
          panel.press(action);
        expect(panel.answers()).toEqual([cardId(third)]);
      });
    });

    it("is closed by Escape without pausing", () => {
      const panel = open(ruleset, { device: "keyboard" });
      panel.press("stats");
      panel.press("back", "pause");
      expect([panel.find("sheet"), panel.outcomes]).toEqual([undefined, []]);
    });

    it("opens on the weapon that the card changes, switches weapon and scrolls", () => {
      const panel = open(ruleset, { display: DISPLAYS.phoneSideways });
      panel.press("stats");
      expect(panel.texts()).toEqual(expect.arrayContaining(["WEAPON", "SCROLL", "CLOSE", "HOW ORBIT GROWS"]));
      panel.step("right", "down");
      expect(panel.texts()).toContain("HOW BALL LIGHTNING GROWS");
      expect(panel.find("sheet:list")!.scrolled!.by).toBeGreaterThan(0);
    });
  });

  describe("in co-op", () => {
    it("only the levelling pilot's device acts; other pads, touch and mouse are off", () => {
      const panel = open(ruleset, { owner: "pad:1", pilotCount: 2, device: inUse("pad", { touch: true }) });
      for (const device of [
        { id: "pad:0", kind: "pad" },
        { id: LOCAL_DEVICE, kind: "touch" },
        { id: LOCAL_DEVICE, kind: "mouse" },
      ] as const) {
        panel.use(device);
        for (const action of ["confirm", "reroll", "skip", "skip"] as const) panel.press(action);
        for (const id of [panel.cards()[1]!, panel.cards()[1]!, "prompt:reroll"]) panel.tap(id);
      }
      expect([panel.outcomes, panel.focus(), panel.find("skip")]).toEqual([[], panel.cards()[0], undefined]);
      panel.use({ id: "pad:1", kind: "pad" });
      panel.press("reroll");
      expect(panel.answers()).toEqual(["#reroll"]);
    });

    it("online, names the pilot and counts down to the automatic pick", () => {
      const panel = open(ruleset, { owner: ELSEWHERE, pilotCount: 2, pilotName: "Vega", secondsLeft: 11.2 });
      expect(panel.texts()).toEqual(expect.arrayContaining(["Vega is choosing", "AUTO-PICK 12"]));
    });

    it("anyone can pause", () => {
      const panel = open(ruleset, { owner: "pad:1", pilotCount: 2 });
      panel.press("pause");
      expect(panel.answers()).toEqual(["pause"]);
    });

    it("an offer on another machine says who is choosing, and offers nothing", () => {
      const panel = open(ruleset, { owner: ELSEWHERE, pilotCount: 2 });
      panel.press("confirm");
      expect(panel.texts()).toContain("Pilot 1 is choosing");
      expect(panel.texts().join()).not.toMatch(/REROLL|SKIP/);
      expect(panel.outcomes).toEqual([]);
    });
  });

  it("with glass off, has no reroll, skip or stats, and still picks", () => {
    const panel = open(ruleset, { options: { glass: false } });
    for (const action of ["reroll", "skip", "skip", "stats"] as const) panel.press(action);
    expect(panel.texts().join()).not.toMatch(/REROLL|SKIP|STATS/);
    panel.step("down");
    panel.press("confirm");
    expect(panel.answers()).toEqual([cardId(panel.cards()[1])]);
  });
});
