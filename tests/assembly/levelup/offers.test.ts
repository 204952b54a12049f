import { describe, expect, test } from "vitest";
import { MAX_LEVEL, WEAPON_SLOTS } from "../../../assembly/abi.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import { loadCore, type Run, type Setup } from "../../../host/index.ts";
import { editedBible, expectRefusal, levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { bible, byId, FILLERS, idsOf, rules } from "../support/content.ts";
import { grant } from "../support/lab.ts";
import { loadDryCore } from "./dry-core.ts";

const core = await loadCore();

/** The cards of many offers in a row to one unchanged build. */
function manyOffers(run: Run, count = 150): string[][] {
  return Array.from({ length: count }, () => {
    levelUp(run);
    const { ids } = run.offer()!;
    run.setTunable("UpgradeSystem.SKIP_XP_REFUND_FRAC", 0);
    run.skip();
    return ids;
  });
}

const offeredIn = async (setup: Partial<Setup>, ...cards: string[]): Promise<string[]> => {
  const run = await quietRun(core, setup);
  grant(run, ...cards);
  return [...new Set(manyOffers(run).flat())];
};

describe("a full XP bar", () => {
  test("becomes a level on the next tick, and the remainder is kept", async () => {
    const run = await quietRun(core);
    run.dev.grantXp(run.pilot(0).xpToNext + 2);
    expect(run.pilot(0)).toMatchObject({ level: 1, pendingLevelups: 0 });
    run.step();
    expect(run.pilot(0)).toMatchObject({ level: 2, pendingLevelups: 1, xp: 2 });
  });

  test("holds the run until the offer is answered", async () => {
    const run = await quietRun(core);
    run.dev.grantXp(run.pilot(0).xpToNext);
    expect([run.step([], 10), run.status, run.step()]).toEqual([1, "levelup", 0]);
    pickFirst(run);
    expect([run.status, run.offer(), run.step([], 10)]).toEqual(["running", null, 10]);
  });

  test("three and a half times over gives three offers, the remainder and one READY", async () => {
    const flat = editedBible((copy) =>
      Object.assign(copy.rules, { xp_base: 10, xp_per_level: 0, xp_per_level_squared: 0 }),
    );
    const run = await quietRun(await loadCore({ bible: flat }));
    run.dev.grantXp(35);
    run.step();
    for (const pendingLevelups of [3, 2, 1]) {
      expect(run.pilot(0)).toMatchObject({ level: 4, xp: 5, pendingLevelups, invulnerableTicks: 0 });
      pickFirst(run);
    }
    expect(run.status).toBe("running");
    expect(run.drainEvents().events.filter(({ type }) => type === "ready")).toHaveLength(1);
  });

  test("stops at level 999", async () => {
    const run = await quietRun(core);
    run.dev.grantXp(1e9);
    run.dev.grantXp(1e9);
    run.step();
    expect(run.pilot(0)).toMatchObject({ level: MAX_LEVEL, xp: 0, pendingLevelups: MAX_LEVEL - 1 });
    while (run.status === "levelup") pickFirst(run);
    run.dev.drop("gem", { worth: 1e8 });
    run.step([], 30);
    expect([run.status, run.pilot(0).level, run.pilot(0).xp]).toEqual(["running", 999, 0]);
  });
});

describe.each(["crystals", "reactions"] as const)("offers in %s", (ruleset) => {
  test("hold three distinct cards, and no filler while the pools last", async () => {
    for (const ids of manyOffers(await quietRun(core, { ruleset }))) {
      expect(new Set(ids).size).toBe(3);
      expect(ids.filter((id) => FILLERS.includes(id))).toEqual([]);
    }
  });

  test("leave out weapons that are owned, or not yet bought", async () => {
    const weapons = (await offeredIn({ ruleset }, "weapon:orbit")).filter((id) => id.startsWith("weapon:"));
    const sold = bible.meta_upgrades.map(({ target }) => target);
    const leftOut = [bible.ships[0]!.starter, "orbit", ...sold];
    const others = idsOf(bible.weapons).filter((id) => !leftOut.includes(id));
    expect(weapons.sort()).toEqual(others.map((id) => `weapon:${id}`).sort());
  });

  test("have no weapon once six slots are full", async () => {
    const six = idsOf(bible.weapons.slice(0, WEAPON_SLOTS)).map((id) => `weapon:${id}`);
    expect((await offeredIn({ ruleset, shop: fullShop(bible) }, ...six)).join()).not.toContain("weapon:");
  });

  test("leave out a stat at its cap", async () => {
    expect(await offeredIn({ ruleset })).toContain("damage");
    expect(await offeredIn({ ruleset }, ...new Array<string>(100).fill("damage"))).not.toContain("damage");
  });

  test("are padded with fillers as the pools run dry", async () => {
    const run = await quietRun(await loadDryCore(["damage"]), { ruleset });
    run.dev.grant("evolve:blaster");
    levelUp(run);
    expect(run.offer()!.ids).toEqual(["damage", "repair", "gold"]);
    grant(run, ...new Array<string>(100).fill("damage"));
    expect(run.offer()!.ids).toEqual(["repair", "gold", "shield"]);
  });
});

describe("the card kinds", () => {
  test("of Crystals are bundles, never mods, evolutions or reaction buffs", async () => {
    const offered = (await offeredIn({ ruleset: "crystals" })).join(" ");
    expect(offered).toContain("crystals:");
    expect(offered).not.toMatch(/wm:|evolve:|catalyst|lingering/);
  });

  test("of Reactions are mods of owned weapons, never bundles", async () => {
    const offered = await offeredIn({ ruleset: "reactions" });
    const ownMods = byId(bible.weapons, "blaster").mods.map(({ id }) => `wm:blaster:${id}`);
    expect(offered.filter((id) => /^(wm|crystals|evolve):/.test(id)).sort()).toEqual(ownMods.sort());
  });

  test("of Reactions include the reaction buffs, once the build has two elements", async () => {
    const buffs = ["catalyst", "lingering"];
    expect((await offeredIn({ ruleset: "reactions" })).filter((id) => buffs.includes(id))).toEqual([]);
    expect(await offeredIn({ ruleset: "reactions" }, "weapon:orbit")).toEqual(expect.arrayContaining(buffs));
  });

  test("include bundles of the bible's sizes, with their elements in its order", async () => {
    const bundles = (await offeredIn({})).filter((id) => id.startsWith("crystals:"));
    for (const id of bundles) {
      const parts = id
        .replace("crystals:", "")
        .split(",")
        .map((part) => part.split("="));
      const total = parts.reduce((crystals, [, amount]) => crystals + Number(amount), 0);
      const elements = parts.map(([element]) => element);
      expect(elements).toEqual(idsOf(bible.elements).filter((element) => elements.includes(element)));
      expect(total).toBeGreaterThanOrEqual(rules.bundle_min);
      expect(total).toBeLessThanOrEqual(rules.bundle_max);
    }
    expect(bundles.some((id) => id.includes(","))).toBe(true);
  });

  test("include an evolution at every level-up once it is earned, until it is taken", async () => {
    const run = await quietRun(core, { ruleset: "reactions" });
    for (const { id } of byId(bible.weapons, "blaster").mods.slice(0, rules.evolve_after_mods)) {
      expect(manyOffers(run, 10).flat()).not.toContain("evolve:blaster");
      run.dev.grant(`wm:blaster:${id}`);
    }
    for (const ids of manyOffers(run, 10)) expect(ids).toContain("evolve:blaster");
    run.dev.grant("evolve:blaster");
    expect(manyOffers(run, 10).flat()).not.toContain("evolve:blaster");
  });
});

describe("an open offer", () => {
  test("does not depend on what the world stream has drawn", async () => {
    const [calm, busy] = [await quietRun(core), await quietRun(core)];
    busy.dev.setNoXp(true);
    busy.dev.setWaves(true);
    busy.step([], 600);
    for (const run of [calm, busy]) levelUp(run);
    expect(busy.offer()).toEqual(calm.offer());
  });

  test.each<[string, (run: Run) => void]>([
    ["a grant", (run) => run.dev.grant("damage")],
    ["a reset", (run) => run.dev.resetUpgrades()],
  ])("is rolled afresh, free, by %s", async (_what, change) => {
    const run = await quietRun(core);
    levelUp(run);
    const before = run.offer()!;
    change(run);
    expect(run.offer()!.ids).not.toEqual(before.ids);
    expect([run.pilot(0).pendingLevelups, run.actionState().rerollsLeft]).toEqual([1, 2]);
  });

  test("refuses an unknown, malformed or unoffered card, and a late duplicate, and stays as it was", async () => {
    const run = await quietRun(core);
    levelUp(run);
    const { serial } = run.offer()!;
    run.reroll();
    const before = run.fullChecksum();
    await expectRefusal(() => run.pick("weapon:spoon"), "BAD_CARD", "spoon");
    await expectRefusal(() => run.pick("crystals:fire=0"), "BAD_CARD", "fire=0");
    await expectRefusal(() => run.pick("evolve:orbit"), "NOT_OFFERED", "evolve:orbit");
    await expectRefusal(() => run.apply({ type: "choose", pilot: 0, id: "#reroll", serial }), "STALE_OFFER");
    expect(run.fullChecksum()).toBe(before);
  });
});
