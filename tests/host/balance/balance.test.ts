import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { playCareer } from "../../../host/balance/career.ts";
import { figuresOf } from "../../../host/balance/figures.ts";
import { playStudyRun } from "../../../host/balance/study-run.ts";
import { copyDefaultBible } from "../../../host/content/default-bible.ts";
import { loadCore } from "../../../host/index.ts";
import { htmlReport } from "../../../host/node/cli/html-report.ts";
import { scratchFolder } from "../node/cli-support.ts";

/** Runs of three seconds that always pay 100 gold, and a shop of one stat and Reroll. */
function shortBible() {
  const bible = copyDefaultBible();
  Object.assign(bible.modes[0]!.stages[0]!, { goal: 3, boss: undefined, reward_gold: 100 });
  bible.depths = [];
  bible.pickups.find(({ id }) => id === "gold")!.chance = 0;
  const hull = { ...bible.meta_upgrades.find(({ target }) => target === "hull")!, max_level: 2, base_cost: 40 };
  bible.meta_upgrades = [
    { ...hull, id: "hull", cost_growth: 2 },
    bible.meta_upgrades.find(({ id }) => id === "levelup-reroll")!,
  ];
  return bible;
}

describe("a career", () => {
  it("buys the cheapest thing as soon as the gold is there", async () => {
    const core = await loadCore({ bible: shortBible() });
    const runsUntil = async (withReroll: boolean) =>
      (await playCareer(core, { seed: 1, withReroll })).purchases.map(({ price, run }) => [price, run]);
    expect(await runsUntil(false)).toEqual([
      [40, 1],
      [80, 2],
    ]);
    expect((await runsUntil(true)).slice(2)).toEqual([
      [150, 3],
      [300, 6],
      [600, 12],
    ]);
  });
});

describe("a study's player", () => {
  const bible = copyDefaultBible();
  Object.assign(bible.modes[0].stages[0], { goal: 100 });
  const { surges } = bible.modes[0].stages[0];
  const firstBoss = bible.enemies.find(({ boss }) => boss);
  firstBoss.hp = 1;
  surges.find(({ enemy }) => enemy === firstBoss.id).at_s = 1;
  surges.sort((a, b) => a.at_s - b.at_s);
  const play = async (player, setup = {}) => {
    const core = await loadCore({ bible });
    const start = vi.spyOn(core, "start");
    await playStudyRun(core, { setup: { seed: 1, ...setup }, player: { policy: "best", ...player } });
    return (await start.mock.results[0].value).summary().timeline;
  };

  it("skips weak levels as often as it may, but never a weapon or a relic", async () => {
    const skipped = (await play({ skips: { below: Infinity, most: 2 } })).filter(({ picked }) => picked === "#skip");
    expect(skipped).toHaveLength(2);
    expect(skipped.flatMap(({ offered }) => offered).join()).not.toMatch(/weapon:|relic:/);
  });

  it("spends its rerolls on relics", async () => {
    const timeline = await play({ rerollsBelow: Infinity }, { shop: { "levelup-reroll": 3 } });
    const rerolled = timeline.filter(({ picked }) => picked === "#reroll");
    expect(rerolled.map(({ offered }) => offered[0].split(":")[0])).toEqual(["relic", "relic", "relic"]);
  });
});

describe("the figures", () => {
  const run = (seconds, damage, more = {}) => ({
    ...{ won: seconds === 900, seconds, level: 40, gold: 200, firstKillS: 1, firstLevelS: 9, firstEvolutionS: null },
    damageByWeapon: damage,
    secondsHeldByWeapon: Object.fromEntries(Object.keys(damage).map((id) => [id, seconds])),
    ...{ shareOfMods: seconds / 1000, evolutions: { a: "first", b: "first", c: "first" }, deadByOffer: [], ...more },
  });
  const usual = [run(300, { a: 300, b: 600 }), run(900, { a: 900, c: 9000 })];
  const forked = { evolutions: { a: "second", b: "second", c: "second" }, deadByOffer: [0, 0, 1, 3] };
  const lasting = (...seconds) => seconds.map((each) => run(each, {}, { evolutions: {} }));
  const series = [
    ...["fresh", "random", "still", "full"].map((kind) => ({ kind, runs: usual })),
    { kind: "worst", runs: [run(400, {}, forked), run(400, {}, forked)] },
    { kind: "element", runs: lasting(900, 900, 100, 100) },
    { kind: "element", runs: lasting(900, 100, 100, 100) },
    { kind: "rerolls", runs: lasting(310, 930) },
  ];
  const weapons = ["a", "b", "c"].map((id) => ({ id, evolution: { id: "first" }, second_evolution: { id: "second" } }));
  const figures = figuresOf({ series, careerResults: [] }, { weapons });
  const targetOn = (words) => figures.targets.find(({ what }) => what.includes(words));

  it("judge a build by the winners' mods, and a fork by every run", () => {
    expect(targetOn("share of its mods")).toMatchObject({ found: 90, met: false });
    expect(targetOn("any evolution")).toMatchObject({ found: 20, met: true });
  });

  it("compare the elements by their wins", () => {
    expect([targetOn("best element").found, targetOn("lead over the worst").found]).toEqual([50, 25]);
  });

  it("count dead cards, and offers that have no other", () => {
    expect(targetOn("that are dead").found).toBeCloseTo(100 / 3);
    expect(targetOn("only dead cards")).toMatchObject({ found: 2, met: false });
  });

  it("pair runs by seed to tell a gain from noise, and miss one that was not measured", () => {
    expect(targetOn("three rerolls").found).toBeCloseTo(2);
    expect(targetOn("skipping").met).toBe(false);
  });

  it("rate a weapon by the time for which it was held", () => {
    expect(figures.weapons.map(({ damagePerSecondHeld }) => damagePerSecondHeld)).toEqual([1, 2, 10]);
    expect(targetOn("Strongest weapon")).toMatchObject({ found: 5, met: false });
    expect(targetOn("Fewest winning runs")).toMatchObject({ found: 0, met: false });
  });

  it("compare policies by median survival", () => {
    expect(targetOn("over the last card")).toMatchObject({ found: 1.5, met: true });
    expect(targetOn("over random picks")).toMatchObject({ found: 1, met: false });
  });

  it("count an evolution that never came as late", () => {
    expect(targetOn("first evolution")).toMatchObject({ found: 900, met: false });
  });
});

describe("shardwake balance", () => {
  const folder = scratchFolder();

  it("studies a bible on worker processes, writes its page, and fails on a missed target", () => {
    const [bible, page] = [join(folder, "bible.json"), join(folder, "page.html")];
    writeFileSync(bible, JSON.stringify(shortBible()));
    const args = ["dist/host/node/main.js", "balance", "--seeds=2", "--bible", bible, "--out", page, "--json"];
    const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
    const { conditions, careers } = JSON.parse(stdout);
    expect(conditions[0]).toMatchObject({ winRate: 1, medianSeconds: 3, medianGold: 100 });
    expect(careers).toMatchObject([{ medianRuns: 12 }, { medianRuns: 2 }]);
    expect(readFileSync(page, "utf8")).toContain("Gold over a career");
    expect(status).toBe(1);
  });

  it("keeps text from a file as text in its page", () => {
    const name = `"><img src=x>`;
    const plot = { title: name, xLabel: name, yLabel: name, x: [], series: [{ label: name, y: [] }] };
    expect(htmlReport(name, [{ title: name, rows: [[name], [name]] }, plot])).not.toContain("<img");
  });
});
