import { describe, expect, test } from "vitest";
import { EnemyFlag, EventFlag, Layer } from "../../../assembly/abi.ts";
import type { Run } from "../../../host/index.ts";
import { bible, byId, idsOf, rules, ticksIn, type Enemy } from "../support/content.ts";
import { emptySpace, loadLab, place, TAP_DAMAGE, TAP_TICKS, TOUGH } from "../support/lab.ts";
import { about, distance, Recording, look, RIGHT, stepPx } from "../support/watch.ts";

const lab = await loadLab();
const rowOf = (id: string): number => idsOf(bible.enemies).indexOf(id);
const enemyOf = (id: string): Enemy => byId(bible.enemies, id);

async function facing(id: string, x = 450, hp?: number): Promise<Run> {
  const run = await emptySpace(lab);
  place(run, id, [[x, 0]], hp);
  return run;
}

/** The damage of a bomb, which reaches the whole view. */
function bombard(run: Run, damage: number): void {
  run.dev.drop("bomb", { worth: damage });
  run.step([], 3);
}

test("a drifter flies straight at the ship, and hurts by touch", async () => {
  const { speed_px_per_s, touch_damage } = enemyOf("drifter");
  const run = await facing("drifter", 200);
  run.step([], 60);
  expect(look(run).enemies).toMatchObject([{ x: about(200 - speed_px_per_s), y: about(0) }]);
  expect(new Recording(run, 300).events("pilotHurt")[0]!.value).toBe(touch_damage);
});

test("mites arrive in packs", async () => {
  const mites = await loadLab(({ modes }) => {
    const waves = [{ from_s: 0, spawns_per_s: 1, most_alive: 100, mix: [{ enemy: "mite", weight: 1 }] }];
    Object.assign(byId(modes, "survival").stages[0]!, { waves, surges: [] });
  });
  const run = await emptySpace(mites);
  run.dev.setWaves(true);
  const counts = new Recording(run, 120).views.map(({ enemies }) => enemies.length);
  expect([...new Set(counts)]).toEqual([0, enemyOf("mite").pack]);
  expect(enemyOf("mite").pack).toBeGreaterThan(2);
});

test("a weaver zigzags as it comes", async () => {
  const path = new Recording(await facing("weaver"), 150).enemies();
  const sides = path.slice(10).map(({ x, y, stepX, stepY }) => Math.sign(x * stepY - y * stepX));
  expect(sides.filter((side, tick) => tick > 0 && side !== sides[tick - 1]).length).toBeGreaterThanOrEqual(3);
  expect(distance(path.at(-1)!)).toBeLessThan(400);
});

test.each(bible.enemies.filter(({ movement }) => movement === "standoff"))(
  "$id keeps its distance",
  async ({ id, keep_px }) => {
    for (const x of [keep_px - 80, keep_px + 80]) {
      const run = await facing(id, x);
      run.dev.setInvulnerable(true);
      run.step([], ticksIn(10));
      const self = look(run).enemies.find(({ kind }) => kind === rowOf(id))!;
      expect(Math.abs(distance(self) - keep_px)).toBeLessThan(50);
    }
  },
);

