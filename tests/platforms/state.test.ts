// A snapshot holds all of the state, and nothing else decides what happens next.
import { expect, test } from "vitest";
import { CommandType, Status, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Instance } from "../../host/wasm/instance.ts";
import { shippedPins } from "../../host/node/shipped-pins.ts";
import { overallVerdict } from "../../host/pins/judge.ts";
import { verifyPins } from "../../host/pins/verify.ts";
import * as raw from "./raw-core.ts";
import { flyTick, fullChecksum, instanceOf, pinNamed, playWatching, restore, snapshotOf } from "./raw-core.ts";

const ROLLBACK_TICKS = 7;
const BUSY_PINS = ["bestiary", "arsenal-1", "arsenal-2", "map-belt"];

/** A crowded run with a full build, and levels to pick: some way into a pin. */
async function busyRun(pin: string): Promise<Uint8Array> {
  const core = await instanceOf("simd");
  let snapshot = new Uint8Array() as Uint8Array;
  playWatching(core, pinNamed(pin), (tick) => {
    if (tick !== 11 * TICKS_PER_SECOND) return;
    raw.command(core, CommandType.SetNoXp, { flag: 0 });
    raw.command(core, CommandType.GrantXp, { value: 100 });
    snapshot = snapshotOf(core);
  });
  return snapshot;
}

function sumsOf(core: Instance, ticks: number): string[] {
  return Array.from({ length: ticks }, () => (flyTick(core), fullChecksum(core)));
}

test.each(BUSY_PINS)("moving to the other build's instance on every tick changes nothing: %s", async (pin) => {
  let [active, idle] = [await instanceOf("simd"), await instanceOf("scalar")];
  const beginning = await busyRun(pin);
  restore(active, beginning);
  const expected = sumsOf(active, 300);
  restore(active, beginning);
  for (const sum of expected) {
    expect(restore(idle, snapshotOf(active))).toBe(0);
    [active, idle] = [idle, active];
    expect(sumsOf(active, 1)).toEqual([sum]);
  }
});

test.each(BUSY_PINS)("rolling back and replaying on every tick changes nothing: %s", async (pin) => {
  const core = await instanceOf("simd");
  const beginning = await busyRun(pin);
  restore(core, beginning);
  const expected = sumsOf(core, 200);
  restore(core, beginning);
  for (let tick = 0; tick + ROLLBACK_TICKS <= expected.length; tick++) {
    const saved = snapshotOf(core);
    expect(sumsOf(core, ROLLBACK_TICKS)).toEqual(expected.slice(tick, tick + ROLLBACK_TICKS));
    expect(restore(core, saved)).toBe(0);
    flyTick(core);
  }
});

test("a whole run has the same sums each second on both builds, and through a fresh instance each minute", async () => {
  const pin = pinNamed("story");
  const sums = async (build: raw.BuildName): Promise<string[]> => {
    const core = await instanceOf(build);
    const found: string[] = [];
    playWatching(core, pin, (tick) => void (tick % TICKS_PER_SECOND === 0 && found.push(fullChecksum(core))));
    return found;
  };
  const expected = await sums("simd");
  expect(await sums("scalar")).toEqual(expected);

  // The pin is the autopilot's own run, so from its start the autopilot alone must make the same one.
  let core = await instanceOf("simd");
  const firstCheckpoint = pin.steps.findIndex((step) => typeof step !== "string");
  playWatching(core, { ...pin, steps: pin.steps.slice(0, firstCheckpoint) });
  const found: string[] = [];
  for (let tick = 1; flyTick(core); tick++) {
    if (tick % TICKS_PER_SECOND === 0) found.push(fullChecksum(core));
    if (tick % (60 * TICKS_PER_SECOND) !== 0) continue;
    const snapshot = snapshotOf(core);
    core = await instanceOf("simd");
    restore(core, snapshot);
  }
  expect(found).toEqual(expected);
  expect(raw.runInfo(core).status).toBe(Status.Won);
});

test("the debug build, with its asserts and checked columns, agrees with every pin", async () => {
  const results = await verifyPins(shippedPins(), [{ build: "debug", compile: () => raw.moduleOf("debug") }]);
  expect(results.filter(({ cause }) => cause)).toEqual([]);
  expect(overallVerdict(results)).toBe("pass");
});
