import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bankRun } from "../../../host/career/bank.ts";
import { deedsOf, type Deeds, type DeedsPilot } from "../../../host/career/deeds.ts";
import { applyMarks, featStandings, isOpen, markFeats, nearestFeats, proveFeats } from "../../../host/career/feats.ts";
import { MEASURES, type Feat } from "../../../host/career/measures.ts";
import { readSave, writeSave } from "../../../host/career/save-file.ts";
import { freshSave, MAX_GOLD, type Save } from "../../../host/career/save.ts";
import { buyTier, isOnSale, ownedLevel } from "../../../host/career/shop.ts";
import { loadCore, type HeldWeapon } from "../../../host/index.ts";
import { byId, idsOf, sum, ticksIn } from "../../assembly/support/content.ts";
import { levelUp, quietRun } from "../support.ts";
import { bible, runResult, saveWith } from "./support.ts";

const featOf = (fields: Partial<Feat>): Feat => ({
  ...{ id: "it", name: "It", text: "", icon: "star", measure: "runs", goal: 100, adds_up: false, won: false },
  ...fields,
});
const contentWith = (...feats: Feat[]) => ({ ...bible, feats });

/** With all its mods, and its first or second evolution. */
function held(id: string, evolution?: "evolution" | "second_evolution"): HeldWeapon {
  const weapon = byId(bible.weapons, id);
  const mods = evolution ? idsOf(weapon.mods) : [];
  return {
    id,
    mods,
    level: mods.length,
    evolved: Boolean(evolution),
    evolution: evolution ? weapon[evolution]!.id : null,
  };
}

const NOVICE: DeedsPilot = {
  ...{ ship: "ember", level: 1, weapons: [], relics: [], links: [] },
  ...{ crystals: { fire: 0 }, rerollsUsed: 0, levelupSkips: 0 },
};

describe("one run", () => {
  const { element: blasterElement } = byId(bible.weapons, "blaster");
  const [kin, stranger] = [true, false].map(
    (isKin) => bible.weapons.find(({ id, element }) => id !== "blaster" && (element === blasterElement) === isKin)!.id,
  ) as [string, string];
  const veteran: DeedsPilot = {
    ...{ ship: "wasp", level: 31, relics: ["glass-heart", "knife-edge"], links: ["link:blaster:nova"] },
    weapons: [held("blaster", "evolution"), held(kin, "second_evolution"), held(stranger)],
    ...{ crystals: { fire: 9, cold: 14 }, rerollsUsed: 3, levelupSkips: 5 },
  };
  const deeds: Deeds = {
    setup: { mode: "survival", ruleset: "crystals", difficulty: "hard", map: "belt" },
    ...{ won: true, seconds: 400.9, pilots: [NOVICE, veteran] },
    summary: {
      ...{ kills: 900, gold: 70, bossesKilled: 4, elitesKilled: 6, reactions: 11, longestUnhurtTicks: ticksIn(42) },
      sitesDone: { geode: 2, vault: 5 },
      damageByWeapon: { blaster: 500, [kin]: 200, [stranger]: 300 },
    },
  };
  const amountOf = (fields: Partial<Feat>, changes: Partial<Deeds> = {}): number =>
    markFeats({ ...deeds, ...changes }, contentWith(featOf(fields)))[0]?.amount ?? 0;

  const COUNTS: Record<Feat["measure"], number> = {
    ...{ runs: 1, wins: 1, seconds: 400, kills: 900, gold: 70, bosses: 4, elites: 6, reactions: 11, unhurt_s: 42 },
    ...{ sites: 7, site_kinds: 2, damage_pct: 100, level: 31, relics: 2, links: 1, skips: 5, rerolls: 3, crystals: 14 },
    ...{ elements: 2, weapons: 3, mods: 12, evolutions: 2, second_evolutions: 1 },
    ...{ breach_s: 0, breach_horde: 0, depths_won: 0, tiers: 0 },
  };

  test.each(Object.keys(MEASURES) as Feat["measure"][])("is measured in %s, by its best pilot", (measure) =>
    expect(amountOf({ measure })).toBe(COUNTS[measure]),
  );

  test.each<[Partial<Feat>, number]>([
    [{ measure: "sites", site: "geode" }, 2],
    [{ measure: "crystals", element: "fire" }, 9],
    [{ measure: "weapons", element: blasterElement }, 2],
    [{ measure: "damage_pct", element: blasterElement }, 70],
    [{ measure: "damage_pct", weapon: "blaster" }, 50],
    [{ measure: "mods", weapon: "blaster" }, 6],
    [{ measure: "evolutions", weapon: stranger }, 0],
  ])("is narrowed by %j", (fields, amount) => expect(amountOf(fields)).toBe(amount));

  test.each<[Partial<Feat>, Partial<Feat>]>([
    [{ mode: "survival" }, { mode: "story" }],
    [{ ruleset: "crystals" }, { ruleset: "reactions" }],
    [{ difficulty: "hard" }, { difficulty: "normal" }],
    [{ map: "belt" }, { map: "forge" }],
    [{ ship: "wasp" }, { ship: "moth" }],
    [{ relic: "knife-edge" }, { relic: "siren-lamp" }],
    [{ most_weapons: 3 }, { most_weapons: 2 }],
  ])("counts for a feat with %j, and not for one with %j", (fits, misses) =>
    expect([fits, misses].map((fields) => amountOf(fields, { pilots: [veteran] }))).toEqual([1, 0]),
  );

  test("does not count as a win when it is lost, nor for a share of the damage when it is short", () => {
    expect([{ won: true }, { measure: "wins" as const }].map((fields) => amountOf(fields, { won: false }))).toEqual([
      0, 0,
    ]);
    expect(amountOf({ measure: "damage_pct" }, { seconds: 299 })).toBe(0);
  });

  test("in a mode that pays no gold counts only for feats that name the mode", () => {
    const swarm = { setup: { mode: "swarm" } };
    expect([amountOf({ measure: "kills" }, swarm), amountOf({ measure: "kills", mode: "swarm" }, swarm)]).toEqual([
      0, 900,
    ]);
  });

  test("that has flown on counts only for feats about the Breach, since all else was counted with the win", () => {
    const breach = { seconds: 75, horde: 3000 };
    const measures = ["breach_s", "breach_horde", "kills", "runs"] as const;
    expect(measures.map((measure) => amountOf({ measure }, { breach }))).toEqual([75, 3000, 0, 0]);
  });
});

