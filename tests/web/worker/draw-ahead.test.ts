import { expect, it } from "vitest";
import { Layer, ShotForm } from "../../../assembly/abi.ts";
import { splitFrame } from "../../../host/run/frame.ts";
import { loadCore } from "../../../host/index.ts";
import { drawAhead } from "../../../web/worker/sources/online/draw-ahead.ts";
import { quietRun } from "../../host/support.ts";
import { readSprites } from "../../host/run/sprites.ts";

it("draws the local ship and its blades ahead, facing the stick, and nothing else", async () => {
  const run = await quietRun(await loadCore());
  run.addPilot();
  for (const seat of [0, 1]) run.dev.grant("weapon:orbit", seat);
  run.dev.spawn("drifter", { x: 400, hp: 1e6 });
  run.step([], 60);
  const frame = run.packedFrame();
  const before = readSprites(splitFrame(frame));
  drawAhead(frame, 1, { now: { x: 0, y: 30 }, before: { x: 0, y: 27 }, stick: { x: 0, y: 1 } });
  const after = readSprites(splitFrame(frame));

  const moved = after.filter((sprite, at) => sprite.y !== before[at]!.y);
  const kinds = moved.map(({ owner, layer, form }) => `${owner} ${layer === Layer.Pilot ? "ship" : ShotForm[form]}`);
  expect(new Set(kinds)).toEqual(new Set(["1 ship", "1 Blade"]));
  const { y } = run.pilot(1);
  expect(moved.find(({ layer }) => layer === Layer.Pilot)).toMatchObject({
    y: y + 30,
    prevY: y + 27,
    angle: Math.fround(Math.PI / 2),
  });
});
