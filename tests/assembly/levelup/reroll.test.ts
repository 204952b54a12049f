import { describe, expect, test } from "vitest";
import { loadCore, type Run } from "../../../host/index.ts";
import { editedBible, expectRefusal, levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { bible, byId } from "../support/content.ts";
import { loadDryCore } from "./dry-core.ts";

const EXCLUDE_KEY = "UpgradeSystem.REROLL_EXCLUDE_SHOWN";
const MAGNITUDE_KEY = "meta_upgrades.levelup-reroll.magnitude";
const core = await loadCore();
const generous = await loadCore({ overlay: { [MAGNITUDE_KEY]: 100 } });

/** How many of a hundred rerolls showed a card again. */
function repeatsIn(run: Run): number {
  levelUp(run);
  return Array.from({ length: 100 }).filter(() => {
    const shown = run.offer()!.ids;
    const ids = run.reroll();
    expect(new Set(ids).size).toBe(3);
    return ids.some((id) => shown.includes(id));
  }).length;
}

function expectNoReroll(run: Run): void {
  const before = run.fullChecksum();
  expect([run.actionState().canReroll, run.reroll(), run.fullChecksum()]).toEqual([false, [], before]);
}

describe("the budget", () => {
  test.each([0, 1, 2, 3])("is %i with that level of the shop item", async (level) => {
    const run = await quietRun(core, { shop: { "levelup-reroll": level } });
    expect(run.actionState()).toMatchObject({ rerollsMax: level, rerollsLeft: level });
  });

  test("is the rounded sum of magnitude times level over all such items", async () => {
    const two = editedBible(({ meta_upgrades }) => {
      const item = Object.assign(byId(meta_upgrades, "levelup-reroll"), { magnitude: 0.7 });
      meta_upgrades.push({ ...item, id: "spare", magnitude: 0.4 });
    });
    const run = await quietRun(await loadCore({ bible: two }), { shop: { "levelup-reroll": 2, spare: 1 } });
    expect(run.actionState().rerollsMax).toBe(2);
  });

  test("follows an overlay's magnitude", async () => {
    expect((await quietRun(generous)).actionState().rerollsMax).toBe(200);
  });

  test("lasts for the run, and a new level does not refill it", async () => {
    const run = await quietRun(core);
    levelUp(run);
    expect([run.reroll().length, run.actionState().rerollsLeft]).toEqual([3, 1]);
    pickFirst(run);
    levelUp(run);
    run.reroll();
    expect(run.actionState()).toMatchObject({ rerollsLeft: 0, rerollsMax: 2 });
    expect(run.pilot(0).rerollsUsed).toBe(2);
    expectNoReroll(run);
  });

  test("is outside checksum and inside fullChecksum, and changes no stat", async () => {
    const [poor, rich] = [await quietRun(core, { shop: {} }), await quietRun(core)];
    expect([rich.checksum(), rich.pilot(0).stats]).toEqual([poor.checksum(), poor.pilot(0).stats]);
    expect(rich.fullChecksum()).not.toBe(poor.fullChecksum());
  });

  test("comes from the shop item that the game promises", () => {
    expect(byId(bible.meta_upgrades, "levelup-reroll")).toMatchObject({
      ...{ name: "Reroll", category: "Utility", archetype: "utility", effect: "levelup_rerolls" },
      ...{ magnitude: 1, max_level: 3, base_cost: 150, cost_growth: 2, text: expect.stringContaining("{mag}") },
    });
  });
});

describe("a reroll", () => {
  test("needs a pending level", async () => expectNoReroll(await quietRun(core)));

  test("needs a mode that permits it", async () => {
    const strict = editedBible(({ modes }) => (byId(modes, "survival").allows_reroll = false));
    const run = await quietRun(await loadCore({ bible: strict }));
    levelUp(run);
    expectNoReroll(run);
  });

  test.each(["crystals", "reactions"] as const)(
    "in %s repeats no card while three fresh ones exist",
    async (ruleset) => {
      expect(repeatsIn(await quietRun(generous, { ruleset }))).toBe(0);
    },
  );

  test("repeats no bundle even when few are possible", async () => {
    const plain = editedBible(({ rules }) => {
      Object.assign(rules, { bundle_min: 4, bundle_max: 4, bundle_mixed_chance: 0, odds_bundle: 1000 });
    });
    expect(repeatsIn(await quietRun(await loadCore({ bible: plain, overlay: { [MAGNITUDE_KEY]: 100 } })))).toBe(0);
  });

  test("leaves out an evolution that was shown", async () => {
    const run = await quietRun(core, { ruleset: "reactions" });
    for (const { id } of byId(bible.weapons, "blaster").mods) run.dev.grant(`wm:blaster:${id}`);
    levelUp(run);
    expect(run.reroll()).not.toContain("evolve:blaster");
    expect(run.reroll()).toContain("evolve:blaster");
  });

  test("fills up with the replaced cards in their old order, never with fillers", async () => {
    const stats = ["damage", "haste", "area", "crit"];
    const run = await quietRun(await loadDryCore(stats));
    levelUp(run);
    const shown = run.offer()!.ids;
    expect(run.reroll()).toEqual([stats.find((id) => !shown.includes(id)), shown[0], shown[1]]);
  });

  test("uses no draws to fill up", async () => {
    const dry = await loadDryCore(["damage", "haste", "area"]);
    const [rerolled, plain] = [await quietRun(dry), await quietRun(dry)];
    for (let level = 0; level < 8; level++) {
      for (const run of [rerolled, plain]) levelUp(run);
      if (level < 2) rerolled.reroll();
      expect(rerolled.offer()!.ids).toEqual(plain.offer()!.ids);
      for (const run of [rerolled, plain]) run.skip();
    }
  });

  test("changes neither checksum nor the world stream", async () => {
    const [rerolled, plain] = [await quietRun(core), await quietRun(core)];
    for (const run of [rerolled, plain]) levelUp(run);
    rerolled.reroll();
    expect(rerolled.checksum()).toBe(plain.checksum());
    for (const run of [rerolled, plain]) {
      run.skip();
      run.dev.setNoXp(true);
      run.dev.setWaves(true);
      run.step([], 600);
    }
    expect(plain.kills + plain.enemyCount).toBeGreaterThan(0);
    expect(rerolled.checksum()).toBe(plain.checksum());
  });
});

describe(EXCLUDE_KEY, () => {
  test("off, by a command, lets a reroll repeat cards", async () => {
    const run = await quietRun(generous);
    run.setTunable(EXCLUDE_KEY, false);
    expect(repeatsIn(run)).toBeGreaterThan(0);
  });

  test("off, by an overlay, makes a reroll draw exactly as a first roll does", async () => {
    const lax = await loadCore({ overlay: { [EXCLUDE_KEY]: false } });
    const [rerolled, skipped] = [await quietRun(lax), await quietRun(lax)];
    for (const run of [rerolled, skipped]) levelUp(run);
    skipped.skip();
    levelUp(skipped);
    expect(rerolled.reroll()).toEqual(skipped.offer()!.ids);
  });

  test("is a switch", async () => {
    const run = await quietRun(core);
    await expectRefusal(() => run.setTunable(EXCLUDE_KEY, 2), "BAD_TUNABLE", EXCLUDE_KEY);
  });
});
