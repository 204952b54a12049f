import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { EnemyFlag, Layer, loadCore } from "../../../host/index.ts";
import { quietRun } from "../support.ts";

const core = await loadCore();

test("the frame has each body's radius, flags and health, also after a death", async () => {
  const run = await quietRun(core);
  const { id, radius_px: radius } = bible.enemies[0]!;
  run.dev.spawn(id, { x: 60, y: 0, hp: 1 });
  run.dev.spawn(id, { x: 0, y: 200, hp: 1000, elite: true });
  run.dev.spawn(id, { x: -900, y: 0 });
  while (run.kills === 0 || (run.summary().damageByWeapon.blaster ?? 0) < 20) run.step();
  const frame = run.frame();
  const bodies = (layer: Layer) =>
    [...frame.layer.keys()]
      .filter((at) => frame.layer[at] === layer)
      .map((at) => ({
        x: frame.x[at]!,
        radius: frame.radius[at]!,
        flags: frame.flags[at]!,
        health: frame.health[at]!,
      }));
  const [far, elite] = bodies(Layer.Enemy).sort((a, b) => a.x - b.x);
  expect(far).toMatchObject({ radius, health: 1, flags: 0 });
  expect(Math.abs(elite!.radius - radius * bible.rules.elite_size)).toBeLessThan(1);
  expect([elite!.flags & EnemyFlag.Elite, elite!.health > 0.9, elite!.health < 1]).toEqual([
    EnemyFlag.Elite,
    true,
    true,
  ]);
  expect(bodies(Layer.Pilot)).toMatchObject([{ radius: bible.rules.pilot_radius_px, health: 1 }]);
});

test("in a run of release 1, enemies have their sizes and show as unhurt", async () => {
  const run = await core.restore(readFileSync("tests/fixtures/released/1/snapshot.bin"));
  const { layer, kind, radius, health } = run.frame();
  const enemies = [...layer.keys()].filter((at) => layer[at] === Layer.Enemy);
  expect(enemies.length).toBeGreaterThan(0);
  for (const at of enemies) expect(run.bible.enemies[kind[at]!]).toMatchObject({ radius_px: radius[at] });
  expect(new Set(enemies.map((at) => health[at]))).toEqual(new Set([1]));
});
