import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Layer, TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import { type FigureName, loadCore, type Ruleset, type Run } from "../../../host/index.ts";
import { quietRun } from "../../host/support.ts";
import { bible, byId, idsOf, rules, sum } from "../support/content.ts";
import { emptySpace, grant, lattice, loadLab, place, prick } from "../support/lab.ts";
import { Recording, spritesOn } from "../support/watch.ts";

const core = await loadCore();
const lab = await loadLab();

async function holding(cards: string[], ruleset: Ruleset = "crystals"): Promise<Run> {
  const run = await quietRun(core, { ruleset });
  grant(run, ...cards);
  return run;
}

describe("a card's figures", () => {
  const builds = bible.weapons.flatMap((weapon) => {
    const mods = weapon.mods.map(({ id }) => `wm:${weapon.id}:${id}`);
    return evolutionsOf(weapon).map((evolution) => ({
      ...{ id: weapon.id, evolution: evolution.id, weapon, patches: [...weapon.mods, evolution] },
      cards: [...mods, evolutionCard(weapon, evolution)],
    }));
  });

  test.each(builds)(
    "are those that $id fires with, through every mod and $evolution",
    async ({ id, cards, weapon, patches }) => {
      const run = await emptySpace(lab);
      run.dev.setInvulnerable(true);
      place(run, "dummy", lattice(4));
      const told: Partial<Record<FigureName, number>> = {};
      for (const card of [
        `weapon:${id}`,
        "damage",
        "haste",
        ...cards,
        "area",
        "duration",
        "multishot",
        "relic:loaded-die",
        "relic:prism-crown",
      ]) {
        for (const each of run.upgradeEffects(card).figures) if (each.weapon === id) told[each.figure] = each.after;
        run.dev.grant(card);
      }

      const pierce = weapon.pierce + sum(patches.map(({ extra_pierce }) => extra_pierce));
      const range = patches.reduce((px, { range_times }) => px * range_times, weapon.range_px);
      const speed = patches.reduce((px, { speed_times }) => px * speed_times, weapon.speed_px_per_s);
      expect(told.jumps ?? told.pierce ?? pierce).toBe(pierce);
      expect(told.range ?? range).toBeCloseTo(range, 1);
      expect(told.speed ?? speed).toBeCloseTo(speed, 1);

      const cooldownTicks = told.cooldown! * TICKS_PER_SECOND;
      const seen = new Recording(run, Math.max(3 * cooldownTicks, 60));
      const fired = spritesOn(Layer.Shot, seen.views[0]!);
      expect(seen.events("hit").map(({ value }) => value)).toContain(told.damage);
      expect(Math.abs(seen.events("fire")[2]!.at - 2 * cooldownTicks)).toBeLessThan(1.5);
      if (told.duration === undefined) return;
      // Some are spent at once, and some follow as echoes.
      const fresh = fired.filter(({ progress }) => Math.abs(1 / progress - told.duration! * TICKS_PER_SECOND) < 0.1);
      expect(fresh.length).toBeGreaterThan(0);
      // One that swells has had a tick to do so.
      if (told.size) expect(fresh[0]!.radius / told.size).toBeCloseTo(1.01, 1);
    },
  );

  test("list only what changes, with the pilot's stats in", async () => {
    const run = await holding(["weapon:orbit", "damage", "multishot"]);
    const { count, mods, damage } = byId(bible.weapons, "orbit");
    const times = run.pilot(0).stats.damage!;
    expect(run.upgradeEffects("wm:orbit:shard").figures).toContainEqual({
      ...{ weapon: "orbit", figure: "count" },
      ...{ before: count + 1, after: count + 1 + byId(mods, "shard").extra_count },
    });
    expect(run.upgradeEffects("damage").figures).toMatchObject([
      { weapon: "blaster", figure: "damage" },
      { weapon: "orbit", figure: "damage", before: expect.closeTo(damage * times, 3) },
    ]);
    expect(run.upgradeEffects("magnet").figures).toEqual([]);
  });

  test("of a new weapon are all that its parts use, from 0", async () => {
    const { figures } = (await holding([])).upgradeEffects("weapon:tesla");
    expect(figures.map(({ figure }) => figure)).toEqual(["damage", "cooldown", "count", "jumps", "reach", "range"]);
    expect(figures.every(({ before }) => before === 0)).toBe(true);
  });

  test("are the asking pilot's own", async () => {
    const run = await holding([]);
    run.dev.grant("weapon:nova", run.addPilot());
    const weaponsOf = (pilot: number): string[] =>
      run.upgradeEffects("haste", pilot).figures.map(({ weapon }) => weapon);
    expect([weaponsOf(0), weaponsOf(1)]).toEqual([["blaster"], ["blaster", "nova"]]);
  });
});

