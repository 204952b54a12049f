// Who comes, and how it ends: the seed's part in the waves, the last boss, overtime, and the Daily's deal.
import { describe, expect, test } from "vitest";
import { fullShop } from "../../../host/content/full-shop.ts";
import { loadCore, type Run } from "../../../host/index.ts";
import { autopilotStep } from "../../../host/run/autoplay.ts";
import { expectRefusal, pickFirst } from "../../host/support.ts";
import { harmOfThorn } from "../perks/support.ts";
import { bible, byId, idsOf, rules, ticksIn } from "../support/content.ts";
import { loadLab, THORN_DAMAGE } from "../support/lab.ts";
import { look } from "../support/watch.ts";
import { damageToClear } from "./support.ts";
import { enemyIdOf, killAll, launch, QUIET_WAVE, silence, survivalOf, WARNING_TICKS } from "./support.ts";

const shipped = await loadCore();
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

describe("Survival's surges, a minute to the second,", async () => {
  const core = await loadLab((copy) => {
    const stage = survivalOf(copy);
    const surges = stage.surges.map((surge) => ({ ...surge, at_s: surge.at_s / 60, count: Math.min(surge.count, 9) }));
    silence(copy, { surges, sites_every_s: 2 });
    for (const each of [...copy.sites, ...copy.maps.flatMap(({ natives }) => natives)]) each.from_s /= 60;
    // So that no ship reaches a site, and puts off the next.
    Object.assign(copy.rules, { site_open_s: 1, site_distance_px: 3000 });
  });

  /** The surges, bosses and sites of a run, in order. */
  async function programme(seed: number, map: string, fly: (run: Run) => unknown = (run) => run.step()) {
    const run = await launch(core, { seed, map });
    run.dev.setInvulnerable(true);
    const seen: Record<string, string[]> = { surge: [], bossArrives: [], siteOpens: [] };
    while (run.tick < ticksIn(survivalOf(bible).goal / 60 + 1)) {
      if (run.offer()) pickFirst(run);
      else fly(run);
      for (const { type, id } of run.drainEvents().events) seen[type]?.push(id!);
    }
    return seen;
  }

  test.each(bible.maps)("vary with the seed on $id, and bring each of its bosses once", async ({ id, bosses }) => {
    const runs = await Promise.all(SEEDS.map((seed) => programme(seed, id)));
    for (const kind of ["surge", "bossArrives", "siteOpens"]) {
      expect(new Set(runs.map((seen) => seen[kind]!.join())).size, kind).toBeGreaterThan(2);
    }
    for (const seen of runs) expect(seen.bossArrives!.sort()).toEqual(bosses.map(({ enemy }) => enemy).sort());
  });

  test("are the same however the run is flown", async () => {
    const wildly = (run: Run): void => {
      if (run.tick === 0) for (const id of ["tesla", "comet"]) run.dev.grant(`weapon:${id}`);
      if (run.tick === 99) run.addPilot();
      if (run.tick % 50 === 0) run.dev.blast({ radius: 5000 });
      autopilotStep(run);
    };
    for (const { id } of bible.maps) expect(await programme(5, id, wildly)).toEqual(await programme(5, id));
  });
});

describe("a wave", async () => {
  const mix = [{ enemy: "dummy", weight: 0.1 }];
  const core = await loadLab((copy) => {
    silence(copy, { waves: [{ ...QUIET_WAVE, spawns_per_s: 200, guests: 2, mix }] });
    for (const map of copy.maps) {
      map.swaps = [{ enemy: "dummy", becomes: "thorn" }];
      map.natives = ["drifter", "mote", "weaver", "grinder", "lancer"].map((enemy) => ({
        ...{ enemy, weight: 0.1, surges: false },
        from_s: enemy === "lancer" ? 100 : 0,
      }));
    }
  });

  async function kindsIn(seed: number, pilots: number): Promise<string> {
    const run = await launch(core, { seed, pilots });
    run.step([{ x: pilots - 1, y: 0 }], ticksIn(2));
    return [...new Set(look(run).enemies.map((enemy) => enemyIdOf(run, enemy)))].sort().join();
  }

  test("has the map's stand-ins, and as guests those of its natives that are due and that the seed picks", async () => {
    const casts = await Promise.all(SEEDS.map((seed) => kindsIn(seed, 1)));
    expect(await Promise.all(SEEDS.map((seed) => kindsIn(seed, 2)))).toEqual(casts);
    expect(new Set(casts).size).toBeGreaterThan(2);
    for (const cast of casts) expect(cast.split(",").filter((id) => id !== "thorn")).toHaveLength(2);
    expect(new Set(casts.join().split(","))).toEqual(new Set(["thorn", "drifter", "mote", "weaver", "grinder"]));
  });
});