test("a sower circles the ship", async () => {
  const run = await facing("sower", enemyOf("sower").keep_px);
  const path = new Recording(run, ticksIn(20)).enemies();
  expect(new Set(path.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
  expect(Math.min(...path.map((at) => distance(at)))).toBeGreaterThan(enemyOf("sower").keep_px / 2);
});

test("a splitter breaks up when it dies", async () => {
  const { splits_into, split_count } = enemyOf("splitter");
  const run = await facing("splitter");
  run.dev.blast({ x: 450, radius: 50 });
  run.step();
  expect(look(run).enemies.map(({ kind }) => kind)).toEqual(new Array(split_count).fill(rowOf(splits_into!)));
});

test("a brute's armour takes a share of every hit", async () => {
  const run = await facing("brute", 300);
  run.dev.grant("weapon:tap-fire");
  expect(new Recording(run, 1).events("hit")[0]!.value).toBeCloseTo(TAP_DAMAGE * (1 - enemyOf("brute").armor), 3);
  expect(enemyOf("brute").armor).toBeGreaterThan(0);
});

test("a warden's shield stops one hit on a neighbour", async () => {
  const run = await facing("warden", 200);
  const shielded = (): number => look(run).enemies.filter(({ flags }) => flags & EnemyFlag.Shielded).length;
  place(run, "dummy", [[120, 0]], 1);
  run.step([], 50);
  expect(shielded()).toBe(1);
  run.dev.grant("weapon:tap-fire");
  run.step();
  expect([run.kills, shielded()]).toEqual([0, 0]);
  run.step([], TAP_TICKS);
  expect(run.kills).toBe(1);
});

test("a mender heals its neighbours", async () => {
  const survives = async (mender: string): Promise<boolean> => {
    const run = await facing(mender, enemyOf("mender").keep_px, TOUGH);
    place(run, "dummy", [[enemyOf("mender").keep_px, 50]], 100);
    bombard(run, 90);
    run.step([], 60);
    bombard(run, 11);
    return run.kills === 0;
  };
  expect([await survives("mender"), await survives("dummy")]).toEqual([true, false]);
});

test("a bomber blows itself up, which is nobody's kill, and can be outrun", async () => {
  const [attack] = enemyOf("bomber").attacks;
  const [caught, escaped] = [await facing("bomber", -attack!.range_px), await facing("bomber", -attack!.range_px)];
  expect(new Recording(caught, 120).events("pilotHurt")).toMatchObject([{ value: attack!.power }]);
  escaped.step([], 9);
  expect(new Recording(escaped, 120, [RIGHT]).events("pilotHurt")).toEqual([]);
  expect([caught.enemyCount, caught.kills, escaped.enemyCount]).toEqual([0, 0, 0]);
});

test.each(["gunner", "sniper"])("a %s hits a ship that stands still, and misses one that moves", async (id) => {
  const { keep_px, attacks } = enemyOf(id);
  expect(new Recording(await facing(id, keep_px), 200).events("pilotHurt")[0]!.value).toBe(attacks[0]!.power);
  const dodging = new Recording(await facing(id, keep_px), 200, [{ x: 0, y: 0.5 }]);
  expect(dodging.sprites(Layer.Hazard).length).toBeGreaterThan(0);
  expect(dodging.events("pilotHurt")).toEqual([]);
});

test("an enemy that is left far behind comes round again, out of view", async () => {
  const run = await facing("dummy", -300);
  const path = new Recording(run, ticksIn(6), [RIGHT]).enemies();
  const back = path.findIndex(({ x }) => x > 0);
  expect(path[back]!.x - (back * rules.pilot_speed_px_per_s) / 60).toBeGreaterThan(rules.view_radius_px - 30);
  expect(stepPx(path[back]!)).toBe(0);
});

describe("an elite", () => {
  const { hp, xp, radius_px, touch_damage } = enemyOf("drifter");

  async function elite(x: number): Promise<Run> {
    const run = await emptySpace(lab);
    run.dev.spawn("drifter", { x, elite: true });
    run.step();
    return run;
  }

  test("hits harder", async () => {
    const recording = new Recording(await elite(20), 10);
    expect(recording.flagged(EnemyFlag.Elite)).toBe(10);
    expect(recording.events("pilotHurt")[0]!.value).toBeCloseTo(touch_damage * rules.elite_damage_times, 3);
  });

  test("is larger and tougher, and leaves more XP, gold and a magnet", async () => {
    const run = await elite(80);
    bombard(run, Math.ceil(hp * rules.elite_hp_times) - 1);
    expect(run.kills).toBe(0);
    run.dev.drop("bomb", { worth: 2 });
    const recording = new Recording(run, 120);
    expect(recording.events("kill")).toMatchObject([
      { flags: EventFlag.Elite, value: Math.floor(radius_px * rules.elite_size) },
    ]);
    const loot = Object.fromEntries(recording.events("collect").map(({ id, value }) => [id, value]));
    expect(loot).toMatchObject({ gem: xp * rules.elite_xp_times, gold: rules.elite_gold, magnet: 0 });
  });
});
