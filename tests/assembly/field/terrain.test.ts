import { describe, expect, test } from "vitest";
import { Layer } from "../../../assembly/abi.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { loadCore, type Core, type Run } from "../../../host/index.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import { insideTerrain } from "../../../scripts/soak/terrain.ts";
import { bible, byId, rules, ticksIn } from "../support/content.ts";
import { grant, loadLab, place } from "../support/lab.ts";
import { distance, look, Recording, spritesOn, type Point } from "../support/watch.ts";
import { headFor, launch, repeatUntil, restoreTerrain, silence, survivalOf } from "./support.ts";

const shipped = await loadLab((copy) => (silence(copy), restoreTerrain(copy)));

const PEBBLES = { plot_px: 400, body_chance: 1, least_body_px: 50, most_body_px: 50, gap_px: 150 };
function addPebbles(copy: Bible): void {
  silence(copy);
  Object.assign(copy.maps[1]!, PEBBLES);
}
const pebbles = await loadLab(addPebbles);
const ON_PEBBLES = { map: bible.maps[1]!.id };

const bodiesOf = (run: Run): Sprite[] => spritesOn(Layer.Terrain, look(run));
const nearestBody = (run: Run): Sprite => bodiesOf(run).reduce((a, b) => (distance(b) < distance(a) ? b : a));

/** On the line from the origin through a body: this far past its centre, and this far to one side. */
function past(body: Point, beyondPx: number, asidePx = 0): Point {
  const [x, y] = [body.x / distance(body), body.y / distance(body)];
  return { x: body.x + x * beyondPx - y * asidePx, y: body.y + y * beyondPx + x * asidePx };
}

/** A ship that hides against the near side of a body. */
async function hiding(core: Core, map: string): Promise<[Run, Sprite]> {
  const run = await launch(core, { map });
  const body = nearestBody(run);
  repeatUntil(
    () => distance(run.pilot(0), body) < body.radius + rules.pilot_radius_px + 1,
    () => headFor(run, body),
  );
  run.step([], 30);
  return [run, body];
}

describe.each(bible.maps)("the terrain of $id", ({ id: map, gap_px, least_body_px, most_body_px }) => {
  test("is the seed's own, leaves the start clear, and goes on without end with a way between any two bodies", async () => {
    const run = await launch(shipped, { map });
    expect(bodiesOf(await launch(shipped, { map, ruleset: "reactions", pilots: 2 }))).toEqual(bodiesOf(run));
    expect(bodiesOf(await launch(shipped, { map, seed: 8 }))).not.toEqual(bodiesOf(run));
    expect(Math.min(...bodiesOf(run).map((body) => distance(body) - body.radius))).toBeGreaterThan(150);

    const met = new Map<string, Sprite>();
    for (let leg = 0; leg < 40; leg++) {
      run.step([{ x: -0.8, y: 0.6 }], ticksIn(3));
      for (const body of bodiesOf(run)) met.set(`${body.x} ${body.y}`, body);
    }
    const bodies = [...met.values()];
    const ways = bodies.flatMap((a, at) => bodies.slice(0, at).map((b) => distance(a, b) - a.radius - b.radius));
    expect(bodies.filter((body) => distance(body) > 15_000).length).toBeGreaterThan(3);
    expect(ways.filter((way) => way < gap_px - 0.1)).toEqual([]);
    expect(bodies.filter(({ radius }) => radius < least_body_px || radius > most_body_px)).toEqual([]);
  });

  test("hides nobody: the horde pours round both sides of a body, and never into it", async () => {
    const [run, body] = await hiding(shipped, map);
    run.dev.setInvulnerable(true);
    run.dev.spawn("drifter", { ...past(body, body.radius + 40), count: 40 });
    const { radius_px, speed_px_per_s } = byId(bible.enemies, "drifter");
    const enemies = new Recording(run, ticksIn(6 + (4 * body.radius) / speed_px_per_s)).enemies();
    const passed = (side: number): boolean =>
      enemies.some((enemy) => distance(enemy, past(body, 0, side * (body.radius + radius_px))) < 2 * radius_px);
    expect([passed(-1), passed(1)]).toEqual([true, true]);
    expect(enemies.filter((enemy) => distance(enemy, body) < body.radius + radius_px - 0.1)).toEqual([]);
    expect(look(run).enemies.filter((enemy) => distance(enemy, run.pilot(0)) < 160)).toHaveLength(40);
  });

  test("stays empty through knocks, pulls, charges, blinks and loot, with the same bits on both builds", async () => {
    const sums = new Set<string>();
    for (const build of ["simd", "scalar"] as const) {
      const run = await (await loadCore({ build })).start({ seed: 3, map, sandbox: true, ruleset: "reactions" });
      run.addPilot();
      run.dev.setInvulnerable(true);
      run.dev.setNoXp(true);
      const pushers = bible.weapons.filter(({ on_hit }) => on_hit.includes("knock") || on_hit.includes("pull"));
      grant(run, ...pushers.map(({ id }) => `weapon:${id}`));
      const { x, y } = nearestBody(run);
      for (const { id, boss } of bible.enemies) run.dev.spawn(id, { x, y, count: boss ? 1 : 7 });
      const onTick = (): unknown => build === "simd" && expect(insideTerrain(run)).toEqual([]);
      autoplay(run, { untilTick: ticksIn(12), onTick });
      expect(run.kills).toBeGreaterThan(20);
      sums.add(run.fullChecksum());
    }
    expect(sums.size).toBe(1);
  });
});

