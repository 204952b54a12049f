// A trial through the bare ABI.
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { CardKind, Fault, TrialLeg } from "../../assembly/abi.ts";
import { Instance } from "../../host/wasm/instance.ts";
import { compileCore } from "../../host/wasm/module.ts";
import { command, fullChecksum, start } from "./support/raw.ts";

let module: WebAssembly.Module;
let subject: Uint8Array;

beforeAll(async () => {
  module = await compileCore(new URL("../../build/core-debug.wasm", import.meta.url));
  const run = await Instance.of(module);
  start(run);
  const at = run.call.readTrialSubject(0);
  subject = run.bytes(at, run.read("TrialSubject", at).bytes).slice();
});

function begin(range: Instance, bytes = subject, leg: number = TrialLeg.Crowd, withCard = 0, ticks = 0): number {
  range.write("TrialPlan", range.address("TRIAL_PTR"), { leg, withCard, ticks });
  return range.call.beginTrial(range.send(bytes, "subject"));
}

describe("the range", () => {
  it("flies to the same figures in any slices, and no further", async () => {
    const range = await Instance.of(module);
    begin(range, subject, TrialLeg.Boss);
    const whole = range.read("TrialInfo", range.call.flyTrial(1e6));
    expect(whole.ticksLeft).toBe(0);
    expect(whole.damagePerSecond).toBeGreaterThan(0);
    expect(range.read("TrialInfo", range.call.flyTrial(5))).toEqual(whole);
    begin(range, subject, TrialLeg.Boss);
    let info = range.read("TrialInfo", range.call.flyTrial(0));
    while (info.ticksLeft > 0) info = range.read("TrialInfo", range.call.flyTrial(37));
    expect(info).toEqual(whole);
  });

  it("flies as long as it is told, and then as a flight that found that length itself", async () => {
    const range = await Instance.of(module);
    const flown = (ticks: number) => {
      begin(range, subject, TrialLeg.Boss, 0, ticks);
      return range.read("TrialInfo", range.call.flyTrial(1e6));
    };
    const own = flown(0);
    expect(own.ticks).toBeGreaterThan(600);
    expect(flown(600).ticks).toBe(600);
    expect(flown(own.ticks)).toEqual(own);
  });

  it("finds the same length whether or not its events are drained", async () => {
    const range = await Instance.of(module);
    begin(range, subject, TrialLeg.Boss);
    const undrained = range.read("TrialInfo", range.call.flyTrial(1e6));
    begin(range, subject, TrialLeg.Boss);
    while (range.read("TrialInfo", range.call.flyTrial(50)).ticksLeft > 0) range.call.drainEvents();
    expect(range.read("TrialInfo", range.call.flyTrial(0))).toEqual(undrained);
  });

  it("is no run to step, command or store, until a run takes its place", async () => {
    const range = await Instance.of(module);
    expect([range.call.flyTrial(1), range.call.readTrialSubject(0)]).toEqual([-Fault.NoTrial, -Fault.NoRun]);
    expect(begin(range)).toBe(0);
    for (const answer of [range.call.step(1), command(range, {}), range.call.snapshot()]) {
      expect(answer).toBe(-Fault.OnRange);
    }
    expect(range.call.flyTrial(-1)).toBe(-Fault.BadArgument);
    start(range);
    expect([range.call.step(1), range.call.flyTrial(1)]).toEqual([1, -Fault.NoTrial]);
  });

  it("refuses a bad subject, leg, length or card, and keeps the run that it holds", async () => {
    const core = await Instance.of(module);
    start(core);
    const before = fullChecksum(core);
    expect(core.call.readTrialSubject(1)).toBe(-Fault.BadPilot);
    expect(begin(core, subject.subarray(4))).toBe(-Fault.BadLength);
    expect(begin(core, new Uint8Array(subject.length))).toBe(-Fault.WrongContent);
    expect(begin(core, subject.slice().fill(0xff, 16))).toBe(-Fault.BadValue);
    expect(begin(core, subject, 2)).toBe(-Fault.BadArgument);
    for (const ticks of [-600, 601, 18_600])
      expect(begin(core, subject, TrialLeg.Crowd, 0, ticks)).toBe(-Fault.BadArgument);
    core.write("Card", core.address("CARD_PTR"), { kind: CardKind.Weapon, index: 200 });
    expect(begin(core, subject, TrialLeg.Crowd, 1)).toBe(-Fault.BadCard);
    expect(fullChecksum(core)).toBe(before);
  });

  it("refuses or flies a subject with any word changed, and never traps", async () => {
    const range = await Instance.of(module);
    // Most of a subject is the zeroes of empty slots, so the places that hold something get half of the turns.
    const words = new Int32Array(subject.buffer);
    const used = [...words.keys()].filter((place) => words[place] !== 0);
    const places = fc.oneof(fc.constantFrom(...used), fc.nat(words.length - 1));
    const values = fc.oneof(fc.integer({ min: -2, max: 70 }), fc.integer());
    const property = fc.property(places, values, fc.nat(1), (place, value, leg) => {
      const changed = words.slice();
      changed[place] = value;
      if (begin(range, new Uint8Array(changed.buffer), leg) === 0) expect(range.call.flyTrial(40)).toBeGreaterThan(0);
    });
    fc.assert(property, { numRuns: 400, seed: 1 });
  });
});
