import { describe, expect, test } from "vitest";
import { Layer, MAX_RUN_TICKS, WarningForm } from "../../../assembly/abi.ts";
import { PARTS } from "../../../host/content/layout/parts.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Run, Setup } from "../../../host/index.ts";
import { expectRefusal, levelUp, pickFirst } from "../../host/support.ts";
import { QUIET_WAVE } from "../field/support.ts";
import { bible, byId, rules, ticksIn } from "../support/content.ts";
import { emptySpace, grant, loadLab, place, prick, THORN_DAMAGE } from "../support/lab.ts";
import { about, distance, Recording, look, spritesOn } from "../support/watch.ts";

type Stage = Bible["modes"][number]["stages"][number];

/** A run through stages that have nothing in them but what is given. */
async function playing(stages: Partial<Stage>[], setup: Partial<Setup> = {}): Promise<Run> {
  const core = await loadLab(({ modes }) => {
    const survival = byId(modes, "survival");
    const blank = {
      ...survival.stages[0]!,
      goal: 1000,
      boss: undefined,
      boss_from_map: false,
      reward_gold: 0,
      waves: [QUIET_WAVE],
      surges: [],
    };
    survival.stages = stages.map((stage, place) => ({ ...blank, id: `stage-${place}`, ...stage }));
  });
  const run = await emptySpace(core, setup);
  run.dev.setWaves(true);
  return run;
}

function kill(run: Run, enemy: string, elite = false): void {
  run.dev.spawn(enemy, { x: 300, elite });
  run.step();
  run.dev.blast({ x: 300, radius: 100 });
  run.step();
}

function flyToBeacon(run: Run): void {
  const [beacon] = spritesOn(Layer.Beacon, look(run));
  for (let ship = run.pilot(0); distance(ship, beacon) >= beacon!.radius; ship = run.pilot(0)) {
    const far = distance(ship, beacon);
    run.step([{ x: (beacon!.x - ship.x) / far, y: (beacon!.y - ship.y) / far }]);
  }
}

describe("an objective", () => {
  const DEEDS: Record<Stage["objective"], (run: Run) => void> = {
    survive: (run) => run.step([], 60),
    kill: (run) => kill(run, "dummy"),
    collect(run) {
      run.dev.drop("gem");
      run.step();
    },
    level(run) {
      levelUp(run);
      pickFirst(run);
      run.step();
    },
    travel: flyToBeacon,
    hold(run) {
      flyToBeacon(run);
      run.step([], 60);
    },
    react(run) {
      run.dev.resetUpgrades();
      run.dev.spawn("dummy", { x: 300, hp: 25 });
      run.step();
      grant(run, "weapon:tap-void", "weapon:tap-light");
      run.step();
    },
    hunt(run) {
      kill(run, "dummy");
      kill(run, "dummy", true);
    },
  };

  test.each(Object.entries(DEEDS))("to %s is counted, and wins the run at its goal", async (objective, deed) => {
    const run = await playing([{ objective: objective as Stage["objective"], goal: 2 }], { ruleset: "reactions" });
    deed(run);
    expect([run.status, run.info().objective]).toEqual(["running", { kind: objective, done: 1, goal: 2 }]);
    deed(run);
    expect(run.status).toBe("won");
  });

  test("calls the stage's boss, which must then be killed", async () => {
    const run = await playing([{ goal: 1, boss: "ram" }]);
    run.dev.setInvulnerable(true);
    run.step([], 200);
    expect([run.status, run.info().objective.kind, run.info().boss?.id]).toEqual(["running", "boss", "ram"]);
    run.dev.blast({ radius: 2000 });
    run.step();
    expect(run.status).toBe("won");
  });

  test("still calls its boss when the spawn queue is full at that moment", async () => {
    const run = await playing([{ goal: 1, boss: "ram" }]);
    run.dev.setInvulnerable(true);
    run.dev.spawn("dummy", { x: 700, count: rules.max_enemies });
    run.step();
    expect(() => {
      for (;;) run.dev.spawn("dummy", { x: 700 });
    }).toThrow();
    run.step([], 70);
    run.dev.blast({ radius: 2000 });
    run.step([], 150);
    expect(run.info().boss?.id).toBe("ram");
  });
});

