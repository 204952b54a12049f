// What a host does between ticks.
import { interleave, median } from "../host/bench/timing.ts";
import { internalsOf } from "../host/run/run.ts";
import type { Core, Run } from "../host/run/api.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";

/** Microseconds for each call, by name. Snapshot and restore are the core's own, without the host's log. */
export async function measureOperations(core: Core, converged: Run, rounds: number): Promise<Record<string, number>> {
  const run = await core.restore(converged.snapshot());
  const { instance } = internalsOf(run);
  const takeState = (): Uint8Array => instance.bytes(instance.address("STATE_PTR"), instance.call.snapshot()).slice();
  const state = takeState();
  const frame = run.packedFrame();
  const operations: Record<string, [calls: number, operation: () => unknown]> = {
    checksum: [8, () => run.fullChecksum()],
    snapshot: [4, takeState],
    restore: [4, () => instance.call.restore(instance.send(state, "restore"))],
    "frame export": [8, () => run.packedFrame(frame)],
    upgradeEffects: [200, () => run.upgradeEffects("crystals:fire=4,light=2")],
  };
  const subjects = Object.values(operations).map(([calls, operation]) => ({
    runBatch(): number {
      for (let call = 0; call < calls; call++) operation();
      return calls;
    },
  }));
  const timings = await interleave(subjects, { clock: cpuClock, rounds });
  return Object.fromEntries(
    Object.keys(operations).map((name, index) => [name, 1000 * (timings[index]?.medianMs ?? NaN)]),
  );
}

/** Milliseconds to keep a moment of a run and to come back to it, through the package. */
export interface Copying {
  snapshotAndRestoreMs: number;
  markAndRewindMs: number;
}

const COPYING_ROUNDS = 15;
const REWINDS_PER_ROUND = 10;

export async function measureCopying(core: Core, run: Run): Promise<Copying> {
  const restoresMs = [];
  const rewindsMs = [];
  for (let round = 0; round < COPYING_ROUNDS; round++) {
    const began = cpuClock();
    await core.restore(run.snapshot());
    const restored = cpuClock();
    for (let rewind = 0; rewind < REWINDS_PER_ROUND; rewind++) run.rewind(run.mark());
    restoresMs.push(restored - began);
    rewindsMs.push((cpuClock() - restored) / REWINDS_PER_ROUND);
  }
  return { snapshotAndRestoreMs: median(restoresMs), markAndRewindMs: median(rewindsMs) };
}
