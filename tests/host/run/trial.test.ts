import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { type Core, loadCore, type Run, type Setup, type Trial } from "../../../host/index.ts";
import { internalsOf } from "../../../host/run/run.ts";
import { TRIAL_MEASURES, trialChange, type TrialMeasure } from "../../../host/run/trial-result.ts";
import { expectRefusal, fly, levelUp, pickFirst, quietRun } from "../support.ts";

let core: Core;
beforeAll(async () => void (core = await loadCore()));

async function runWith(cards: readonly string[], setup: Partial<Setup> = {}, on = core): Promise<Run> {
  const run = await quietRun(on, setup);
  for (const card of cards) run.dev.grant(card);
  return run;
}

const sideOf = (trial: Trial, side: "before" | "after"): number[] => TRIAL_MEASURES.map((each) => trial[each][side]);
const magnitudeOf = (id: string): number => defaultBible.upgrades.find((upgrade) => upgrade.id === id)!.magnitude;

async function changesOf(run: Run, id: string): Promise<Record<TrialMeasure, number>> {
  const { crowd, boss, toughness } = await run.trial(id);
  return { crowd: trialChange(crowd), boss: trialChange(boss), toughness: trialChange(toughness) };
}

describe("a trial", () => {
  it("leaves the run, its events and its log as they were", async () => {
    const [tried, untouched] = await Promise.all([1, 2].map(() => core.start({ seed: 3, sandbox: true })));
    for (const run of [tried!, untouched!]) fly(run, 400);
    await tried!.trial("weapon:tesla");
    expect(tried!.fullChecksum()).toBe(untouched!.fullChecksum());
    expect(tried!.drainEvents()).toEqual(untouched!.drainEvents());
    for (const run of [tried!, untouched!]) fly(run, 200);
    expect(tried!.replay()).toBe(untouched!.replay());
  });

  it("repeats exactly after other trials, after a restore and on the scalar build", async () => {
    const cards = ["weapon:nova", "weapon:mines", "relic:storm-jar", "weapon:tesla", "link:tesla:nova"];
    const run = await runWith(cards, { ruleset: "reactions" });
    await run.trial("haste");
    const trial = await run.trial("volatile");
    expect(await (await core.restore(run.snapshot())).trial("volatile")).toEqual(trial);
    const scalar = await runWith(cards, { ruleset: "reactions" }, await loadCore({ build: "scalar" }));
    expect(await scalar.trial("volatile")).toEqual(trial);
  });

  it("knows nothing of the seed, the field or how the ship is flying", async () => {
    const other = await core.start({ seed: 99, sandbox: true });
    other.dev.setInvulnerable(true);
    other.dev.setNoXp(true);
    fly(other, 333);
    expect(other.enemyCount).toBeGreaterThan(0);
    expect(await other.trial("damage")).toEqual(await (await runWith([])).trial("damage"));
  });

  it("is of the run as it stood at the call, and its after is the next trial's before", async () => {
    const run = await runWith([]);
    const asked = run.trial("hull");
    run.dev.grant("hull");
    const [first, second] = await Promise.all([asked, run.trial("magnet")]);
    expect(first.toughness.after).toBeGreaterThan(first.toughness.before);
    expect(sideOf(second, "before")).toEqual(sideOf(first, "after"));
  });

  it("is of the pilot who is named, or else of the one whose offer is open", async () => {
    const run = await runWith([]);
    const second = run.addPilot();
    run.dev.grant("weapon:nova", second);
    levelUp(run, second);
    const offered = await run.trial("damage");
    expect(await run.trial("damage", second)).toEqual(offered);
    expect((await run.trial("damage", 0)).boss.before).toBeLessThan(offered.boss.before);
    pickFirst(run);
    expect(await run.trial("damage")).toEqual(await run.trial("damage", 0));
  });

  it("rejects an unknown card, an absent pilot and a run of rules 1, and still works afterwards", async () => {
    const run = await runWith([]);
    await expectRefusal(() => run.trial("weapon:spoon"), "BAD_CARD", "spoon");
    await expectRefusal(() => run.trial("damage", 2), "BAD_PILOT");
    expect((await run.trial("damage")).boss.before).toBeGreaterThan(0);
    const old = await core.restore(readFileSync("tests/fixtures/released/1/snapshot.bin"));
    await expectRefusal(() => old.trial("damage"), "NOT_ALLOWED", "rules version 1");
  });

  it.each(defaultBible.modes.map(({ id }) => id))("finds a crowd and a boss to hit in %s", async (mode) => {
    const run = await core.start({ seed: 1, mode, enemies: 2000 });
    for (const figure of sideOf(await run.trial("gold"), "before")) {
      expect(figure).toBeGreaterThan(0);
      expect(figure).toBeLessThan(Infinity);
    }
  });
});