test("between stages the build carries over, the field clears, the loot comes in and the hull is made whole", async () => {
  const run = await playing([
    { objective: "kill", goal: 2, reward_gold: 40 },
    { objective: "kill", goal: 3, ruleset: "reactions" },
  ]);
  run.dev.grant("damage");
  prick(run);
  place(run, "dummy", [[-300, 0]]);
  run.dev.drop("gold", { x: 500, worth: 2 });
  const { stats, maxHp } = run.pilot(0);
  kill(run, "dummy");
  run.step([], 120);
  expect(run.info()).toMatchObject({ stage: "stage-1", ruleset: "reactions", objective: { done: 0, goal: 3 } });
  expect([run.enemyCount, run.pilot(0)]).toMatchObject([0, { stats, hp: maxHp, gold: 42 }]);
});

describe("an ending", () => {
  test("by death on the tick of a level-up wins over the offer", async () => {
    const run = await playing([{ damage_times: 1000 }]);
    place(run, "thorn", [[0, 0]]);
    run.dev.grantXp(1000);
    expect([run.step([], 10), run.status, run.offer()]).toEqual([1, "lost", null]);
    expect(run.telemetry().map(({ event }) => event)).toEqual(["run_end"]);
    expect([run.step(), run.reroll(), run.skip()]).toEqual([0, [], 0]);
    await expectRefusal(() => run.addPilot(), "RUN_OVER");
  });

  test("by victory does so too", async () => {
    const run = await playing([{ goal: 1 }]);
    run.step([], 59 - run.tick);
    levelUp(run);
    expect([run.status, run.offer()]).toEqual(["won", null]);
  });

  test("comes after four hours at the latest", async () => {
    const run = await playing([{ objective: "kill" }]);
    run.step([], 2 * MAX_RUN_TICKS);
    expect([run.status, run.tick]).toEqual(["lost", ticksIn(4 * 3600)]);
  });
});

test("a stage scales the damage taken", async () => {
  const run = await playing([{ damage_times: 0.5 }]);
  prick(run);
  expect(run.pilot(0).maxHp - run.pilot(0).hp).toBe(THORN_DAMAGE / 2);
});

describe("a wave", () => {
  test("sends enemies at its rate, out of view, and rests at its limit", async () => {
    const run = await playing([{ waves: [{ ...QUIET_WAVE, spawns_per_s: 10, most_alive: 25 }] }]);
    run.step([], 123);
    expect(run.enemyCount).toBe(20);
    run.step([], 120);
    expect(run.enemyCount).toBe(25);
    for (const enemy of look(run).enemies) expect(distance(enemy)).toBeGreaterThan(rules.view_radius_px);
  });

  test("scales its enemies' hit points and speed, and the damage that they do", async () => {
    const run = await playing([{ waves: [{ ...QUIET_WAVE, hp_times: 3, speed_times: 2, damage_times: 0.5 }] }]);
    const { hp, speed_px_per_s } = byId(bible.enemies, "drifter");
    prick(run);
    place(run, "drifter", [[390, 0]]);
    run.step([], 60);
    expect(look(run).enemies[0]!.x).toEqual(about(390 - 2 * speed_px_per_s));
    expect(run.pilot(0).maxHp - run.pilot(0).hp).toBe(THORN_DAMAGE / 2);
    run.dev.grant("weapon:tap-fire");
    run.step([], 300);
    expect(run.summary().damageByWeapon["tap-fire"]).toBe(3 * hp);
  });

  test("takes over at its time", async () => {
    const run = await playing([{ waves: [QUIET_WAVE, { ...QUIET_WAVE, from_s: 2, spawns_per_s: 60 }] }]);
    run.step([], 120 - run.tick);
    expect([run.enemyCount, run.step([], 10), run.enemyCount]).toEqual([0, 10, 10]);
  });
});

test.each(PARTS.Formation)(
  "a surge in a %s arrives whole, out of view or after half a second's warning",
  async (formation) => {
    const surge = { at_s: 0.1, every_s: 0, formation, enemy: "dummy", count: 200, elite: false, hp_times: 1 };
    const recording = new Recording(await playing([{ surges: [surge] }]), 70);
    const arrival = recording.views.findIndex(({ enemies }) => enemies.length > 0);
    const marks = recording.views[arrival - ticksIn(0.5)]?.sprites.filter(
      ({ layer, form }) => layer === Layer.Warning && form === WarningForm.Arrival,
    );
    const isUnannounced = (enemy: { x: number; y: number }): boolean =>
      distance(enemy) < rules.view_radius_px && !marks?.some((mark) => distance(mark, enemy) <= mark.radius);
    expect(recording.events("surge")).toMatchObject([{ value: 200 }]);
    expect(recording.views[arrival]!.enemies).toHaveLength(200);
    expect(recording.views[arrival]!.enemies.filter(isUnannounced)).toEqual([]);
  },
);