test("a real run's deeds are what was done in it, by the given seats", async () => {
  const run = await quietRun(await loadCore(), { map: "belt" });
  run.addPilot();
  for (const card of ["crystals:cold=7", "relic:glass-heart", "weapon:nova", "evolve:nova"]) run.dev.grant(card, 0);
  levelUp(run);
  run.reroll();
  run.skip();
  run.step([], ticksIn(3));
  const measures = ["seconds", "unhurt_s", "crystals", "relics", "evolutions", "level", "rerolls", "skips"] as const;
  const content = contentWith(...measures.map((measure) => featOf({ id: measure, measure, map: "belt" })));
  const amounts = (seats?: number[]) =>
    Object.fromEntries(markFeats(deedsOf(run, seats), content).map(({ id, amount }) => [id, amount]));
  const shared = { seconds: 3, unhurt_s: 3 };
  expect(amounts()).toEqual({ ...shared, crystals: 7, relics: 1, evolutions: 1, level: 2, rerolls: 1, skips: 1 });
  expect(amounts([1])).toEqual({ ...shared, level: 1 });
});

describe("progress", () => {
  const mark = (amount: number, addsUp: boolean, id = "it") => ({ id, amount, goal: 10, addsUp });

  test("is the best run's, or the sum of all, until the feat is earned for good", () => {
    const after = (addsUp: boolean, ...amounts: number[]): Save =>
      applyMarks(
        freshSave(),
        amounts.map((amount) => mark(amount, addsUp)),
      );
    expect(after(false, 4, 7, 5)).toMatchObject({ feats: [], featProgress: { it: 7 } });
    expect(after(true, 4, 5)).toMatchObject({ feats: [], featProgress: { it: 9 } });
    expect(after(true, 4, 5, 1, 20)).toEqual(saveWith({ feats: ["it"] }));
    const raised = featOf({ goal: 50 });
    expect(featStandings(after(false, 10), contentWith(raised))).toEqual([
      { feat: raised, earned: true, progress: 50 },
    ]);
  });

  test("is kept for a feat whose id is a word of JavaScript's, and is stored", () => {
    const save = applyMarks(freshSave(), [mark(4, true, "constructor"), mark(10, false)]);
    expect(readSave(writeSave(save), "save")).toMatchObject({ feats: ["it"], featProgress: { constructor: 4 } });
  });

  test("names the nearest feats that are not earned", () => {
    const content = contentWith(...[10, 100, 20, 30, 40].map((goal) => featOf({ id: `to-${goal}`, goal })));
    const save = saveWith({ feats: ["to-10"], featProgress: { "to-100": 50, "to-30": 20 } });
    expect(nearestFeats(save, content, 3).map(({ feat }) => feat.id)).toEqual(["to-30", "to-100", "to-20"]);
  });
});