describe("a card closes", () => {
  const orbit = byId(bible.weapons, "orbit");
  const [first, second] = evolutionsOf(orbit).map((evolution) => evolutionCard(orbit, evolution));

  test("the other evolution, whether by a card, a bundle or a weapon that arrives evolved", async () => {
    const run = await holding(["weapon:orbit"]);
    expect([first, second].map((card) => run.upgradeEffects(card!).closes)).toEqual([[second], [first]]);
    expect(run.upgradeEffects("crystals:void=18").closes).toContain(second);
    expect((await holding(["crystals:void=18"])).upgradeEffects("weapon:orbit").closes).toEqual([second]);
    run.dev.grant(first!);
    expect(run.upgradeEffects(second!)).toMatchObject({ dead: true, cause: "otherEvolution", closes: [] });
  });

  test("with the last slot every other weapon, but none that was never bought", async () => {
    const sold = bible.meta_upgrades.filter(({ effect }) => effect === "unlock_weapon").map(({ target }) => target);
    const free = idsOf(bible.weapons).filter((id) => !sold.includes(id));
    for (const [shop, open] of [
      [{}, free],
      [fullShop(bible), idsOf(bible.weapons)],
    ] as const) {
      const run = await quietRun(core, { shop });
      const cards = open.filter((id) => id !== "blaster").map((id) => `weapon:${id}`);
      grant(run, ...cards.slice(0, 3));
      expect(run.upgradeEffects(cards[3]!).closes).toEqual([]);
      run.dev.grant(cards[3]!);
      expect(run.upgradeEffects(cards[4]!).closes).toEqual(cards.slice(5));
    }
  });
});

describe("the reason for a card", () => {
  const orbitMods = byId(bible.weapons, "orbit").mods.map(({ id }) => `wm:orbit:${id}`);
  const earning = orbitMods.slice(0, rules.evolve_after_mods);

  test.each<[string, string[], Ruleset, object | null]>([
    ["crystals:void=18", ["weapon:orbit"], "crystals", { kind: "evolves" }],
    ["evolve:orbit", ["weapon:orbit"], "reactions", { kind: "evolves", weapon: "orbit", count: 1 }],
    ["crystals:cold=1", ["weapon:orbit", "crystals:cold=4"], "crystals", { kind: "adds-mods", weapon: "orbit" }],
    [
      "crystals:cold=1",
      ["weapon:orbit", "crystals:cold=3"],
      "crystals",
      { kind: "nears-mod", weapon: "orbit", count: 1 },
    ],
    ["crystals:void=1", ["weapon:orbit", "crystals:void=16"], "crystals", { kind: "nears-evolution", count: 1 }],
    [earning[0]!, ["weapon:orbit"], "reactions", { kind: "adds-mods", weapon: "orbit", count: 1 }],
    [earning[0]!, ["weapon:orbit", ...earning.slice(1)], "reactions", { kind: "earns-evolution", weapon: "orbit" }],
    ["weapon:orbit", [], "crystals", { kind: "fills-slot" }],
    ["weapon:orbit", ["crystals:cold=5"], "crystals", { kind: "arrives-with-mods", count: 1 }],
    ["weapon:orbit", [], "reactions", { kind: "reacts", weapon: "blaster" }],
    ["weapon:lance", [], "reactions", { kind: "fills-slot" }],
    ["duration", ["weapon:nova"], "crystals", { kind: "boosts", weapon: "blaster", count: 1 }],
    ["crit", ["weapon:nova"], "crystals", { kind: "boosts", count: 2 }],
    ["catalyst", [], "crystals", null],
  ])("%s after %j in %s is %j", async (card, held, ruleset, why) => {
    expect((await holding(held, ruleset)).upgradeEffects(card)).toMatchObject({ why });
  });

  test("that protects is that the hull is low, once it is", async () => {
    const run = await emptySpace(lab);
    const kinds = (): unknown[] => ["hull", "armor", "shield"].map((card) => run.upgradeEffects(card).why?.kind);
    expect(kinds()).toEqual(["protects", "protects", "protects"]);
    while (run.pilot(0).hp > 30) prick(run);
    expect(kinds()).toEqual(["low-hull", "low-hull", "low-hull"]);
  });
});

test("a run of the first rules has no figures, closes nothing and gives no reason", async () => {
  const first = await loadCore({ wasm: readFileSync("data/cores/1/core-scalar.wasm") });
  const effects = (await first.start({ seed: 1 })).upgradeEffects("damage");
  expect(effects).toMatchObject({ dead: false, figures: [], closes: [], why: null });
});