test.each(["drifter", "ram"])("a lone %s that meets a body head on still gets round it", async (enemy) => {
  const [run, body] = await hiding(pebbles, ON_PEBBLES.map);
  run.dev.spawn(enemy, past(body, body.radius + 60));
  run.step([], ticksIn(12));
  expect(Object.keys(run.summary().damageTaken)).toEqual([enemy]);
});

test("a ship slides along a body and flies on", async () => {
  const run = await launch(pebbles, ON_PEBBLES);
  const body = nearestBody(run);
  const aim = past(body, 0, 15);
  const flight = new Recording(run, ticksIn((distance(body) + 250) / rules.pilot_speed_px_per_s), [
    { x: aim.x / distance(aim), y: aim.y / distance(aim) },
  ]);
  const nearestPx = Math.min(...flight.sprites(Layer.Pilot).map((ship) => distance(ship, body)));
  expect(nearestPx).toBeCloseTo(body.radius + rules.pilot_radius_px, 1);
  expect(distance(run.pilot(0))).toBeGreaterThan(distance(body) + body.radius);
});

test("shots fly over a body", async () => {
  const [run, body] = await hiding(pebbles, ON_PEBBLES.map);
  const { x, y } = past(body, body.radius + 20);
  place(run, "dummy", [[x, y]]);
  grant(run, "weapon:blaster");
  const fight = new Recording(run, ticksIn(2));
  expect(fight.shots().some((shot) => distance(shot, body) < body.radius / 2)).toBe(true);
  expect(run.summary().damageByWeapon.blaster).toBeGreaterThan(0);
});

test("a pickup that falls on a body rests beside it, where a ship without a magnet gets it", async () => {
  const run = await launch(await loadLab((copy) => (addPebbles(copy), (copy.rules.magnet_px = 10))), ON_PEBBLES);
  const body = nearestBody(run);
  run.dev.drop("gold", { ...past(body, -5), worth: 7 });
  const [coin] = spritesOn(Layer.Pickup, look(run));
  expect(distance(coin!, body)).toBeGreaterThanOrEqual(body.radius + rules.pilot_radius_px);
  repeatUntil(
    () => run.pilot(0).gold > 0,
    () => headFor(run, coin!),
  );
  expect(run.pilot(0).gold).toBe(7);
});

test("a stage that changes the map moves ships and pickups out of its bodies", async () => {
  const core = await loadLab((copy) => {
    addPebbles(copy);
    const first = { ...survivalOf(copy), goal: 10, boss: undefined };
    byId(copy.modes, "survival").stages = [first, { ...first, id: "second", ...ON_PEBBLES }];
  });
  const body = nearestBody(await launch(core, ON_PEBBLES));
  const run = await launch(core);
  const other = bodiesOf(await launch(core, ON_PEBBLES)).find((each) => distance(each, body) > 0)!;
  run.dev.drop("bomb", { x: other.x, y: other.y });
  repeatUntil(
    () => run.info().stage === "second",
    () => headFor(run, body),
  );
  expect([run.info().map, insideTerrain(run)]).toEqual([ON_PEBBLES.map, []]);
  expect(distance(run.pilot(0), body)).toBeCloseTo(body.radius + rules.pilot_radius_px, 1);
});