describe("the shipped feats", () => {
  const { surges } = byId(bible.modes, "survival").stages[0]!;
  const BOSSES = 1 + surges.filter(({ enemy }) => byId(bible.enemies, enemy).boss).length;
  const isToHand = (save: Save, id: string | undefined): boolean =>
    bible.meta_upgrades.every((item) => item.target !== id || item.effect === "stat" || ownedLevel(save, item) > 0);

  /** A splendid run that aims at a feat. It has no more than the rules and the save allow, or else there is none. */
  function runFor(feat: Feat, save: Save): Deeds | undefined {
    const { mode = "survival", ruleset = "crystals", map = bible.maps[0]!.id, ship = bible.ships[0]!.id } = feat;
    if (!isOpen(save, byId(bible.maps, map)) || ![ship, feat.relic].every((id) => !id || isToHand(save, id))) return;
    const arsenal = bible.weapons.filter(({ id }) => isToHand(save, id));
    const meant = arsenal.filter(({ id, element }) => id === feat.weapon || element === feat.element);
    const varied = bible.elements.flatMap(({ id }) => arsenal.find(({ element }) => element === id) ?? []);
    const weapons = (meant.length > 0 ? meant : varied).slice(0, feat.most_weapons ?? 6);
    const others = idsOf(bible.relics).filter((id) => id !== feat.relic && isToHand(save, id));
    const pilot: DeedsPilot = {
      ...{ ship, level: 60, rerollsUsed: 3, levelupSkips: 20, links: ["a", "b"] },
      relics: [...(feat.relic ? [feat.relic] : []), ...others].slice(0, BOSSES - 1),
      weapons: weapons.map(({ id }) => held(id, "second_evolution")),
      crystals: { [feat.element ?? "fire"]: ruleset === "crystals" ? 60 : 0 },
    };
    const summary = {
      ...{ kills: 50_000, bossesKilled: BOSSES, elitesKilled: 30, longestUnhurtTicks: ticksIn(300) },
      reactions: ruleset === "reactions" ? 20_000 : 0,
      sitesDone: Object.fromEntries(idsOf(bible.sites).map((id) => [id, 1])),
      damageByWeapon: Object.fromEntries(weapons.map(({ id }) => [id, 1])),
    };
    const setup = { mode, ruleset, map, difficulty: feat.difficulty ?? "normal" };
    const breach = feat.measure.startsWith("breach") ? { seconds: 200, horde: 50_000 } : undefined;
    return { setup, won: !breach, seconds: 850, summary, pilots: [pilot], breach };
  }

  const buyAll = (save: Save): Save =>
    bible.meta_upgrades.reduce((before, item) => buyTier(before, item, ownedLevel(before, item)), save);

  test("can all be earned from a fresh save, as none needs what only it opens; and then all is on sale", () => {
    let save = saveWith({ gold: MAX_GOLD });
    for (let round = 0; round < 100; round++) {
      for (const feat of bible.feats.filter(({ id }) => !save.feats.includes(id))) {
        const deeds = runFor(feat, save);
        if (!deeds) continue;
        const result = { id: `${feat.id}-${round}`, won: deeds.won, depth: Math.min(round, bible.depths.length) };
        save = proveFeats(buyAll(bankRun(save, runResult({ ...result, feats: markFeats(deeds, bible) }))), bible);
      }
    }
    expect(idsOf(bible.feats).filter((id) => !save.feats.includes(id))).toEqual([]);
    expect(bible.meta_upgrades.filter((item) => !isOnSale(save, item))).toEqual([]);
  });

  test("keep an item off sale until they are earned, unless it has been bought", () => {
    const item = bible.meta_upgrades.find(({ needs_feat }) => needs_feat)!;
    const rich = saveWith({ gold: MAX_GOLD });
    expect(buyTier(rich, item, 0)).toBe(rich);
    const bought = buyTier({ ...rich, feats: [item.needs_feat!] }, item, 0);
    expect([ownedLevel(bought, item), isOnSale({ ...bought, feats: [] }, item)]).toEqual([1, true]);
  });
});

