import { describe, expect, test } from "vitest";
import { EventFlag, MAX_SWARM_ENEMIES } from "../../../assembly/abi.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import { loadCore, type GameEvent, type Setup } from "../../../host/index.ts";
import { editedBible, levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { bible, byId, rules, sum, ticksIn } from "../support/content.ts";
import { emptySpace, loadLab, place, prick, THORN_DAMAGE } from "../support/lab.ts";
import { distance, look } from "../support/watch.ts";

const core = await loadCore();
const shop = fullShop(bible);
const stagesOf = (mode: string) => byId(bible.modes, mode).stages;

/** With the level caps lifted, so that a level can be granted at once in any mode. */
const uncapped = await loadCore({
  bible: editedBible(({ modes }) => modes.flatMap(({ stages }) => stages).forEach((stage) => (stage.level_cap = 999))),
});

test.each<[string, Partial<Setup>, number, boolean]>([
  ["Survival", {}, 3, true],
  ["Survival on Hard", { difficulty: "hard" }, 3, true],
  ["Ascent", { mode: "story" }, 3, true],
  ["Swarm", { mode: "swarm", enemies: 10 }, 3, true],
  ["Daily", { mode: "daily" }, 0, true],
  ["Tutorial", { mode: "tutorial" }, 0, false],
  ["Clip", { mode: "clip" }, 0, false],
])("%s has its own rules for reroll and skip", async (_name, setup, rerollsMax, canSkip) => {
  const run = await quietRun(uncapped, { ...setup, shop });
  levelUp(run);
  expect(run.actionState()).toMatchObject({ rerollsMax, canReroll: rerollsMax > 0, canSkip });
  expect(run.reroll()).toHaveLength(rerollsMax);
  const before = run.fullChecksum();
  expect([run.skip() > 0, run.fullChecksum() !== before]).toEqual([canSkip, canSkip]);
});

test.each([
  ["survival", "crystals", "reactions"],
  ["swarm", "crystals", "reactions"],
  ["story", "reactions", "reactions"],
  ["daily", "crystals", "crystals"],
])("%s plays in %s by default, and in %s when Reactions is asked for", async (mode, usual, asked) => {
  const rulesetOf = async (setup: Partial<Setup>): Promise<string> =>
    (await core.start({ seed: 1, mode, ...setup })).info().ruleset;
  expect([await rulesetOf({}), await rulesetOf({ ruleset: "reactions" })]).toEqual([usual, asked]);
});

test.each(["daily", "clip", "tutorial"])("%s starts from a fresh save, for those who join too", async (mode) => {
  const fresh = await core.start({ seed: 5, mode });
  const veteran = await core.start({ seed: 5, mode, shop, ship: "obsidian", difficulty: "hard" });
  fresh.addPilot();
  veteran.addPilot({ ship: "wasp", shop });
  expect([veteran.setup, veteran.fullChecksum()]).toEqual([fresh.setup, fresh.fullChecksum()]);
});

test("Daily, with no relic or rule to deal, is Survival on its seed with the ship and the map that it deals", async () => {
  const plain = await loadCore({
    bible: editedBible((copy) => {
      copy.depths = copy.relics = copy.feats = copy.meta_upgrades = [];
      for (const map of copy.maps) delete map.needs_feat;
      for (const mode of copy.modes) mode.offers = [];
    }),
  });
  const daily = await plain.start({ seed: 5, mode: "daily" });
  const survival = await plain.start({ seed: 5, ship: daily.setup.ship, map: daily.setup.map });
  for (const run of [daily, survival]) autoplay(run, { untilTick: ticksIn(30) });
  expect([daily.frame(), daily.summary()]).toEqual([survival.frame(), survival.summary()]);
});

test("Hard sends more and tougher enemies, which hurt more and pay better", async () => {
  const lab = await loadLab(({ modes }) => (byId(modes, "survival").stages[0]!.surges = []));
  const { hp_times, damage_times, gold_times } = byId(bible.difficulties, "hard");
  const [normal, hard] = [await emptySpace(lab), await emptySpace(lab, { difficulty: "hard" })];
  prick(hard);
  hard.dev.drop("gold", { worth: 100 });
  place(hard, "drifter", [[400, 0]]);
  hard.dev.grant("weapon:tap-fire");
  hard.step([], ticksIn(4));
  expect(hard.pilot(0).maxHp - hard.pilot(0).hp).toBeCloseTo(THORN_DAMAGE * damage_times, 3);
  expect(hard.summary().damageByWeapon["tap-fire"]).toBeCloseTo(byId(bible.enemies, "drifter").hp * hp_times, 3);
  expect(hard.pilot(0).gold).toBeCloseTo(100 * gold_times, -0.5);

  hard.dev.resetUpgrades();
  for (const run of [normal, hard]) {
    run.dev.setInvulnerable(true);
    run.dev.setWaves(true);
    run.step([], ticksIn(15));
  }
  expect(hard.enemyCount).toBeGreaterThan(normal.enemyCount);
});

describe("Swarm", () => {
  test("holds its count on every tick, whatever dies, and pays no gold", async () => {
    const run = await core.start({ seed: 1, mode: "swarm", enemies: 500, sandbox: true, shop });
    run.dev.setInvulnerable(true);
    run.dev.grant("gold");
    autoplay(run, {
      untilTick: ticksIn(10),
      onTick() {
        expect(run.enemyCount).toBe(500);
        if (run.tick % 100 === 0) run.dev.blast({ radius: 700 });
      },
    });
    expect([run.kills > 500, run.pilot(0).gold]).toEqual([true, 0]);
  });

  test("lets nothing arrive in view later than the death or the summons that caused it", async () => {
    const run = await core.start({ seed: 1, mode: "swarm", enemies: 500, sandbox: true });
    run.dev.setInvulnerable(true);
    run.dev.setNoXp(true);
    run.dev.spawn("brute", { x: 50, count: 10 });
    run.step();
    for (let tick = 0; tick < 60; tick++) {
      run.dev.blast({ x: 800 * Math.cos(tick), y: 800 * Math.sin(tick), radius: 150 });
      run.step();
    }
    expect([run.kills > 60, look(run).enemies.filter((enemy) => distance(enemy) < 120)]).toEqual([true, []]);
  });

  test("has 10,000 by default and up to 250,000, with the camera pulled back", async () => {
    const [usual, most] = [
      await core.start({ seed: 1, mode: "swarm" }),
      await core.start({ seed: 1, mode: "swarm", enemies: MAX_SWARM_ENEMIES }),
    ];
    for (const run of [usual, most]) run.step([], 2);
    expect([usual.enemyCount, most.enemyCount]).toEqual([10_000, 250_000]);
    expect(usual.info().camera.viewRadius).toBeGreaterThan(rules.view_radius_px);
    expect(most.info().camera.viewRadius).toBeGreaterThan(usual.info().camera.viewRadius);
  });

  test("is won after 15 minutes", async () => {
    const run = await quietRun(core, { mode: "swarm", enemies: 5 });
    run.dev.setNoXp(true);
    expect([run.step([], 60_000), run.status]).toEqual([ticksIn(15 * 60), "won"]);
  });
});

describe("the autopilot finishes", () => {
  test.each([1, 2, 3])(
    "Tutorial on seed %i: eleven lessons, scripted offers, the last of crystals only",
    async (seed) => {
      const run = await core.start({ seed, mode: "tutorial" });
      const lessons = new Set<string>();
      autoplay(run, { untilTick: ticksIn(600), onTick: () => lessons.add(run.info().stage) });
      const offers = run.summary().timeline.map(({ offered }) => offered);
      expect([run.status, lessons.size, run.summary().gold]).toEqual(["won", 11, 0]);
      expect(offers).toEqual(byId(bible.modes, "tutorial").offers.map(({ cards }) => cards));
      expect([run.info().ruleset, offers.at(-1)!.every((id) => id.startsWith("crystals:"))]).toEqual([
        "crystals",
        true,
      ]);
    },
  );

  test("Tutorial: the evolution that its fork gives is seen to fire, and a relic is taken", async () => {
    const run = await core.start({ seed: 1, mode: "tutorial" });
    let evolvedVolleys = 0;
    const isEvolvedFire = ({ type, flags }: GameEvent): boolean => type === "fire" && (flags & EventFlag.Evolved) !== 0;
    autoplay(run, { onTick: () => (evolvedVolleys += run.drainEvents().events.filter(isEvolvedFire).length) });
    expect(run.status).toBe("won");
    expect(evolvedVolleys).toBeGreaterThan(10);
    expect(run.pilot(0).relics).toHaveLength(1);
  });

  test("Tutorial: gems left over from earlier lessons do not finish the next one", async () => {
    const run = await core.start({ seed: 1, mode: "tutorial", sandbox: true });
    while (run.info().stage !== "mods") autoplay(run, { untilTick: run.tick + 1 });
    run.dev.drop("gem", { x: run.pilot(0).x + 600, y: run.pilot(0).y, worth: 1000 });
    while (run.info().stage !== "forks") autoplay(run, { untilTick: run.tick + 1 });
    expect(run.step([], ticksIn(3))).toBe(ticksIn(3));
  });

  test.each([1, 2, 3])("Clip on seed %i: 90 seconds of curated offers", async (seed) => {
    const run = await core.start({ seed, mode: "clip" });
    autoplay(run);
    const offers = run.summary().timeline.map(({ offered }) => offered);
    expect([run.status, run.tick, run.summary().gold]).toEqual(["won", ticksIn(90), 0]);
    expect(offers).toEqual(
      byId(bible.modes, "clip")
        .offers.map(({ cards }) => cards)
        .slice(0, offers.length),
    );
    expect(run.pilot(0).weapons.some(({ evolved }) => evolved)).toBe(true);
  });

  test("Ascent with a full shop, on one of its first five seeds: five sectors, each ending in its boss", async () => {
    for (let seed = 1; seed <= 5; seed++) {
      const run = await core.start({ seed, mode: "story", shop });
      const bosses = new Set<string>();
      const note = ({ stage, boss } = run.info()): unknown => boss && bosses.add(`${stage} ${boss.id}`);
      autoplay(run, { untilTick: ticksIn(3600), onTick: () => run.tick % 10 === 0 && note() });
      if (run.status !== "won") continue;
      expect([...bosses]).toEqual(stagesOf("story").map(({ id, boss }) => `${id} ${boss}`));
      expect(run.summary().gold).toBeGreaterThan(sum(stagesOf("story").map(({ reward_gold }) => reward_gold)));
      return;
    }
    expect.unreachable("It lost all five.");
  });
});

test("a scripted mode rolls ordinary offers when its script runs out", async () => {
  const run = await quietRun(uncapped, { mode: "tutorial" });
  const { offers } = byId(bible.modes, "tutorial");
  for (let level = 0; level <= offers.length; level++) {
    levelUp(run);
    pickFirst(run);
  }
  expect(offers.map(({ cards }) => cards)).not.toContainEqual(run.summary().timeline.at(-1)!.offered);
});
