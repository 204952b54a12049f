// The emitters, motions and effects that need a scene of their own, each on a weapon that has little else.
import { describe, expect, test } from "vitest";
import { Layer } from "../../../assembly/abi.ts";
import type { Run } from "../../../host/index.ts";
import { bible, byId, rules, sum } from "../support/content.ts";
import { emptySpace, grant, loadLab, place, TOUGH } from "../support/lab.ts";
import { about, distance, LEFT, look, Recording, RIGHT, spritesOn } from "../support/watch.ts";

const [RANGE_PX, DAMAGE] = [200, 10];

const SAMPLES = {
  line: { emitter: "line", form: "pulse", count: 4 },
  broadside: { emitter: "broadside", motion: "straight", count: 2 },
  brake: { motion: "brake" },
  swell: { motion: "swell" },
  swing: { emitter: "rear", motion: "swing" },
  track: { motion: "track", form: "beam" },
  spin: { emitter: "across", motion: "spin", form: "beam" },
  slide: { emitter: "across", motion: "slide", form: "beam" },
  rebound: { motion: "rebound", on_hit: ["explode"] },
  coil: { emitter: "ship", form: "coil", pierce: 1, blast_px: 120 },
  rend: { emitter: "target", form: "bolt", on_hit: ["rend"] },
  exploit: { emitter: "target", form: "bolt", on_hit: ["exploit", "slow"], cooldown_s: 0.5 },
  rupture: { emitter: "target", form: "bolt", on_hit: ["rupture"] },
  parry: { emitter: "ship", form: "field", radius_px: 80, range_px: 900, duration_s: 20, on_hit: ["parry"] },
  gather: { motion: "straight", on_hit: ["gather"] },
};

const lab = await loadLab(({ weapons }) => {
  const plain = {
    ...byId(weapons, "tap-fire"),
    ...{ emitter: "aimed", form: "disc", damage: DAMAGE, radius_px: 10, range_px: RANGE_PX },
    ...{ cooldown_s: 60, duration_s: 4, speed_px_per_s: 300 },
  };
  (weapons as object[]).push(...Object.entries(SAMPLES).map(([id, parts]) => ({ ...plain, id, ...parts })));
});

async function armed(id: string, dummies: [number, number][] = [[100, 0]], hp = TOUGH): Promise<Run> {
  const run = await emptySpace(lab);
  place(run, "dummy", dummies, hp);
  grant(run, `weapon:${id}`);
  return run;
}

describe("the emitter", () => {
  test("line marches through its target to the end of its range", async () => {
    const bursts = new Recording(await armed("line"), 30).events("burst");
    expect(bursts).toMatchObject([25, 75, 125, 175].map((x) => ({ x: about(x), y: about(0) })));
    expect(new Set(bursts.map(({ at }) => at)).size).toBe(4);
  });

  test("broadside fires to both sides of the ship's heading, wherever the enemy is", async () => {
    const shots = new Recording(await armed("broadside"), 1, [RIGHT]).shots();
    expect(shots.map(({ angle }) => angle)).toEqual(
      [-Math.PI / 2, Math.PI / 2].map((angle) => expect.closeTo(angle, 2)),
    );
  });
});