describe("a save of release 1", () => {
  const played = {
    ...JSON.parse(readFileSync("tests/fixtures/released/1/save.json", "utf8")),
    totals: { runs: 30, wins: 2, kills: 5000 },
    bests: { survival: { won: true, ticks: ticksIn(900), kills: 3000 }, swarm: { won: false, ticks: 600, kills: 9 } },
    ...{ bankedRuns: ["a", "b"], seen: ["tutorial"], lastChoice: { mode: "survival", ship: "wasp" } },
  };
  const open = (json: object): Save => readSave(JSON.stringify(json), "save.json");

  test("keeps everything, and its win opens depth 1", () => {
    expect(proveFeats(open(played), bible)).toMatchObject({ ...played, version: 2, depthsWon: 1 });
    expect(open({ ...played, bests: { story: played.bests.survival } }).depthsWon).toBe(0);
  });

  test("gets the feats that it proves and no others, once", () => {
    const tiers = sum(Object.values<number[]>(played.paid).map(({ length }) => length));
    const proven = [
      featOf({ id: "runs", measure: "runs", goal: 30, adds_up: true }),
      featOf({ id: "tiers", measure: "tiers", goal: tiers }),
      featOf({ id: "depths", measure: "depths_won", goal: 1 }),
      featOf({ id: "win", measure: "wins", goal: 1, mode: "survival" }),
      featOf({ id: "long", measure: "seconds", goal: 900, mode: "survival" }),
    ];
    const unproven = [
      featOf({ id: "all-kills", measure: "kills", goal: 5001, adds_up: true }),
      featOf({ id: "kills", measure: "kills", goal: 3001 }),
      featOf({ id: "swim", measure: "seconds", goal: 11, mode: "swarm" }),
      ...[{ difficulty: "hard" }, { map: "drift" }, { ship: "wasp" }, { most_weapons: 6 }, { mode: "story" }].map(
        (fields, place) => featOf({ id: `win-${place}`, measure: "wins", goal: 1, adds_up: true, ...fields }),
      ),
    ];
    const content = contentWith(...proven, ...unproven);
    const save = proveFeats(open(played), content);
    expect([save.feats, save.featProgress]).toEqual([idsOf(proven), { "all-kills": 5000, kills: 3000, swim: 10 }]);
    expect(proveFeats(save, content)).toBe(save);
    expect(proveFeats(open(played), bible).feats).toEqual(expect.arrayContaining(["first-sortie", "daybreak"]));
    expect(proveFeats(freshSave(), bible)).toEqual(freshSave());
  });

  test("goes on from its totals with the runs that count, and not with Swarm or the tutorial", () => {
    const content = contentWith(featOf({ id: "kills", measure: "kills", goal: 1e6, adds_up: true }));
    const play = (save: Save, mode: string): Save => {
      const deeds = { setup: { mode }, won: false, seconds: 60, summary: { kills: 700 }, pilots: [] };
      const run = runResult({ id: mode, mode, kills: 700, feats: markFeats(deeds, content) });
      return proveFeats(bankRun(save, run), content);
    };
    const after = (save: Save): Save => ["swarm", "survival", "tutorial"].reduce(play, proveFeats(save, content));
    expect(after(open(played))).toMatchObject({ totals: { kills: 7100 }, featProgress: { kills: 5700 } });
    expect(after(freshSave())).toMatchObject({ totals: { kills: 2100 }, featProgress: { kills: 700 } });
  });
});
