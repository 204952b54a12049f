// The horde is sorted in every second tick only. None of that may show.
import { describe, expect, test } from "vitest";
import { median } from "../../../host/bench/timing.ts";
import { loadCore, type Run } from "../../../host/index.ts";
import { editedBible } from "../../host/support.ts";
import { bible, byId } from "../support/content.ts";
import { emptySpace, loadLab, TOUGH } from "../support/lab.ts";
import { distance, look, RIGHT, type SeenEnemy } from "../support/watch.ts";

const core = await loadCore();
const lab = await loadLab();
const boss = bible.enemies.find((enemy) => enemy.boss)!.id;
const withBosses = await loadCore({
  bible: editedBible((copy) => byId(copy.modes, "swarm").stages[0]!.waves[0]!.mix.push({ enemy: boss, weight: 100 })),
});

const radiusOf = ({ kind }: SeenEnemy): number => bible.enemies[kind]!.radius_px;

/** A Swarm that has had time to get moving. */
async function movingSwarm(from = core): Promise<Run> {
  const run = await from.start({ seed: 3, mode: "swarm", enemies: 1500, sandbox: true });
  run.dev.setInvulnerable(true);
  run.dev.setNoXp(true);
  run.step([], 90);
  return run;
}

/** Around one of the enemies, and wide enough for a few, for more than the spare rows, or for most. */
function blastOf(run: Run, turn: number): { x: number; y: number; radius: number } {
  const { enemies } = look(run);
  const { x, y } = enemies.at(-1 - (turn % 3 === 0 ? 0 : (turn * 131) % enemies.length))!;
  return { x, y, radius: [45, 70, 60, 300, 900][turn % 5]! };
}

describe.each([
  ["few", core],
  ["hundreds of", withBosses],
])("with %s large bodies,", (_many, from) => {
  test("a blast kills just those that the frame shows it to touch, in either tick", async () => {
    const run = await movingSwarm(from);
    for (let turn = 0; turn < 60; turn++) {
      const blast = blastOf(run, turn);
      const touched = look(run).enemies.filter((enemy) => distance(enemy, blast) <= blast.radius + radiusOf(enemy));
      const { kills } = run;
      run.dev.blast(blast);
      run.step();
      while (run.offer()) run.skip();
      const killedByWeapon = run.drainEvents().events.filter(({ type, id }) => type === "hit" && id !== null).length;
      expect(run.kills - kills).toBeGreaterThanOrEqual(touched.length);
      expect(run.kills - kills).toBeLessThanOrEqual(touched.length + killedByWeapon);
      expect([run.enemyCount, look(run).enemies.length]).toEqual([1500, 1500]);
    }
  });

  test("a snapshot from any tick draws the same frame, and goes on in the same way", async () => {
    const run = await movingSwarm(from);
    for (let turn = 0; turn < 20; turn++) {
      const copy = await from.restore(run.snapshot());
      expect(look(copy).enemies).toEqual(look(run).enemies);
      const blast = blastOf(run, turn);
      for (const each of [run, copy]) each.dev.blast(blast);
      for (const each of [run, copy]) each.step([RIGHT], 3);
      expect(copy.fullChecksum()).toBe(run.fullChecksum());
    }
  });
});

test("an enemy covers the same ground in every tick", async () => {
  const run = await emptySpace(lab);
  run.dev.spawn("drifter", { x: 600, hp: TOUGH });
  run.step([], 2);
  const stepPx = byId(bible.enemies, "drifter").speed_px_per_s / 60;
  for (let tick = 0; tick < 20; tick++) {
    const { x } = look(run).enemies[0]!;
    run.step();
    expect(Math.abs(x - look(run).enemies[0]!.x - stepPx)).toBeLessThan(0.1);
  }
});

test("bosses make room for each other, so that a crowd of them gets no denser", async () => {
  const run = await emptySpace(lab);
  run.dev.setInvulnerable(true);
  run.dev.spawn(boss, { x: 300, count: 40, hp: TOUGH });
  run.step([], 600);
  const { enemies } = look(run);
  const nearestPx = enemies.map((own) => Math.min(...enemies.map((other) => distance(own, other) || Infinity)));
  expect(median(nearestPx)).toBeGreaterThan(radiusOf(enemies[0]!));
});
