import { describe, expect, test } from "vitest";
import { Layer } from "../../../assembly/abi.ts";
import type { Run } from "../../../host/index.ts";
import { bible, byId, rules, sum } from "../support/content.ts";
import { emptySpace, grant, lattice, loadLab, place, TOUGH } from "../support/lab.ts";
import { distance, Recording, look, spritesOn } from "../support/watch.ts";

/** Its XP bar never fills, so that the bar shows all that has been collected. */
const lab = await loadLab((copy) => {
  Object.assign(copy.rules, { xp_base: 1e4, xp_per_level: 1e4 });
  byId(copy.enemies, "drifter").gold = 2;
});

function sweepUp(run: Run): { xp: number; gold: number } {
  run.dev.setNoXp(false);
  // A full pool has no room for a magnet, but it makes some within a few ticks.
  for (let sweep = 0; sweep < 3; sweep++) {
    run.step([], 20);
    run.dev.drop("magnet");
    run.step([], 150);
  }
  const { xp, gold } = run.pilot(0);
  return { xp, gold };
}

describe("a full pool of pickups", () => {
  test("loses no XP or gold when thousands die at once", async () => {
    const run = await emptySpace(lab);
    for (const [x, y] of lattice(10, 500).slice(0, 400)) run.dev.spawn("drifter", { x, y, count: 7 });
    run.step();
    run.dev.blast({ radius: 5000 });
    run.step();
    expect(run.kills).toBe(2800);
    expect(sweepUp(run)).toEqual({ xp: 2800 * byId(bible.enemies, "drifter").xp, gold: 2800 * 2 });
  });

  test.each(["gem", "gold", "repair"])(
    "that holds only %s, far apart, still takes a gem and a coin",
    async (filling) => {
      const run = await emptySpace(lab);
      for (const [x, y] of lattice(15)) run.dev.drop(filling, { x: 5 * x + 30, y: 5 * y + 2600 });
      run.dev.drop("gem", { x: 300, worth: 5 });
      run.dev.drop("gold", { x: -300, worth: 7 });
      const worthOf = (id: string): number => (id === filling ? lattice(15).length : 0);
      expect(sweepUp(run)).toEqual({ xp: 5 + worthOf("gem"), gold: 7 + worthOf("gold") });
    },
  );
});

test("spawns wait for room in a full horde", async () => {
  const run = await emptySpace(lab);
  run.dev.spawn("dummy", { x: 900, count: rules.max_enemies + 100 });
  run.step([], 2);
  expect(run.enemyCount).toBe(rules.max_enemies);
  run.dev.blast({ radius: 5000 });
  run.step([], 60);
  expect(run.enemyCount).toBe(100);
});

test("a full pool of shots holds volleys back, and the weapons fire again once there is room", async () => {
  const flood = await loadLab(({ weapons }) => {
    Object.assign(byId(weapons, "wake"), { count: 16, cooldown_s: 0.05, duration_s: 5 });
  });
  const run = await emptySpace(flood);
  run.dev.grant("weapon:wake");
  run.step([], 250);
  const recording = new Recording(run, 40);
  expect([
    recording.events("fire"),
    new Set(recording.views.map((view) => spritesOn(Layer.Shot, view).length)).size,
  ]).toEqual([[], 1]);
  expect(new Recording(run, 30).events("fire")).not.toEqual([]);
});

test("a full pool of hazards fires no more, and the run goes on", async () => {
  const run = await emptySpace(lab);
  run.dev.setInvulnerable(true);
  place(
    run,
    "gunner",
    lattice(10).filter(([x, y]) => Math.hypot(x, y) > 200),
  );
  run.dev.spawn("gunner", { x: 300, count: 1500 });
  run.step([], 50);
  expect(spritesOn(Layer.Hazard, look(run)).length).toSatisfy((count) => count > 400 && count < 1000);
});

test("events that do not fit are dropped and counted, hits first, and the world is the same", async () => {
  const [drained, neglected] = [await emptySpace(lab), await emptySpace(lab)];
  for (const run of [drained, neglected]) {
    place(run, "dummy", lattice(3), TOUGH);
    grant(run, "weapon:well", "weapon:wake", "weapon:lance");
  }
  const batches = Array.from({ length: 3000 }, () => (drained.step(), drained.drainEvents()));
  neglected.step([], 3000);
  const { events, dropped } = neglected.drainEvents();
  const fired = (list: typeof events): number => list.filter(({ type }) => type === "fire").length;
  expect([dropped > 0, sum(batches.map((batch) => batch.dropped))]).toEqual([true, 0]);
  expect(events.length + dropped).toBe(sum(batches.map((batch) => batch.events.length)));
  expect(fired(events)).toBe(fired(batches.flatMap((batch) => batch.events)));
  expect(neglected.fullChecksum()).toBe(drained.fullChecksum());
});

test("10,000 unkillable enemies on one point come apart", async () => {
  const run = await emptySpace(await loadLab((copy) => (copy.rules.max_enemies = 10_000)));
  run.dev.setInvulnerable(true);
  run.dev.spawn("drifter", { x: 300, count: 10_000, hp: TOUGH });
  run.step([], 240);
  const { enemies } = look(run);
  const cells = new Map<string, number>();
  for (const { x, y } of enemies) cells.set(`${x >> 5} ${y >> 5}`, (cells.get(`${x >> 5} ${y >> 5}`) ?? 0) + 1);
  expect(enemies.filter((enemy) => Number.isFinite(distance(enemy)))).toHaveLength(10_000);
  expect(Math.max(...cells.values())).toBeLessThan(100);
});
