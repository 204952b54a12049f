import { expect, it } from "vitest";
import { EnemyFlag } from "../../../assembly/abi.ts";
import { splitFrame } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import { copyGiants } from "../../../web/render/horde/giants.ts";
import { frameOf } from "./support.ts";

it("the giants' pass gets every elite and boss, and no one else", () => {
  const enemies = [{ x: 1 }, { x: 2, flags: EnemyFlag.Elite }, { x: 3, flags: EnemyFlag.Flash }, { x: 4, kind: 1 }];
  const into = new Uint8Array(enemies.length * LAYOUTS.FrameEnemy.size);
  const count = copyGiants(splitFrame(frameOf([], enemies).buffer), [false, true], into);
  expect(LAYOUTS.FrameEnemy.readAll(new DataView(into.buffer), 0, count).map(({ x }) => x)).toEqual([2, 4]);
});