describe("the ending", async () => {
  const [GOAL_S, OVERTIME_S] = [2, 5];
  const core = await loadLab((copy) => silence(copy, { goal: GOAL_S, overtime_s: OVERTIME_S }));

  test.each(bible.maps)("on $id is the death of $last_boss, at once, and of no other boss", async (map) => {
    const run = await launch(core, { map: map.id });
    run.step([], ticksIn(GOAL_S) - 1);
    expect(run.info().objective.kind).toBe("survive");
    run.step([], 1 + WARNING_TICKS);
    expect(run.info()).toMatchObject({ objective: { kind: "boss" }, boss: { id: map.last_boss } });

    run.dev.spawn(map.bosses[0]!.enemy, { x: 1000, y: 0 });
    run.step();
    run.dev.blast({ x: 1000, y: 0, radius: 50 });
    run.step();
    pickFirst(run);
    expect([run.status, run.summary().bossesKilled]).toEqual(["running", 1]);
    killAll(run);
    expect([run.status, run.pilot(0).gold]).toEqual(["won", survivalOf(bible).reward_gold]);
  });

  test("takes as much killing on every map", async () => {
    const efforts = [];
    for (const { id } of bible.maps) {
      const run = await launch(core, { map: id });
      run.step([], ticksIn(GOAL_S) + WARNING_TICKS);
      const { armor } = byId(bible.enemies, run.info().boss!.id);
      efforts.push(damageToClear(run) / (1 - armor));
    }
    expect(Math.max(...efforts) / Math.min(...efforts)).toBeCloseTo(1, 4);
  });

  test("in overtime grows ever harder", async () => {
    const run = await launch(await loadLab((copy) => silence(copy, { overtime_s: OVERTIME_S })));
    const strengthAt = (seconds: number): number => {
      run.step([], ticksIn(seconds) - 41 - run.tick);
      return harmOfThorn(run) / THORN_DAMAGE;
    };
    expect(strengthAt(OVERTIME_S - 1)).toBe(1);
    expect(strengthAt(OVERTIME_S + rules.overtime_step_s / 2)).toBeCloseTo(2.25, 1);
    expect(strengthAt(OVERTIME_S + rules.overtime_step_s)).toBeCloseTo(4, 1);
  });
});

describe("the Daily", () => {
  const handOf = (run: Run, seat = 0) => {
    const { map, depthRules } = run.info();
    return { ship: run.pilot(seat).ship, map, relics: run.pilot(seat).relics, depthRules };
  };

  test("deals one ship, map, relic and rule, and in time every ship, map and rule, and relics that are for sale", async () => {
    const dealt = new Set<string | null>();
    for (let seed = 20_260_101; seed < 20_260_301; seed++) {
      const run = await shipped.start({ seed, mode: "daily" });
      const { ship, map, relics, depthRules } = handOf(run);
      expect([relics.length, depthRules.length, run.setup]).toMatchObject([1, 1, { ship, map, depth: 0 }]);
      for (const id of [`ship:${ship}`, map, ...relics, ...depthRules]) dealt.add(id);
    }
    const ships = idsOf(bible.ships).map((id) => `ship:${id}`);
    expect([...dealt]).toEqual(expect.arrayContaining([...ships, ...idsOf(bible.maps), ...idsOf(bible.depths)]));
    expect(bible.meta_upgrades.some(({ effect, target }) => effect === "unlock_relic" && dealt.has(target!))).toBe(
      true,
    );
  });

  test.each(SEEDS.slice(0, 4))(
    "deals seed %i the same, whatever is owned or asked for, to all pilots",
    async (seed) => {
      const fresh = await shipped.start({ seed, mode: "daily" });
      const asked = { shop: fullShop(bible), ship: "wasp", map: bible.maps[2]!.id, depth: 9 };
      const veteran = await shipped.start({ seed, mode: "daily", ...asked });
      expect([veteran.setup, veteran.fullChecksum()]).toEqual([fresh.setup, fresh.fullChecksum()]);
      expect(handOf(fresh, fresh.addPilot({ ship: "wasp" }))).toEqual(handOf(veteran));
      fresh.step([], 100);
      expect((await shipped.playReplay(fresh.replay())).mismatches).toEqual([]);
    },
  );
});

describe("a setup", () => {
  const deepest = bible.depths.length;

  test("is on the first map at depth 0 by default, and a mode without maps takes neither", async () => {
    expect((await shipped.start({ seed: 1 })).setup).toMatchObject({ map: bible.maps[0]!.id, depth: 0 });
    const clip = await shipped.start({ seed: 1, mode: "clip", map: bible.maps[1]!.id, depth: 3 });
    expect(clip.setup).toEqual((await shipped.start({ seed: 1, mode: "clip" })).setup);
    expect(clip.info()).toMatchObject({ map: null, depthRules: [] });
  });

  test.each<[object, ...string[]]>([
    [{ map: "moon" }, "map", '"moon"', idsOf(bible.maps).join(", ")],
    [{ map: 1 }, "map", "found 1"],
    [{ depth: deepest + 1 }, "depth", `from 0 to ${deepest}`],
    [{ depth: -1 }, "depth", `from 0 to ${deepest}`],
    [{ depth: 1.5 }, "depth", "1.5"],
    [{ depth: "3" }, "depth", '"3"'],
  ])("with %j is refused", (setup, ...parts) =>
    expectRefusal(() => shipped.start({ seed: 1, ...setup }), "BAD_SETUP", ...parts),
  );
});
