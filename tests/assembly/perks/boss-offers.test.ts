import { beforeAll, describe, expect, it } from "vitest";
import { MAX_HELD_RELICS } from "../../../assembly/abi.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import { type Core, loadCore, type Run } from "../../../host/index.ts";
import { editedBible, levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { bible, byId, idsOf } from "../support/content.ts";
import { bringDown, emptySpace, grant, loadLab } from "../support/lab.ts";
import { harmOfThorn } from "./support.ts";

let core: Core;
beforeAll(async () => {
  core = await loadCore();
});

const RELICS = idsOf(bible.relics).map((id) => `relic:${id}`);
const SOLD = bible.meta_upgrades
  .filter(({ effect }) => effect === "unlock_relic")
  .map(({ target }) => `relic:${target}`);

/** Far from the ship, so that its gem gives no level. */
function killBoss(run: Run, boss = "ram", count = 1): void {
  run.dev.spawn(boss, { x: 600, y: 0, count });
  run.step();
  run.dev.blast({ x: 600, y: 0, radius: 200 });
  run.step();
}

/** Every card that a seat is shown by many bosses, whose offers are all skipped. */
function shownTo(run: Run, seat: number): Set<string> {
  const shown = new Set<string>();
  run.dev.setNoXp(true);
  for (let boss = 0; boss < 100; boss++) {
    killBoss(run);
    for (let offer = run.offer(); offer; run.skip(), offer = run.offer()) {
      if (offer.pilot === seat) offer.ids.forEach((id) => shown.add(id));
    }
  }
  return shown;
}

describe("a boss's offer", () => {
  it.each(["crystals", "reactions"] as const)("is three relics in %s, and uses up no level", async (ruleset) => {
    const run = await quietRun(core, { ruleset });
    killBoss(run);
    const { ids, source } = run.offer()!;
    expect([run.status, source, new Set(ids).size]).toEqual(["levelup", "boss", 3]);
    expect(RELICS).toEqual(expect.arrayContaining(ids));
    run.pick(ids[1]!);
    expect(run.status).toBe("running");
    expect(run.pilot(0)).toMatchObject({ level: 1, pendingLevelups: 0, relics: [ids[1]!.slice("relic:".length)] });
    expect(run.summary().timeline).toEqual([{ level: 1, source: "boss", pilot: 0, offered: ids, picked: ids[1] }]);
  });

  it.each(["survival", "story", "daily"])("comes from every boss but the last in %s", async (mode) => {
    const bosses = idsOf(bible.enemies.filter(({ boss }) => boss));
    const offered = [];
    for (const boss of bosses) {
      const run = await quietRun(core, { mode });
      killBoss(run, boss);
      if (run.offer()) offered.push(boss);
    }
    const { map } = (await quietRun(core, { mode })).setup;
    const last = mode === "story" ? byId(bible.modes, mode).stages.at(-1)!.boss : byId(bible.maps, map!).last_boss;
    expect(offered).toEqual(bosses.filter((boss) => boss !== last));
  });

  it("comes once for each boss and pilot, lowest pilot first, and before that pilot's levels", async () => {
    const run = await quietRun(core);
    run.addPilot();
    run.dev.spawn("ram", { x: 600, y: 0, count: 2 });
    run.step();
    run.dev.blast({ x: 600, y: 0, radius: 200 });
    levelUp(run, 0);
    const order = [];
    for (let offer = run.offer(); offer; pickFirst(run), offer = run.offer())
      order.push(`${offer.pilot} ${offer.source}`);
    expect(order).toEqual(["0 boss", "0 boss", "0 level", "1 boss", "1 boss"]);
  });

  it("can be rerolled and skipped, and a snapshot and a replay hold all of that", async () => {
    const run = await quietRun(core);
    killBoss(run, "ram", 2);
    const first = run.offer()!.ids;
    const second = run.reroll();
    expect(RELICS.filter((id) => !first.includes(id))).toEqual(expect.arrayContaining(second));
    const restored = await core.restore(run.snapshot());
    expect([restored.offer(), restored.summary()]).toEqual([run.offer(), run.summary()]);
    expect(run.skip()).toBe(run.pilot(0).xpToNext / 4);
    pickFirst(run);
    run.step([], 100);
    const { run: replayed, mismatches } = await core.playReplay(run.replay());
    expect([mismatches, replayed.pilot(0)]).toEqual([[], run.pilot(0)]);
  });

  it("reaches a pilot who is down, and is dropped by one who leaves", async () => {
    const run = await emptySpace(await loadLab());
    run.addPilot({ ship: "unarmed" });
    run.step([{ x: -1, y: 0 }], 150);
    bringDown(run, 1);
    killBoss(run);
    run.skip();
    expect([run.offer()?.pilot, run.pilot(1).hp]).toEqual([1, 0]);
    run.removePilot(1);
    run.addPilot();
    run.step();
    expect(run.offer()).toBeNull();
  });

  it("holds only what each pilot's own shop has unlocked, and only what suits its build", async () => {
    const run = await quietRun(core, { shop: {} });
    run.addPilot({ shop: fullShop(bible) });
    const [fresh, stocked] = [shownTo(run, 0), shownTo(run, 1)];
    expect(SOLD.filter((id) => fresh.has(id))).toEqual([]);
    expect([...stocked].sort()).toEqual(RELICS.filter((id) => !run.upgradeEffects(id, 1).dead).sort());
    expect(stocked.has("relic:burning-glass")).toBe(false);
  });

  it("is padded with fillers when the relics run out, and does not come from a bible with none", async () => {
    const keeping = (ids: string[]): Promise<Core> =>
      loadCore({
        bible: editedBible((copy) => {
          copy.relics = ids.map((id) => byId(copy.relics, id));
          copy.meta_upgrades = copy.meta_upgrades.filter(({ effect }) => effect !== "unlock_relic");
          copy.feats = copy.feats.filter(({ relic }) => !relic);
          for (const mode of copy.modes) mode.offers = [];
        }),
      });
    const [few, none] = [await quietRun(await keeping(["glass-heart"])), await quietRun(await keeping([]))];
    for (const run of [few, none]) killBoss(run);
    expect(few.offer()!.ids.map((id) => id.startsWith("relic:"))).toEqual([true, false, false]);
    expect(none.offer()).toBeNull();
  });
});

describe("a relic's card", () => {
  it("is dead without a weapon that it suits, and scores more the more of the build does", async () => {
    const run = await quietRun(core);
    const glass = () => run.upgradeEffects("relic:burning-glass");
    expect(glass()).toMatchObject({ dead: true, cause: "suitsNothing", score: 0 });
    grant(run, "weapon:nova", "weapon:lance");
    const { score, why, figures } = glass();
    expect(why).toMatchObject({ kind: "suits", weapon: "lance" });
    expect(figures.map(({ weapon, figure }) => `${weapon} ${figure}`)).toEqual(["lance damage"]);
    grant(run, `wm:lance:${byId(bible.weapons, "lance").mods[0]!.id}`);
    expect(glass().score).toBeGreaterThan(score);
  });

  it("is taken once, up to the most that a pilot can hold, and the sandbox's reset takes it back", async () => {
    const run = await quietRun(core);
    const bare = run.pilot(0).stats;
    grant(run, "relic:empty-throne");
    const once = run.pilot(0).stats;
    grant(run, "relic:empty-throne");
    expect([run.pilot(0).stats, run.upgradeEffects("relic:empty-throne").cause]).toEqual([once, "alreadyOwned"]);
    grant(run, ...RELICS);
    expect(run.pilot(0).relics).toHaveLength(MAX_HELD_RELICS);
    expect(run.upgradeEffects(RELICS.at(-1)!).cause).toBe("relicsFull");
    killBoss(run);
    expect(run.offer()).toBeNull();
    run.dev.resetUpgrades();
    expect(run.pilot(0)).toMatchObject({ relics: [], stats: bare });
  });

  it("never destroys the ship whose hull it shrinks", async () => {
    const run = await emptySpace(await loadLab());
    while (run.pilot(0).hp > 10) harmOfThorn(run);
    grant(run, "relic:last-ember");
    expect(run.pilot(0).hp).toBe(10);
  });

  it("works for its own pilot alone", async () => {
    const run = await emptySpace(await loadLab());
    run.step([{ x: -1, y: 0 }], 1);
    const before = harmOfThorn(run);
    run.dev.grant("relic:glass-heart", run.addPilot({ ship: "unarmed" }));
    expect(harmOfThorn(run)).toBe(before);
  });
});
