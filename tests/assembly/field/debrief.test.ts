import { describe, expect, test } from "vitest";
import { HazardForm } from "../../../assembly/abi.ts";
import type { Perk } from "../../../host/content/perk-problems.ts";
import { loadCore } from "../../../host/index.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import { harmOfThorn } from "../perks/support.ts";
import { bible, sum, ticksIn } from "../support/content.ts";
import { bringDown, grant, loadLab, place, prick, THORN_DAMAGE } from "../support/lab.ts";
import { hazardsOf, headFor, killAll, launch, repeatUntil, silence } from "./support.ts";

const lab = await loadLab((copy) => silence(copy));

describe("damage taken", () => {
  test.each(["drifter", "gunner", "bomber", "slinger", "sower"])("is put down to the %s that did it", async (enemy) => {
    const run = await launch(lab);
    place(run, enemy, [[300, 0]]);
    const hurts = (): number[] => run.drainEvents().events.flatMap((e) => (e.type === "pilotHurt" ? [e.value] : []));
    let damage = 0;
    repeatUntil(
      () => (damage = sum(hurts())),
      () => headFor(run, hazardsOf(run, HazardForm.Mine)[0] ?? run.pilot(0)),
    );
    expect(run.summary()).toMatchObject({ damageTaken: { [enemy]: damage }, killedBy: null });
  });

  test("names a map, a depth and a relic by their kind, and counts what a shield took", async () => {
    const once = (effect: string, amount: number, after_s: number) =>
      ({ on: "time", rest_s: 60, after_s, effect, amount, radius_px: effect === "shells" ? 50 : 0 }) as Perk;
    const core = await loadLab((copy) => {
      silence(copy);
      copy.maps[0]!.perks = [once("shells", 3, 1)];
      Object.assign(copy.depths[0]!, { text: "", perks: [once("shells", 5, 3)] });
      Object.assign(copy.relics[0]!, { text: "", price: "", bonuses: [], perks: [once("drain", 7, 5)] });
    });
    const run = await launch(core, { depth: 1 });
    grant(run, "shield", `relic:${bible.relics[0]!.id}`);
    run.step([], ticksIn(6));
    expect(run.summary().damageTaken).toEqual({
      [`map:${bible.maps[0]!.id}`]: 3,
      [`depth:${bible.depths[0]!.id}`]: 5,
      [`relic:${bible.relics[0]!.id}`]: 7,
    });
  });

  test("is summed over pilots, and the killer is what destroyed the last ship", async () => {
    const run = await launch(lab, { pilots: 2 });
    run.step([{ x: -1, y: 0 }], ticksIn(3));
    bringDown(run, 0);
    expect(run.summary().killedBy).toBeNull();
    place(run, "drifter", [[100, 0]]);
    run.step([], ticksIn(60));
    const { damageTaken, killedBy } = run.summary();
    expect([run.status, killedBy, Object.keys(damageTaken)]).toEqual(["lost", "drifter", ["thorn", "drifter"]]);
    for (const damage of Object.values(damageTaken)) expect(damage).toBeGreaterThanOrEqual(run.pilot(0).maxHp);
  });

  test("in a real run is all that the ship was seen to take", async () => {
    const run = await (await loadCore()).start({ seed: 1, map: bible.maps.at(-1)!.id, depth: bible.depths.length });
    let seen = 0;
    while (run.status !== "lost") {
      autoplay(run, { untilTick: run.tick });
      run.step();
      for (const { type, value } of run.drainEvents().events) if (type === "pilotHurt") seen += value;
    }
    const { damageTaken, killedBy, history } = run.summary();
    expect(sum(Object.values(damageTaken))).toBeCloseTo(seen, 2);
    expect(Object.keys(damageTaken)).toContain(killedBy);
    expect(history.at(-1)).toMatchObject({ tick: run.tick, hull: 0, damageTaken: expect.closeTo(seen, 2) });
  });
});

describe("the history", () => {
  test("has a row a second, with the lowest hull in it and the damage so far", async () => {
    const run = await launch(lab);
    run.step([], ticksIn(1.2));
    prick(run);
    run.dev.grant("repair");
    run.step([], ticksIn(3) - run.tick);
    const dealt = run.summary().history.at(-1)!.damageDealt;
    const hurt = { damageDealt: dealt, damageTaken: THORN_DAMAGE };
    expect(dealt).toBeGreaterThan(0);
    expect(run.summary().history).toEqual([
      { tick: 60, hull: 1, damageDealt: 0, damageTaken: 0 },
      { tick: 120, hull: expect.closeTo(1 - THORN_DAMAGE / run.pilot(0).maxHp, 5), ...hurt },
      { tick: 180, hull: 1, ...hurt },
    ]);
  });

  test("of a long run is thinned, and keeps its worst moment", async () => {
    const run = await launch(lab);
    run.step([], ticksIn(10));
    prick(run);
    run.dev.grant("repair");
    run.step([], ticksIn(600));
    const { history } = run.summary();
    const ticks = history.map(({ tick }) => tick);
    expect([history.length >= 64, history.length <= 128]).toEqual([true, true]);
    expect(
      ticks.filter((tick, at) => tick <= (ticks[at - 1] ?? 0) || tick > (ticks[at - 1] ?? 0) + ticksIn(10)),
    ).toEqual([]);
    expect(history.filter(({ hull }) => hull < 1)).toMatchObject([{ tick: ticksIn(16) }]);
  });
});

test("the summary counts bosses, elites and the longest time without a hit", async () => {
  const run = await launch(lab);
  harmOfThorn(run);
  run.step([], ticksIn(5));
  harmOfThorn(run);
  run.dev.spawn("dummy", { x: 500, count: 3, elite: true });
  place(run, "ram", [[-500, 0]]);
  killAll(run);
  expect(run.summary()).toMatchObject({ bossesKilled: 1, elitesKilled: 3, longestUnhurtTicks: ticksIn(5) + 43 });
});