describe("the motion", () => {
  test("brake comes to rest", async () => {
    const path = new Recording(await armed("brake"), 90).firstShot();
    expect(path[40]!.x).toBeGreaterThan(50);
    expect(path[89]!.x).toBe(path[40]!.x);
  });

  test("swell grows to three times its size, and no more", async () => {
    const path = new Recording(await armed("swell"), 120).firstShot();
    expect([29, 59, 119].map((tick) => path[tick]!.radius)).toEqual([20, 30, 30].map((px) => expect.closeTo(px, 2)));
  });

  test("swing stays on a line to the ship, and whips on past the place where the ship turns", async () => {
    const run = await armed("swing");
    const weight = new Recording(run, 60, [RIGHT]).firstShot().at(-1)!;
    const turn = run.pilot(0);
    expect(weight.length).toEqual(about(distance(weight, turn)));
    const path = new Recording(run, 150, [LEFT]).shots().map(({ x }) => x);
    expect(Math.max(...path)).toBeGreaterThan(turn.x);
    expect(path.at(-1)).toBeLessThan(0);
  });

  test("track turns to the next enemy when its first is gone", async () => {
    const run = await armed("track", [
      [100, 0],
      [0, 150],
    ]);
    run.step([], 10);
    run.dev.blast({ x: 100, radius: 1 });
    expect(new Recording(run, 40).firstShot().at(-1)).toMatchObject({
      x: 0,
      y: 0,
      angle: expect.closeTo(Math.PI / 2, 1),
    });
  });

  test("spin turns about its target", async () => {
    const path = new Recording(await armed("spin"), 130).firstShot();
    for (const end of path) expect(distance(end, { x: 100, y: 0 })).toEqual(about(RANGE_PX / 2));
    expect(new Set(path.map(({ x, y }) => `${x > 100} ${y > 0}`)).size).toBe(4);
  });

  test("slide carries a beam away from the ship", async () => {
    const hits = new Recording(
      await armed("slide", [
        [100, 0],
        [250, 60],
        [-150, 0],
      ]),
      120,
    ).events("hit");
    expect([hits[0]!.x, hits.at(-1)!.x]).toEqual([about(100), about(250)]);
    expect(hits.filter(({ x }) => x < 0)).toEqual([]);
  });

  test("rebound leaves its aftermath at each turn", async () => {
    const bursts = new Recording(await armed("rebound"), 200).events("burst");
    expect(bursts.length).toBeGreaterThan(1);
    for (const burst of bursts) expect(distance(burst) - 2).toEqual(about(RANGE_PX));
  });

  test("boomerang spends a longer life on another throw, and so hits more", async () => {
    const { id, cooldown_s } = bible.weapons.find(({ motion }) => motion === "boomerang")!;
    const duration = bible.upgrades.find(({ stat }) => stat === "duration")!.id;
    const flights = [];
    for (const cards of [[], [duration, duration, duration]]) {
      const run = await armed(id, [
        [100, 0],
        [200, 0],
        [280, 0],
        [-120, 0],
      ]);
      grant(run, ...cards);
      const seen = new Recording(run, Math.round(cooldown_s * 60 * 6));
      flights.push({ reach: Math.max(...seen.shots().map(({ x }) => x)), hits: seen.events("hit").length });
    }
    expect(flights[1]!.reach).toEqual(about(flights[0]!.reach));
    expect(flights[1]!.hits).toBeGreaterThan(flights[0]!.hits);
  });
});

test("a coil casts a chain at every reload", async () => {
  const arcs = new Recording(
    await armed("coil", [
      [100, 0],
      [200, 0],
      [300, 0],
    ]),
    60,
  ).events("arc");
  const casts = Math.ceil(1 / rules.turret_reload_s);
  expect(arcs.map(({ toX }) => toX)).toEqual(Array.from({ length: casts }, () => [about(100), about(200)]).flat());
});

describe("the effect", () => {
  test.each([
    [false, DAMAGE],
    [true, DAMAGE * rules.rend_times],
  ])("rend, against an enemy with elite %s, deals %d", async (elite, damage) => {
    const run = await armed("rend", []);
    run.dev.spawn("dummy", { x: 100, y: 0, elite });
    expect(new Recording(run, 20).events("hit")).toMatchObject([{ value: damage }]);
  });

  test("exploit gains nothing from the status that its own hit gives, but the next hit does", async () => {
    const hits = new Recording(await armed("exploit"), 40).events("hit");
    expect(hits).toMatchObject([{ value: DAMAGE }, { value: DAMAGE * rules.exploit_times }]);
  });

  test("rupture blasts the neighbours of a kill, whose deaths set off nothing", async () => {
    const step = rules.rupture_px;
    const run = await armed(
      "rupture",
      [
        [100, 0],
        [100 + step, 0],
        [100 + 2 * step, 0],
      ],
      1,
    );
    expect(new Recording(run, 20).events("burst")).toMatchObject([{ x: about(100), value: step }]);
    expect(run.kills).toBe(2);
  });

  test("parry stops the bullets that would have hit the ship", async () => {
    const harm = async (weapon: string): Promise<number> => {
      const run = await armed(weapon, []);
      run.dev.spawn("gunner", { x: 280, y: 0, hp: TOUGH });
      return sum(new Recording(run, 480).events("pilotHurt").map(({ value }) => value));
    };
    expect([await harm("parry"), Math.sign(await harm("dud"))]).toEqual([0, 1]);
  });

  test("gather fetches the gems on its way, and leaves the others", async () => {
    const run = await armed("gather");
    run.dev.drop("gem", { x: 400, y: 0 });
    run.dev.drop("gem", { x: 400, y: 150 });
    expect(new Recording(run, 180).events("collect")).toHaveLength(1);
    expect(spritesOn(Layer.Pickup, look(run))).toMatchObject([{ y: about(150) }]);
  });
});
