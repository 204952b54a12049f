import { expect, test } from "vitest";
import { loadCore, type ErrorCode } from "../../../host/index.ts";
import { editedBible, eventfulRun, expectRefusal, fly, levelUp, pickFirst } from "../support.ts";

const core = await loadCore();
const bytes = (await eventfulRun(core)).snapshot();

const withByte = (at: number, value: number): Uint8Array => bytes.map((byte, index) => (index === at ? value : byte));

test("a run restored into the other build with an offer open goes on alike, and its replay is whole", async () => {
  const original = await eventfulRun(core);
  levelUp(original);
  const restored = await (await loadCore({ build: "scalar" })).restore(original.snapshot());
  expect([restored.offer(), restored.pilot(0), restored.setup]).toEqual([
    original.offer(),
    original.pilot(0),
    original.setup,
  ]);
  for (const run of [original, restored]) {
    pickFirst(run);
    fly(run, 100);
  }
  expect([restored.replay(), restored.summary(), restored.telemetry()]).toEqual([
    original.replay(),
    original.summary(),
    original.telemetry(),
  ]);
  expect((await core.playReplay(restored.replay())).mismatches).toEqual([]);
});

test("a snapshot carries changed content with it", async () => {
  const bible = editedBible(({ weapons }) => weapons.push({ ...weapons[0]!, id: "pulsar" }));
  const run = await eventfulRun(await loadCore({ bible }));
  run.dev.grant("weapon:pulsar");
  expect((await core.restore(run.snapshot())).pilot(0)).toEqual(run.pilot(0));
});

test("a snapshot restores from the middle of a larger buffer", async () => {
  const padded = Buffer.concat([Buffer.alloc(3), bytes]).subarray(3);
  expect(Buffer.from((await core.restore(padded)).snapshot()).equals(bytes)).toBe(true);
});

test.each<[string, unknown, ErrorCode, string]>([
  ["empty", new Uint8Array(0), "BAD_SNAPSHOT", "length"],
  ["cut short", bytes.subarray(0, -1), "BAD_SNAPSHOT", "length"],
  ["something else", new Uint8Array(100), "BAD_SNAPSHOT", "not from run.snapshot()"],
  ["of a newer format", withByte(4, 3), "NEWER_VERSION", "version 3"],
  ["altered", withByte(100, bytes[100]! ^ 1), "BAD_SNAPSHOT", "hash"],
  ["not bytes", "SWRN", "BAD_SNAPSHOT", "Uint8Array"],
])("a snapshot that is %s is refused", (_what, given, code, cause) =>
  expectRefusal(() => core.restore(given as Uint8Array), code, cause),
);
