import { describe, expect, it } from "vitest";
import { bottom, middle, right } from "../../../../web/ui/geometry.ts";
import { ELSEWHERE, ENTRY_S } from "../../../../web/ui/screens/level-up/index.ts";
import { DISPLAYS, inUse } from "../support.ts";
import { cardId, entering, open, RULESETS } from "./level-up-support.ts";

const BUTTONS = ["reroll", "skip", "stats"];

describe.each(RULESETS)("the %s panel", (ruleset) => {
  const [along, back, across] =
    ruleset === "crystals" ? (["down", "up", "right"] as const) : (["right", "left", "down"] as const);

  it("cycles its cards along their axis, and confirm picks the focused one", () => {
    const panel = open(ruleset);
    panel.step(back);
    expect(panel.focus()).toBe(panel.cards()[2]);
    panel.step(along, along);
    panel.press("confirm");
    expect(panel.answers()).toEqual([cardId(panel.cards()[1])]);
  });

  it.each([
    ["pad", ["X", "REROLL (2)", "B", "SKIP +25% XP"]],
    ["keyboard", ["R", "REROLL (2)", "BKSP", "SKIP +25% XP"]],
    ["mouse", ["R", "REROLL (2)", "BKSP", "SKIP +25% XP"]],
  ] as const)("shows a %s prompts and no buttons", (device, prompts) => {
    const panel = open(ruleset, { device });
    expect(panel.texts().slice(-4)).toEqual(prompts);
    expect(BUTTONS.filter(panel.find)).toEqual([]);
  });

  it.each([inUse("pad"), inUse("keyboard"), inUse("pad", { touch: true })])(
    "keeps a $kind's focus on the cards",
    (device) => {
      const panel = open(ruleset, { device });
      for (const direction of ["down", "down", "down", "left", "left", "up", "right", "right", "right"] as const) {
        panel.step(direction);
        expect(panel.cards()).toContain(panel.focus());
      }
    },
  );

  it("takes a mouse's clicks on cards and prompts", () => {
    const picked = open(ruleset, { device: "mouse" });
    picked.tap(picked.cards()[2]!);
    expect(picked.answers()).toEqual([cardId(picked.cards()[2])]);

    const skipped = open(ruleset, { device: "mouse" });
    skipped.tap("prompt:skip");
    expect(skipped.outcomes).toEqual([]);
    skipped.tap("prompt:skip");
    expect(skipped.answers()).toEqual(["#skip"]);
  });

  it.each(["phone", "phoneSideways", "tablet"] as const)(
    "on a %s has buttons bottom-left, level with STATS bottom-right",
    (name) => {
      const display = DISPLAYS[name];
      const panel = open(ruleset, { device: "touch", display });
      const [reroll, skip, stats] = BUTTONS.map(panel.rectOf);
      expect(panel.texts().slice(-3)).toEqual(["REROLL 2", "SKIP +25% XP", "STATS"]);
      expect(panel.find("prompt:confirm")).toBeUndefined();
      expect([bottom(reroll!), bottom(skip!)]).toEqual([bottom(stats!), bottom(stats!)]);
      for (const margin of [reroll!.x, display.width - right(stats!), display.height - bottom(stats!)]) {
        expect(margin).toBeLessThan(20);
      }
    },
  );

  it("on touch says TAP AGAIN, on a button that has not shrunk", () => {
    const panel = open(ruleset, { device: "touch", display: DISPLAYS.phone });
    const before = panel.rectOf("skip");
    panel.tap("skip");
    expect(panel.texts()).toContain("TAP AGAIN");
    expect(panel.rectOf("skip")).toEqual(before);
    panel.tap("skip");
    expect(panel.answers()).toEqual(["#skip"]);
  });

  it.each([inUse("touch", { pad: true }), inUse("pad", { touch: true })])(
    "on touch with a pad ($kind last) has buttons and a hint row without X and B, and takes either",
    (device) => {
      const panel = open(ruleset, { device });
      const ids = [...BUTTONS, "prompt:confirm", "prompt:stats", "prompt:reroll", "prompt:skip"];
      expect(ids.filter(panel.find)).toEqual([...BUTTONS, "prompt:confirm", "prompt:stats"]);
      panel.press("skip");
      panel.tap("skip");
      expect(panel.answers()).toEqual(["#skip"]);
    },
  );

  describe("with a remote", () => {
    const remote = () => open(ruleset, { device: "remote", display: DISPLAYS.tv });

    it("reaches each button on the other axis, and comes back to the same card", () => {
      const panel = remote();
      panel.step(along);
      const reached = ([across, "right", "right"] as const).map((direction) => (panel.step(direction), panel.focus()));
      expect(reached).toEqual(BUTTONS);
      panel.step("up");
      expect(panel.focus()).toBe(panel.cards()[1]);
    });

    it("skips by OK twice on the button, and the next offer starts on a card", () => {
      const panel = remote();
      panel.step(across, "right");
      panel.press("confirm", "pause");
      expect(panel.texts()).toContain("PRESS AGAIN TO SKIP");
      panel.press("confirm", "pause");
      expect(panel.answers()).toEqual(["#skip"]);
      panel.show({ serial: 2 });
      panel.wait(ENTRY_S + 0.01);
      expect(panel.focus()).toBe(panel.cards()[0]);
    });

    it("rerolls by play/pause, and never skips by Back", () => {
      const panel = remote();
      panel.press("back", "pause");
      panel.press("back", "pause");
      panel.press("reroll", "pause");
      expect(panel.answers()).toEqual(["pause", "pause", "#reroll"]);
    });

    it("opens and closes SHIP STATS with arrows and OK alone", () => {
      const panel = remote();
      panel.step(across, "right", "right");
      panel.press("confirm", "pause");
      for (let step = 0; step < 9 && panel.focus() !== "sheet:close"; step++) panel.step("down");
      panel.press("confirm", "pause");
      expect([panel.find("sheet"), panel.focus(), panel.outcomes]).toEqual([undefined, "stats", []]);
    });
  });

  it("only arms SKIP when two fingers land on it and lift together", () => {
    const panel = open(ruleset, { device: "touch", display: DISPLAYS.phone });
    for (const phase of ["down", "up"] as const)
      for (const pointerId of [1, 2]) panel.point(phase, "skip", { pointerId });
    expect([panel.answers(), panel.texts().includes("TAP AGAIN")]).toEqual([[], true]);
  });

  it("takes no drag along a card for a tap", () => {
    const panel = open(ruleset, { device: "touch", display: DISPLAYS.phone });
    const start = middle(panel.rectOf(panel.cards()[1]!));
    for (let drag = 0; drag < 2; drag++) {
      panel.point("down", { ...start, x: start.x - 75 });
      for (const phase of ["move", "up"] as const) panel.point(phase, { ...start, x: start.x + 75 });
    }
    expect(panel.answers()).toEqual([]);
  });

  it("takes no finger that has rested on a card since the offer before", () => {
    const panel = open(ruleset, { device: "cursor" });
    panel.point("down", "skip");
    panel.show({ serial: 2 });
    panel.wait(ENTRY_S + 0.01);
    panel.point("up", "skip");
    expect(panel.texts()).not.toContain("PRESS AGAIN TO SKIP");
  });

  describe("pauses", () => {
    it.each(["touch", "cursor"] as const)("by a button that a %s presses, from the first frame", (device) => {
      const panel = entering(ruleset, { device });
      panel.tap("pause");
      expect(panel.answers()).toEqual(["pause"]);
    });

    it.each([true, false])("by a remote's arrows and OK alone (glass: %s)", (glass) => {
      const panel = open(ruleset, { device: "remote", display: DISPLAYS.tv, options: { glass } });
      panel.step(ruleset === "reactions" && glass ? "up" : "left");
      panel.press("confirm", "pause");
      expect(panel.answers()).toEqual(["pause"]);
    });

    it("by the button or by OK while a pilot on another page chooses", () => {
      const panel = open(ruleset, { device: "remote", owner: ELSEWHERE });
      panel.tap("pause");
      panel.press("confirm", "pause");
      panel.press("reroll", "pause");
      expect(panel.answers()).toEqual(["pause", "pause", "pause"]);
    });
  });

  it("gives a TV cursor the remote's buttons", () => {
    const [panel, remote] = (["cursor", "remote"] as const).map((device) =>
      open(ruleset, { device, display: DISPLAYS.tv }),
    );
    expect(BUTTONS.map(panel!.rectOf)).toEqual(BUTTONS.map(remote!.rectOf));
    panel!.tap("skip");
    panel!.tap("skip");
    expect(panel!.answers()).toEqual(["#skip"]);
  });
});
