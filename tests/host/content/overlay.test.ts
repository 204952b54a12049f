import { describe, expect, test } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { applyOverlay, checkOverlay, readOverlay } from "../../../host/content/overlay.ts";
import { listTunables } from "../../../host/content/tunables.ts";
import { KB } from "../../../host/files/text.ts";
import { loadCore } from "../../../host/index.ts";
import { expectRefusal, levelUp, quietRun, REFUND_KEY } from "../support.ts";

describe("the registry", () => {
  const specs = listTunables(defaultBible);

  test.each([
    [REFUND_KEY, { scope: "core", value: 0.25, min: 0, max: 1, whole: false }],
    ["UpgradeSystem.REROLL_EXCLUDE_SHOWN", { scope: "core", value: true, type: "switch" }],
    ["UpgradeSystem.RESUME_INVULN_TICKS", { scope: "core", value: 30, min: 0, max: 180, whole: true }],
    ["LevelUpPanel.SKIP_CONFIRM_S", { scope: "page", value: 1.5, min: 0.3, max: 5 }],
    ["LevelUpPanel.SHOW_RANKS", { scope: "page", value: true, type: "switch" }],
    ["LevelUpPanel.RESUME_HOLD_S", { scope: "page", value: 0.5, min: 0, max: 3 }],
    ["VisualLook.glass_ui", { scope: "local", value: true, type: "switch" }],
    ["meta_upgrades.levelup-reroll.base_cost", { scope: "shop", value: 150 }],
    ["meta_upgrades.levelup-reroll.cost_growth", { scope: "shop", value: 2 }],
    ["meta_upgrades.levelup-reroll.magnitude", { scope: "shop", value: 1 }],
  ])("has %s", (key, expected) => {
    expect(specs.find((spec) => spec.key === key)).toMatchObject(expected);
  });

  test("gives every tunable a one-line label and a finite range", () => {
    for (const { label, min, max } of specs) {
      expect(label).toMatch(/^.+$/);
      expect(Number.isFinite(max - min)).toBe(true);
    }
  });
});

describe("an overlay", () => {
  test("patches a copy of the bible", () => {
    const text = '{ "meta_upgrades.levelup-reroll.base_cost": 0, // sale\n "LevelUpPanel.SHOW_RANKS": false, }';
    const before = JSON.stringify(defaultBible);
    const patched = applyOverlay(defaultBible, readOverlay(text, "overlay.json", defaultBible));
    expect(patched.meta_upgrades.find(({ id }) => id === "levelup-reroll")?.base_cost).toBe(0);
    expect(patched.tunables["LevelUpPanel.SHOW_RANKS"]).toBe(false);
    expect(JSON.stringify(defaultBible)).toBe(before);
  });

  test.each<[Record<string, unknown>, string[]]>([
    [{ [REFUND_KEY]: 1.5 }, [REFUND_KEY, "found 1.5", "from 0 to 1"]],
    [{ [REFUND_KEY]: "0,25" }, [REFUND_KEY, '"0,25"', "without quotes"]],
    [{ "UpgradeSystem.RESUME_INVULN_TICKS": 2.5 }, ["a whole number from 0 to 180"]],
    [{ "UpgradeSystem.REROLL_EXCLUDE_SHOWN": 0 }, ["true or false"]],
    [{ "UpgradeSystem.SKIP_REFUND": 0.5 }, ['"UpgradeSystem.SKIP_REFUND"', REFUND_KEY]],
    [{ "VisualLook.glass_ui": false }, ["never from an overlay"]],
    [{ "meta_upgrades.levelup-reroll.max_level": 9 }, ["max_level", "structure", "base_cost"]],
    [{ "meta_upgrades.reroll.base_cost": 9 }, ['no shop item "reroll"']],
  ])("with %j is refused whole", (bad, parts) => {
    const json = { "LevelUpPanel.RESUME_HOLD_S": 1, ...bad };
    return expectRefusal(
      () => checkOverlay(json, "overlay.json", defaultBible),
      "BAD_OVERLAY",
      "overlay.json",
      ...parts,
    );
  });

  test("is at most 256 KB", () =>
    expectRefusal(() => readOverlay("{}".padEnd(256 * KB + 1), "overlay.json", defaultBible), "TOO_LARGE", "256 KB"));

  test("given to loadCore sets the refund and the reroll budget of its runs", async () => {
    const overlay = { [REFUND_KEY]: 0.5, "meta_upgrades.levelup-reroll.magnitude": 2 };
    const run = await quietRun(await loadCore({ overlay }));
    levelUp(run);
    expect(run.actionState()).toMatchObject({ skipPct: 50, rerollsMax: 4 });
    expect(run.pilot(0).xpToNext / 2).toBe(run.skip());
  });
});