describe("a trial's figures", () => {
  it("follow the arithmetic of the plain upgrades", async () => {
    const run = await runWith([]);
    const { maxHp } = run.pilot(0);
    expect((await changesOf(run, "damage")).boss).toBeCloseTo(magnitudeOf("damage"), 2);
    expect((await changesOf(run, "armor")).toughness).toBeCloseTo(1 / (1 - magnitudeOf("armor")) - 1, 3);
    const hull = await run.trial("hull");
    expect(hull.toughness.before).toBeCloseTo(maxHp, 1);
    expect(hull.toughness.after).toBeCloseTo(maxHp + magnitudeOf("hull"), 1);
    // The hull is full for half of the half minute.
    const { before, after } = (await run.trial("regen")).toughness;
    expect(after - before).toBeCloseTo(15 * magnitudeOf("regen"), 1);
  });

  it("do not move for a card that changes no fight", async () => {
    const run = await runWith(["weapon:nova"]);
    for (const id of ["insight", "speed"])
      expect(await changesOf(run, id)).toEqual({ crowd: 0, boss: 0, toughness: 0 });
  });

  it("tell a card for crowds from one that helps against a boss", async () => {
    const run = await runWith([]);
    const volatile = await changesOf(run, "volatile");
    expect(volatile.crowd).toBeGreaterThan(0.05);
    expect(volatile.boss).toBe(0);
  });

  it("are against the enemies that the run now faces", async () => {
    const against = async (difficulty: string): Promise<number> =>
      (await (await runWith(Array<string>(6).fill("damage"), { difficulty })).trial("gold")).crowd.before;
    // A shot that would kill with damage to spare wastes less of it on a tougher enemy.
    expect(await against("hard")).toBeGreaterThan(await against("normal"));
  });

  it("count critical hits at their mean", async () => {
    const run = await runWith([]);
    const gain = (chance: number): number => 1 + chance * (defaultBible.rules.crit_times - 1);
    const { crit } = run.pilot(0).stats;
    expect((await changesOf(run, "crit")).boss).toBeCloseTo(gain(crit! + magnitudeOf("crit")) / gain(crit!) - 1, 3);
  });

  it("heal by no more kills than the wave would send", async () => {
    const run = await runWith(["weapon:well", "weapon:nova", "multishot"]);
    const { before, after } = (await run.trial("relic:hungry-dark")).toughness;
    const sentIn30s = 30 * defaultBible.modes[0]!.stages[0]!.waves[0]!.spawns_per_s;
    expect(after - before).toBeGreaterThan(0);
    expect(after - before).toBeLessThan(sentIn30s * defaultBible.rules.leech_hull);
  });

  it("count a link", async () => {
    const run = await runWith(["weapon:tesla", "weapon:nova"]);
    expect((await changesOf(run, "link:tesla:nova")).crowd).toBeGreaterThan(0.02);
  });

  it("agree within 5 points with those of another range, which differ", async () => {
    const run = await runWith(["weapon:nova", "weapon:seeker", "weapon:orbit"]);
    const own = await run.trial("multishot");
    const other = await internalsOf(run).trials.of("multishot", 0, { seed: 1 });
    expect(other.crowd.before).not.toBe(own.crowd.before);
    for (const each of TRIAL_MEASURES) {
      expect(Math.abs(trialChange(own[each]) - trialChange(other[each]))).toBeLessThan(0.05);
    }
  });
});

describe("the range's course", () => {
  const DOUBLE = { effect: "damage", times: 2 };
  const SHIELD = { effect: "shield", amount: 1, most: 100, rest_s: 0.1 };
  /** Each relic has one perk and no price. The bounds are of the change in a figure. */
  const PERKS: Record<string, [perk: object, measure: TrialMeasure, least: number, most: number]> = {
    still: [{ ...DOUBLE, when: "still", after_s: 1 }, "boss", 0.1, 0.4],
    straight: [{ ...DOUBLE, when: "straight", after_s: 1 }, "boss", 0.1, 0.4],
    turning: [{ ...DOUBLE, when: "turning", after_s: 1 }, "boss", 0.1, 0.4],
    unhurt: [{ ...DOUBLE, when: "unhurt", after_s: 3 }, "boss", 0.1, 0.5],
    "low-hull": [{ ...DOUBLE, when: "hull_below", hull: 0.3 }, "boss", 0.05, 0.2],
    hurt: [{ ...DOUBLE, on: "hurt", for_s: 1 }, "boss", 0.3, 0.55],
    kills: [{ ...SHIELD, on: "kill" }, "toughness", 0.1, Infinity],
    gems: [{ ...SHIELD, on: "gem" }, "toughness", 0.1, Infinity],
    drain: [{ effect: "drain", on: "time", amount: 1, rest_s: 1 }, "toughness", -0.4, -0.2],
    harm: [{ effect: "harm", times: 2 }, "toughness", -0.51, -0.49],
    "spare-life": [{ effect: "revive", on: "down", uses: 1, rest_s: 1 }, "toughness", 0.49, 0.51],
  };

  let run: Run;
  beforeAll(async () => {
    const [model] = defaultBible.relics;
    const relics = Object.entries(PERKS).map(([id, [perk]]) => {
      return { id, name: id, text: "A gain.", price: "None.", icon: model!.icon, perks: [perk] };
    });
    const rules = { ...defaultBible.rules, revive_hull: 0.5 };
    const bible = { ...defaultBible, rules, relics: [...defaultBible.relics, ...relics] };
    run = await quietRun(await loadCore({ bible }));
  });

  it.each(Object.entries(PERKS))("gives a perk its turn: %s", async (id, [, measure, least, most]) => {
    const change = (await changesOf(run, `relic:${id}`))[measure];
    expect(change).toBeGreaterThan(least);
    expect(change).toBeLessThan(most);
  });
});
