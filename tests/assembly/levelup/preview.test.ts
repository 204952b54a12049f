import { describe, expect, test } from "vitest";
import { loadCore, type Ruleset, type Run } from "../../../host/index.ts";
import { levelUp, quietRun } from "../../host/support.ts";
import { bible, byId, FILLERS, idsOf, NAMED_CARDS } from "../support/content.ts";
import { grant } from "../support/lab.ts";

const core = await loadCore();

async function holding(cards: string[], ruleset: Ruleset = "crystals"): Promise<Run> {
  const run = await quietRun(core, { ruleset });
  grant(run, ...cards);
  return run;
}

describe("a bundle", () => {
  test("scores 20 for a rule and 100 for an evolution, plus under 10 for progress", async () => {
    const run = await holding(["weapon:orbit", "weapon:tesla"]);
    for (const card of [
      "crystals:cold=1",
      "crystals:cold=5",
      "crystals:void=18",
      "crystals:fire=17,cold=4,void=17,light=2",
    ]) {
      const { changes, score } = run.upgradeEffects(card);
      const crossed = changes.filter(({ target }) => idsOf(bible.weapons).includes(target));
      const earned = crossed.reduce((total, { evolve }) => total + (evolve ? 100 : 20), 0);
      expect(score - earned, card).toBeGreaterThanOrEqual(0);
      expect(score - earned, card).toBeLessThan(10);
    }
  });

  test("of 5 cold lists orbit's shard, and one of 18 void outscores it", async () => {
    const run = await holding(["weapon:orbit"]);
    const [shard, evolution] = ["crystals:cold=5", "crystals:void=18"].map((card) => run.upgradeEffects(card));
    expect(shard).toMatchObject({ kind: "crystal", headline: "+5 Cold", dead: false });
    expect(shard!.changes).toContainEqual({ target: "orbit", detail: "shard", evolve: false });
    expect(evolution!.changes).toContainEqual({ target: "orbit", detail: "EVOLVE", evolve: true });
    expect(evolution!.score).toBeGreaterThan(shard!.score);
    expect(run.rankUpgrades(["crystals:cold=1", "crystals:void=18"])).toEqual(["crystals:void=18", "crystals:cold=1"]);
  });

  test("names the rule that its element reaches next, and scores more the nearer it comes", async () => {
    const run = await holding(["weapon:orbit"]);
    const [little, much] = ["crystals:cold=1", "crystals:cold=4"].map((card) => run.upgradeEffects(card));
    expect(much!.changes).toEqual([{ target: "cold", detail: "Cold 0→4, next: Orbit shard @5", evolve: false }]);
    expect(much!.score).toBeGreaterThan(little!.score);
  });

  test("is dead once every rule of its element has fired", async () => {
    const run = await holding(["crystals:light=99"]);
    expect(run.upgradeEffects("crystals:light=3")).toMatchObject({ dead: true, score: 0, reason: expect.any(String) });
  });
});

describe("a weapon", () => {
  test("scores 15, plus 20 or 100 for each rule that it inherits", async () => {
    expect((await holding([])).upgradeEffects("weapon:orbit").score).toBe(15);
    expect((await holding(["crystals:cold=5"])).upgradeEffects("weapon:orbit")).toMatchObject({
      ...{ kind: "weapon", headline: "Add Orbit", score: 35 },
      changes: [{ detail: "new weapon" }, { target: "orbit", detail: "shard", evolve: false }],
    });
    const everything = `crystals:${bible.elements.map(({ id }) => `${id}=99`).join()}`;
    expect((await holding([everything])).upgradeEffects("weapon:orbit").score).toBe(
      15 + byId(bible.weapons, "orbit").mods.length * 20 + 100,
    );
  });

  test("has mods worth 20 and an evolution worth 100, shown as their rules are", async () => {
    const run = await holding(["weapon:orbit"], "reactions");
    const { mods, evolution } = byId(bible.weapons, "orbit");
    expect(run.upgradeEffects("wm:orbit:shard")).toMatchObject({
      ...{ kind: "mod", headline: byId(mods, "shard").name, dead: false, score: 20 },
      changes: [{ target: "orbit", detail: "shard", evolve: false }],
    });
    expect(run.upgradeEffects("evolve:orbit")).toMatchObject({
      ...{ kind: "weapon", headline: evolution.name, dead: false, score: 100 },
      changes: [{ target: "orbit", detail: "EVOLVE", evolve: true }],
    });
  });
});

describe("an upgrade", () => {
  test.each(bible.upgrades.filter(({ stat }) => stat))(
    "$id scores its magnitude times its weight, until its cap",
    async (upgrade) => {
      const run = await holding(["weapon:orbit"], "reactions");
      const { group, weight, cap } = byId(bible.stats, upgrade.stat!);
      const effects = run.upgradeEffects(upgrade.id);
      expect(effects).toMatchObject({ kind: group === "mod" ? "mod" : "stat", headline: upgrade.name, dead: false });
      expect(effects.score).toBeCloseTo(upgrade.magnitude * weight, 3);
      expect(effects.score).toBeLessThan(100);
      grant(run, ...new Array<string>(Math.ceil(cap / upgrade.magnitude)).fill(upgrade.id));
      expect(run.pilot(0).stats[upgrade.stat!]).toBeCloseTo(cap, 4);
      expect(run.upgradeEffects(upgrade.id)).toMatchObject({
        dead: true,
        score: 0,
        reason: expect.stringContaining("cap"),
      });
    },
  );

  test("the gold filler says that it is dead because the mode pays none", async () => {
    const swarm = await core.start({ seed: 1, mode: "swarm", enemies: 10 });
    expect(swarm.upgradeEffects("gold")).toMatchObject({ dead: true, reason: "This mode pays no gold" });
  });

  test.each(["catalyst", "lingering"])("%s is dead in Crystals", async (card) => {
    expect((await holding([])).upgradeEffects(card)).toMatchObject({ dead: true, score: 0 });
  });

  test("that is a filler is a stat, and an aim is a mod", async () => {
    const run = await holding([]);
    expect(FILLERS.map((id) => run.upgradeEffects(id).kind)).toEqual(["stat", "stat", "stat"]);
    expect(run.upgradeEffects("aim:crowd")).toMatchObject({ kind: "mod", dead: false });
  });
});

describe("ranking", () => {
  test("puts the best first and the dead last, and ties keep their order", async () => {
    const run = await holding(["crystals:light=99"]);
    const dead = ["lingering", "crystals:light=1", "catalyst"];
    const ranked = run.rankUpgrades([dead[0]!, "aim:forward", dead[1]!, "weapon:orbit", "aim:crowd", dead[2]!]);
    expect(ranked).toEqual(["weapon:orbit", "aim:forward", "aim:crowd", ...dead]);
  });

  test("agrees with the scores for every card at once", async () => {
    const run = await holding(["weapon:orbit", "crystals:cold=5"]);
    const scoreOf = new Map(NAMED_CARDS.map((id) => [id, run.upgradeEffects(id).score]));
    expect(run.rankUpgrades(NAMED_CARDS)).toEqual([...NAMED_CARDS].sort((a, b) => scoreOf.get(b)! - scoreOf.get(a)!));
  });

  test("is what the autopilot picks by, though it could reroll or skip", async () => {
    const run = await holding([]);
    for (let level = 0; level < 20; level++) {
      levelUp(run);
      expect(run.autopilotPick()).toBe(run.rankUpgrades(run.offer()!.ids)[0]);
      run.pick(run.autopilotPick());
    }
  });
});
