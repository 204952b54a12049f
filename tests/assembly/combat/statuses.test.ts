import { describe, expect, test } from "vitest";
import { EnemyFlag } from "../../../assembly/abi.ts";
import type { Run } from "../../../host/index.ts";
import { bible, byId, rules, ticksIn, type Weapon } from "../support/content.ts";
import { emptySpace, grant, lattice, loadLab, place, prick, TAP_DAMAGE, TOUGH } from "../support/lab.ts";
import { about, Recording, look, stepPx, TREMBLE_PX } from "../support/watch.ts";

const WORDS: Weapon["on_hit"] = ["burn", "slow", "stun", "expose", "knock"];

/** Has a blaster for each word, whose bolts do that. */
const lab = await loadLab(({ weapons }) => {
  const tap = byId(weapons, "tap-fire");
  const bolt = { emitter: "aimed", motion: "straight", speed_px_per_s: 600, duration_s: 1, cooldown_s: 60 } as const;
  weapons.push(...WORDS.map((word) => ({ ...tap, ...bolt, id: word, on_hit: [word] })));
});

/** An enemy that has just been hit once. */
async function struck(word: string, enemy: string): Promise<Run> {
  const run = await emptySpace(lab);
  run.dev.setInvulnerable(true);
  place(run, enemy, [[390, 0]], TOUGH);
  run.dev.grant(`weapon:${word}`);
  while (!run.summary().damageByWeapon[word] && run.tick < 120) run.step();
  return run;
}

const drifterStepPx = byId(bible.enemies, "drifter").speed_px_per_s / 60;
const boss = bible.enemies.find((enemy) => enemy.boss)!.id;

describe("a hit that", () => {
  test("burns goes on hurting, to its weapon's credit, and then stops", async () => {
    const run = await struck("burn", "dummy");
    run.step([], ticksIn(rules.burn_s) + 8);
    const dealt = run.summary().damageByWeapon.burn!;
    expect(dealt).toBeGreaterThan(TAP_DAMAGE * (1 + rules.burn_times / 2));
    expect(dealt).toBeLessThanOrEqual(TAP_DAMAGE * (1 + rules.burn_times) + 0.01);
    expect(new Recording(run, 30).flagged(EnemyFlag.Burning)).toBe(0);
  });

  test("slows does so for a time", async () => {
    const steps = new Recording(await struck("slow", "drifter"), ticksIn(rules.slow_s) + 20).enemies().map(stepPx);
    expect(Math.abs(steps[10]! - drifterStepPx * rules.slow_times)).toBeLessThan(TREMBLE_PX);
    expect(steps.at(-1)).toBeGreaterThan(drifterStepPx - TREMBLE_PX);
  });

  test("stuns holds an enemy still for a time", async () => {
    const steps = new Recording(await struck("stun", "drifter"), ticksIn(rules.stun_s) + 20).enemies().map(stepPx);
    expect(Math.max(...steps.slice(0, ticksIn(rules.stun_s) - 8))).toBeLessThan(TREMBLE_PX);
    expect(steps.at(-1)).toBeGreaterThan(drifterStepPx - TREMBLE_PX);
  });

  test("exposes makes the next hits harder", async () => {
    const run = await struck("expose", "dummy");
    run.dev.grant("weapon:tap-fire");
    expect(new Recording(run, 1).events("hit")[0]!.value).toBeCloseTo(TAP_DAMAGE * rules.expose_times, 3);
  });

  test("knocks throws an enemy away from the shot", async () => {
    const run = await struck("knock", "dummy");
    run.step();
    expect(look(run).enemies[0]!.x).toEqual(about(390 + rules.knock_px));
  });

  test("stuns leaves a boss unmoved", async () => {
    expect(new Recording(await struck("stun", boss), 5).flagged(EnemyFlag.Stunned)).toBe(0);
  });
});

describe("the transformative mod", () => {
  test("stasis-web slows enemies inside its radius, and no others", async () => {
    const run = await emptySpace(lab);
    run.dev.grant("stasis-web");
    const radiusPx = run.pilot(0).stats["stasis-web"]!;
    place(run, "dummy", [
      [radiusPx - 5, 0],
      [-radiusPx - 5, 0],
    ]);
    run.step([], 20);
    expect(look(run).enemies.filter(({ flags }) => flags & EnemyFlag.Slowed)).toMatchObject([
      { x: about(radiusPx - 5) },
    ]);
  });

  test("volatile makes some kills explode, and the blasts set off no others", async () => {
    const blasts = async (...cards: string[]): Promise<number> => {
      const run = await emptySpace(lab);
      place(run, "dummy", lattice(4), TAP_DAMAGE);
      grant(run, "weapon:tap-fire", ...cards);
      const recording = new Recording(run, ticksIn(15));
      expect(new Set(recording.events("burst").map(({ at }) => at)).size).toBe(recording.events("burst").length);
      return recording.events("burst").length;
    };
    expect(await blasts()).toBe(0);
    expect(await blasts("volatile", "volatile")).toBeGreaterThan(0);
  });

  test("retaliate answers a hit on the ship with a blast around it", async () => {
    const run = await emptySpace(lab);
    run.dev.grant("retaliate");
    place(
      run,
      "dummy",
      [
        [rules.retaliate_px - 5, 0],
        [rules.retaliate_px + 40, 0],
      ],
      run.pilot(0).stats.retaliate,
    );
    run.step([], 30);
    expect(run.enemyCount).toBe(2);
    prick(run);
    expect(look(run).enemies).toMatchObject([{ x: about(rules.retaliate_px + 40) }]);
  });

  test.each([
    ["dummy", 1],
    [boss, 0],
  ])("executioner, on a badly hurt %s, makes %i kills", async (enemy, kills) => {
    const run = await emptySpace(lab);
    place(run, enemy, [[300, 0]], TAP_DAMAGE + 0.1);
    grant(run, "executioner", "weapon:tap-fire");
    run.step();
    expect(run.kills).toBe(kills);
  });
});

test("a ship takes the worst of what touches it, and is then safe for a moment", async () => {
  const run = await emptySpace(lab);
  run.dev.spawn("mite", { x: 15 });
  place(run, "drifter", [[-15, 0]]);
  const worst = Math.max(...["mite", "drifter"].map((id) => byId(bible.enemies, id).touch_damage));
  const [first, second] = new Recording(run, 2 * ticksIn(rules.hurt_grace_s)).events("pilotHurt");
  expect(first).toMatchObject({ at: 0, value: worst });
  expect(second!.at).toBeGreaterThanOrEqual(ticksIn(rules.hurt_grace_s));
});
