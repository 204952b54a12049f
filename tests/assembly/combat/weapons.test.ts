import { expect, test } from "vitest";
import { EnemyFlag, Layer, ShotForm } from "../../../assembly/abi.ts";
import type { Input } from "../../../host/index.ts";
import { bible, byId, rules, ticksIn, type Weapon } from "../support/content.ts";
import { DUMMY_RADIUS_PX, emptySpace, loadLab, place } from "../support/lab.ts";
import { about, distance, Recording, RIGHT, spritesOn } from "../support/watch.ts";

const lab = await loadLab();

type Places = [number, number][];
/** Records one weapon among dummies, by default until just before its second volley. */
type Stage = (dummies: Places, options?: { ticks?: number; stick?: Input }) => Promise<Recording>;

const row = (from: number, count: number): Places =>
  Array.from({ length: count }, (_, index) => [from + index * 30, 0]);
const toTens = (px: number): number => Math.round(px / 10) * 10 + 0;
const xsOf = (things: { x: number }[]): number[] => [...new Set(things.map(({ x }) => toTens(x)))];

const BEHAVIOURS: Record<string, [string, (stage: Stage, weapon: Weapon) => Promise<void>]> = {
  blaster: [
    "fires bolts straight at its target, which pierce only so many",
    async (stage, { pierce, damage }) => {
      const recording = await stage(row(60, pierce + 2));
      for (const { y } of recording.shots(ShotForm.Bolt)) expect(y).toEqual(about(0));
      expect(recording.events("hit").map(({ value }) => value)).toEqual(new Array(pierce + 1).fill(damage));
    },
  ],
  orbit: [
    "circles the ship with blades that cut only what is on their ring",
    async (stage, { blast_px, count }) => {
      const recording = await stage([...row(blast_px, 1), [0, blast_px + 80]]);
      const blade = recording.firstShot().slice(20);
      for (const at of blade) expect(distance(at)).toBeCloseTo(blast_px, 0);
      expect(new Set(blade.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
      expect(recording.views[0]!.sprites.filter(({ form }) => form === ShotForm.Blade)).toHaveLength(count);
      expect(recording.events("hit").length).toBeGreaterThan(0);
      for (const hit of recording.events("hit")) expect(distance(hit)).toBeLessThan(blast_px + 60);
    },
  ],
  nova: [
    "hits all round the ship at once, and throws its victims back",
    async (stage, { radius_px }) => {
      const recording = await stage([
        [50, 0],
        [-50, 0],
        [0, 50],
        [0, -radius_px - 20],
      ]);
      expect(recording.events("burst")).toMatchObject([{ x: 0, y: 0, value: radius_px }]);
      expect(recording.events("hit").map(({ at }) => at)).toEqual([0, 0, 0]);
      expect(Math.min(...recording.views.at(-1)!.enemies.map((enemy) => distance(enemy)))).toBeGreaterThan(55);
    },
  ],
  tesla: [
    "jumps from enemy to enemy within one tick",
    async (stage, { pierce }) => {
      const chain = row(100, pierce + 3);
      const arcs = (await stage(chain)).events("arc");
      const ends = chain.slice(0, pierce + 1).map(([x]) => x);
      expect(arcs.map(({ at, x, toX }) => [at, toTens(x), toTens(toX)])).toEqual(
        ends.map((toX, jump) => [0, ends[jump - 1] ?? 0, toX]),
      );
    },
  ],
  lance: [
    "burns everything in a line, again and again, and nothing beside it",
    async (stage) => {
      const hits = (await stage([...row(60, 8), [150, 70]])).events("hit");
      expect(xsOf(hits)).toEqual(row(60, 8).map(([x]) => x));
      expect(hits.every(({ y }) => toTens(y) === 0) && hits.length >= 16).toBe(true);
    },
  ],
  seeker: [
    "launches missiles that turn to their prey and explode",
    async (stage) => {
      const recording = await stage([
        [0, 200],
        [30, 215],
      ]);
      const missile = recording.firstShot();
      expect(Math.abs(missile.at(-1)!.angle - missile[0]!.angle)).toBeGreaterThan(0.5);
      expect(recording.events("burst").length).toBeGreaterThan(0);
      expect(xsOf(recording.events("hit")).sort()).toEqual([0, 30]);
    },
  ],
  glaive: [
    "flies out through its target and comes back",
    async (stage, { radius_px }) => {
      const recording = await stage(row(100, 1));
      const reach = recording.firstShot().map(({ x }) => x);
      const turn = reach.indexOf(Math.max(...reach));
      expect(reach[turn]).toBeGreaterThan(100 + radius_px + DUMMY_RADIUS_PX);
      expect(reach.at(-1)).toBeLessThan(100);
      expect(new Set(recording.events("hit").map(({ at }) => at < turn))).toEqual(new Set([true, false]));
    },
  ],
  well: [
    "opens on its target and drags the neighbours in",
    async (stage, { radius_px }) => {
      const recording = await stage([
        [200, 0],
        [200, radius_px],
      ]);
      expect(recording.shots(ShotForm.Field)[0]).toMatchObject({ x: about(200), y: about(0) });
      expect(Math.max(...recording.views[30]!.enemies.map(({ y }) => y))).toBeLessThan(radius_px - 20);
      expect(recording.events("hit").length).toBeGreaterThan(4);
    },
  ],
  wake: [
    "leaves a trail of clouds behind the ship, which harm what they cover",
    async (stage, { cooldown_s }) => {
      const recording = await stage(row(-40, 1), { ticks: ticksIn(cooldown_s * 3), stick: RIGHT });
      expect(xsOf(recording.shots(ShotForm.Field)).length).toBeGreaterThanOrEqual(3);
      expect(recording.firstShot().every(({ x }) => x < 0)).toBe(true);
      expect(recording.events("hit").length).toBeGreaterThan(1);
    },
  ],
  mines: [
    "drops mines that wait, and go off only when armed and approached",
    async (stage, { blast_px }) => {
      expect((await stage([[200, 0]])).events("burst")).toEqual([]);
      const recording = await stage([
        [0, 40],
        [30, 40],
      ]);
      expect(recording.events("burst")).toMatchObject([{ value: blast_px }]);
      expect(recording.events("burst")[0]!.at).toBeGreaterThanOrEqual(ticksIn(rules.mine_arming_s));
      expect(recording.events("hit")).toHaveLength(2);
    },
  ],
  comet: [
    "falls on a distant enemy after a delay, and slows those around it",
    async (stage, { duration_s }) => {
      const recording = await stage(row(300, 2));
      expect(recording.shots(ShotForm.Meteor)[0]).toMatchObject({ x: about(300), y: about(0) });
      expect(recording.events("hit").map(({ at }) => at + 1)).toEqual([ticksIn(duration_s), ticksIn(duration_s)]);
      expect(recording.flagged(EnemyFlag.Slowed)).toBeGreaterThan(0);
    },
  ],
  sentry: [
    "leaves a turret that keeps firing when the ship has gone",
    async (stage) => {
      const recording = await stage(row(-150, 1), { stick: RIGHT });
      expect(xsOf(recording.shots(ShotForm.Turret))).toHaveLength(1);
      expect(recording.events("hit").filter(({ at }) => at > 100).length).toBeGreaterThan(1);
    },
  ],
  scatter: [
    "fires a fan of embers, which come to rest",
    async (stage, { count, range_px }) => {
      const { views } = await stage(row(100, 1), { ticks: 45 });
      expect(new Set(spritesOn(Layer.Shot, views[0]!).map(({ angle }) => angle)).size).toBe(count);
      const resting = spritesOn(Layer.Shot, views.at(-1)!);
      expect(resting.length).toBeGreaterThan(0);
      for (const { x, y, prevX } of resting) expect([x, distance({ x, y }) < 1.2 * range_px]).toEqual([prevX, true]);
    },
  ],
  tether: [
    "shocks what is between its pylon and the ship, and drags the pylon once the line is taut",
    async (stage, { range_px }) => {
      const recording = await stage(
        [
          [-80, 0],
          [-80, 60],
        ],
        { stick: RIGHT },
      );
      const pylon = recording.firstShot();
      expect(Math.min(...pylon.map(({ x }) => x))).toBeLessThan(-100);
      expect(pylon.at(-1)!.x).toBeGreaterThan(100);
      expect(pylon.at(-1)!.length).toEqual(about(range_px));
      expect(recording.events("hit").length).toBeGreaterThan(1);
      expect(recording.events("hit").filter(({ y }) => y > 30)).toEqual([]);
    },
  ],
  rift: [
    "lies across its target, and harms those beside it but none behind it",
    async (stage) => {
      const hits = (
        await stage([
          [150, 0],
          [150, 100],
          [150, -100],
          [220, 0],
        ])
      ).events("hit");
      expect(xsOf(hits)).toEqual([150]);
      expect(new Set(hits.map(({ y }) => toTens(y)))).toEqual(new Set([-100, 0, 100]));
    },
  ],
  carom: [
    "flies through its target, and rebounds to and fro around the ship",
    async (stage, { range_px }) => {
      const recording = await stage(row(100, 1));
      const path = recording.firstShot();
      expect(Math.max(...path.map((at) => distance(at)))).toBeLessThan(range_px + 10);
      expect(
        path.filter(({ angle }, tick) => Math.abs(angle - path[Math.max(tick - 1, 0)]!.angle) > 1).length,
      ).toBeGreaterThan(1);
      expect(recording.events("hit").length).toBeGreaterThan(0);
    },
  ],
};

test.each(bible.weapons)(
  "$id hurts a crowd around the ship, and is credited",
  async ({ id, cooldown_s, duration_s }) => {
    const run = await emptySpace(lab);
    place(run, "dummy", [...row(30, 8), ...row(-240, 8), [0, 40], [0, -40]]);
    run.dev.grant(`weapon:${id}`);
    run.step([], ticksIn(2 * cooldown_s + duration_s));
    expect(run.summary().damageByWeapon[id]).toBeGreaterThan(0);
  },
);

test.each(Object.entries(BEHAVIOURS).map(([id, [does, check]]) => ({ id, does, check })))(
  "$id $does",
  ({ id, check }) => {
    const weapon = byId(bible.weapons, id);
    return check(async (dummies, { ticks = ticksIn(weapon.cooldown_s) - 2, stick } = {}) => {
      const run = await emptySpace(lab);
      place(run, "dummy", dummies);
      run.dev.grant(`weapon:${id}`);
      return new Recording(run, ticks, stick ? [stick] : []);
    }, weapon);
  },
);

test("a weapon is credited with the hit points that it took, and no more", async () => {
  const run = await emptySpace(lab);
  place(run, "dummy", [[100, 0]], 25);
  run.dev.grant("weapon:tap-fire");
  run.step([], 120);
  expect(run.summary()).toMatchObject({ damageByWeapon: { "tap-fire": 25 }, secondsHeldByWeapon: { "tap-fire": 2 } });
});

test.each<[string, number]>([
  ["nearest", 60],
  ["strongest", -200],
  ["crowd", -100],
  ["forward", 0],
])("the aim %s finds its own target", async (aim, x) => {
  const run = await emptySpace(lab);
  place(
    run,
    "dummy",
    [
      [60, 0],
      [0, -200],
      [-100, 200],
      [-100, 226],
      [-100, 252],
      [-100, 278],
    ],
    100,
  );
  place(run, "dummy", [[-200, 0]], 1000);
  run.dev.grant(`aim:${aim}`);
  run.dev.grant("weapon:tap-fire");
  expect(xsOf(new Recording(run, 1).events("hit"))).toEqual([x]);
});
