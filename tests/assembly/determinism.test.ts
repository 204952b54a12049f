import { expect, test } from "vitest";
import { Status } from "../../assembly/abi.ts";
import { fullShop } from "../../host/content/full-shop.ts";
import { autoplay } from "../../host/run/autoplay.ts";
import { Instance } from "../../host/wasm/instance.ts";
import { compileChosenCore } from "../../host/wasm/module.ts";
import { loadCore, type Run } from "../../host/index.ts";
import { bible, NAMED_CARDS, ticksIn } from "./support/content.ts";
import { modeRow, start } from "./support/raw.ts";

const [simd, scalar] = [await loadCore({ build: "simd" }), await loadCore({ build: "scalar" })];
const QUERIES = ["frame", "info", "summary", "drainEvents", "offer", "actionState", "snapshot", "replay"] as const;
const sums = (run: Run): string => `${run.tick} ${run.checksum()} ${run.fullChecksum()}`;

test("a full autopilot run has the same checksums every second on both builds, across restores into the other", async () => {
  const setup = { seed: 11, ruleset: "reactions", shop: fullShop(bible), sandbox: true } as const;
  const steady = await simd.start(setup);
  let restored = await scalar.start(setup);
  for (const run of [steady, restored]) run.dev.setInvulnerable(true);
  for (let second = 1; steady.status === "running"; second++) {
    for (const run of [steady, restored]) autoplay(run, { untilTick: ticksIn(second) });
    expect(sums(restored)).toBe(sums(steady));
    // One minute in five is played on SIMD again, so that snapshots cross in both directions.
    if (second % 60 === 0) restored = await (second % 300 === 240 ? simd : scalar).restore(restored.snapshot());
  }
  expect([steady.status, steady.tick >= ticksIn(840)]).toEqual(["won", true]);
  expect(restored.summary()).toEqual(steady.summary());
});

test("a run that is asked every question plays as one that is asked none", async () => {
  const setup = { seed: 3, mode: "clip" };
  const [asked, unasked] = [await simd.start(setup), await simd.start(setup)];
  const ask = (): void => {
    const before = asked.fullChecksum();
    for (const query of QUERIES) asked[query]();
    asked.pilot(0);
    asked.rankUpgrades(NAMED_CARDS);
    expect(asked.fullChecksum()).toBe(before);
  };
  while (asked.status === "running" || asked.status === "levelup") {
    if (asked.status === "levelup" || asked.tick % 50 === 0) ask();
    const [card, stick] = [asked.offer() && asked.autopilotPick(), asked.autopilotInput(0)];
    for (const run of [asked, unasked]) {
      if (card) run.pick(card);
      else run.step([stick]);
    }
  }
  expect(sums(asked)).toBe(sums(unasked));
});

test("runs on one core are independent, and another seed plays differently", async () => {
  const runs = await Promise.all([1, 2, 1].map((seed) => simd.start({ seed })));
  for (let tick = 100; tick <= 1000; tick += 100) for (const run of runs) autoplay(run, { untilTick: tick });
  expect(runs.map((run) => run.checksum() === runs[0]!.checksum())).toEqual([true, false, true]);
});

test.each(["clip", "swarm"])(
  "memory does not grow once a run of %s has started, nor for the next one",
  async (mode) => {
    const core = await Instance.of(await compileChosenCore({}));
    const { call } = core;
    const setup = { mode: modeRow(mode), enemies: 2000 };
    start(core, setup);
    const { byteLength } = call.memory.buffer;
    for (let info = core.read("RunInfo", call.readRun()); info.tick < ticksIn(90) && info.status <= Status.Levelup;) {
      core.write("Command", core.address("COMMAND_PTR"), { serial: info.offerSerial });
      for (const act of [call.command, () => call.step(20), call.frame, call.drainEvents, call.snapshot]) act();
      info = core.read("RunInfo", call.readRun());
    }
    expect(core.read("RunInfo", call.readRun()).kills).toBeGreaterThan(0);
    start(core, setup);
    expect(call.memory.buffer.byteLength).toBe(byteLength);
  },
);
