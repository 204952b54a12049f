// Every shipped ship's rule does what its sentence says.
import { beforeAll, describe, expect, it } from "vitest";
import { EnemyFlag, Layer, ShotForm } from "../../../assembly/abi.ts";
import type { Core, Run } from "../../../host/index.ts";
import { bible, byId, idsOf, ticksIn } from "../support/content.ts";
import { loadLab, TAP_DAMAGE, TAP_TICKS, THORN_DAMAGE } from "../support/lab.ts";
import { look, Recording, RIGHT, spritesOn } from "../support/watch.ts";
import { circling, dropGems, expectAbout, FAR, Fight, fight, harmOfThorn, NEAR, numbersIn, ring } from "./support.ts";
import { type Scene, shownBible, straight } from "./support.ts";

let core: Core;
beforeAll(async () => {
  // Only the rule is left to tell the ships apart.
  core = await loadLab(({ ships }) =>
    ships.forEach((ship) => Object.assign(ship, { starter: "tap-cold", bonuses: [] })),
  );
});

type Fly = (scene?: Scene) => Promise<Fight>;
const haste = (fought: Fight): number => fought.rate("tap-cold") * TAP_TICKS;
const power = (fought: Fight): number => fought.damage("tap-cold") / TAP_DAMAGE;
const chargeOf = (run: Run): number => spritesOn(Layer.Pilot, look(run))[0]!.length;
const lane = (y: number): [number, number][] => Array.from({ length: 30 }, (_, post) => [60 + 30 * post, y]);

const CHECKS: Record<string, (fly: Fly, said: number[]) => Promise<void>> = {
  async kestrel(fly, [more, most, forS]) {
    const fed = { prepare: (run: Run) => dropGems(run, most! + 3), warmTicks: 0, ticks: ticksIn(forS!) - 20 };
    expectAbout(haste(await fly(fed)), 1 + most! * more!);
    expectAbout(haste(await fly({ ...fed, warmTicks: ticksIn(forS!) })), 1);
  },
  async ember(fly, [more, most]) {
    expectAbout(haste(await fly()), 1);
    expectAbout(haste(await fly({ posts: ring(4, 100) })), 1 + 4 * more!);
    expectAbout(haste(await fly({ posts: ring(most! + 4, 100) })), 1 + most! * more!);
  },
  async glacier(fly, [forS]) {
    const { run } = await fly({ posts: [[100, 32]], warmTicks: 0, ticks: 30 });
    expect(spritesOn(Layer.Shot, look(run))).toEqual([]);
    const recording = new Recording(run, ticksIn(forS!) + 30, [RIGHT]);
    expect(recording.flagged(EnemyFlag.Slowed)).toBeGreaterThan(0);
    expectAbout(recording.firstShot().length, ticksIn(forS!));
    const wall = spritesOn(Layer.Shot, look(run)).filter(({ form }) => form === ShotForm.Field);
    const gaps = wall.slice(1).map(({ x }, piece) => x - wall[piece]!.x);
    expect(Math.max(...gaps)).toBeLessThan(2 * wall[0]!.radius);
  },
  async wasp(fly, [more]) {
    const grazing = await fly({ stick: straight, posts: lane(45) });
    expectAbout(grazing.damage("tesla"), byId(bible.weapons, "tesla").damage * (1 + more!));
    expect((await fly({ stick: straight, posts: lane(120) })).events("shipRule")).toEqual([]);
    expect((await fly({ posts: ring(6, 45) })).events("shipRule")).toEqual([]);
  },
  async obsidian(fly, [afterS, more, less]) {
    const dugIn = await fly();
    expectAbout(power(dugIn), 1 + more!);
    expectAbout(harmOfThorn(dugIn.run), THORN_DAMAGE * (1 - less!));
    const moving = await fly({ stick: straight });
    expectAbout(power(moving), 1);
    moving.run.step([], ticksIn(afterS!) / 2);
    expectAbout(chargeOf(moving.run), 0.5);
  },
  async aurochs(fly, [afterS, faster, less]) {
    const ticks = 100;
    const ahead = (run: Run): void => run.dev.spawn("thorn", { x: 450, y: 0 });
    const ramming = await fly({ stick: straight, warmTicks: ticksIn(afterS!) + 5, ticks, prepare: ahead });
    expectAbout(ramming.flownPx, ((bible.rules.pilot_speed_px_per_s * ticks) / 60) * (1 + faster!));
    expect(ramming.events("hit", null).length).toBeGreaterThan(0);
    const { x, y } = ramming.run.pilot(0);
    ramming.run.dev.spawn("thorn", { x: x + 170, y, count: 40 });
    expectAbout(new Fight(ramming.run, 60, straight).events("pilotHurt")[0]!.value, THORN_DAMAGE * (1 - less!));
    expect((await fly({ stick: circling })).events("burst")).toEqual([]);
  },
  async moth(fly, [, more, shield, everyS, most]) {
    const alone = await fly({ posts: FAR });
    expectAbout(power(alone), 1 + more!);
    const before = alone.run.pilot(0).shield;
    alone.run.step([], ticksIn(everyS!));
    expect(alone.run.pilot(0).shield).toBe(before + shield!);
    alone.run.step([], ticksIn(everyS!) * most!);
    expect(alone.run.pilot(0).shield).toBe(most);
    const crowded = await fly({ posts: NEAR });
    expect([power(crowded), crowded.run.pilot(0).shield]).toEqual([1, 0]);
  },
  async dervish(fly, [, more, larger]) {
    const turning = await fly({ stick: circling, cards: ["weapon:nova"], posts: [...FAR, [0, 50]] });
    expectAbout(haste(turning), 1 + more!);
    expectAbout(turning.events("burst").at(-1)!.value, byId(bible.weapons, "nova").radius_px * (1 + larger!));
    expectAbout(haste(await fly({ stick: straight })), 1);
  },
};

describe("the shipped ships", () => {
  it("number eight, and each is tried here", () => {
    expect(Object.keys(CHECKS)).toEqual(idsOf(bible.ships));
    expect(bible.ships).toHaveLength(8);
  });

  it.each(Object.entries(CHECKS))("%s follows its rule", (ship, check) =>
    check((scene) => fight(core, { ...scene, setup: { ship } }), numbersIn(byId(shownBible.ships, ship).rule!)),
  );
});
