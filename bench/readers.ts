// `npm run bench:readers`: what reading each kind of file costs, at its usual size and at ten times that.
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { median } from "../host/bench/timing.ts";
import { readSave, writeSave } from "../host/career/save-file.ts";
import { freshSave } from "../host/career/save.ts";
import { autoplay } from "../host/run/autoplay.ts";
import { loadCore } from "../host/core.ts";
import { newSticks } from "../host/run/inputs.ts";
import { KB } from "../host/files/text.ts";
import { table } from "../host/node/cli/output.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";
import { readReplay, writeReplay } from "../host/run/record/replay-file.ts";
import { InputLog } from "../host/run/record/input-log.ts";
import { runEndEvent } from "../host/run/telemetry.ts";
import { EMPTY_QUEUE, enqueueRun, exportQueue } from "../host/telemetry/queue.ts";
import { readTelemetry } from "../host/telemetry/read.ts";

const ROUNDS = 9;
const MINUTE_TICKS = 60 * TICKS_PER_SECOND;

interface Reader {
  unit: string;
  usual: number;
  write(count: number): string | Promise<Uint8Array>;
  read(bytes: Uint8Array): unknown;
}

const core = await loadCore();
const minute = await core.start({ seed: 1 });
await autoplay(minute, { policy: "best", untilTick: MINUTE_TICKS });

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The same minute over and over. It would not play, but it reads as a long run does. */
function replayOf(minutes: number): string {
  const one = readReplay(minute.replay());
  const [inputs, sticks, { tick }] = [new InputLog(), newSticks(), one.end];
  while (inputs.ticks < minutes * tick) inputs.append(one.inputs.read(inputs.ticks % tick, sticks), 1);
  const commands = times(minutes, (lap) => one.commands.map((each) => ({ ...each, tick: lap * tick + each.tick })));
  const checkpoints = times(minutes, () => one.checkpoints).flat();
  return writeReplay({
    ...one,
    inputs,
    commands: commands.flat(),
    checkpoints,
    end: { ...one.end, tick: inputs.ticks },
  });
}

function telemetryOf(runs: number): string {
  const end = runEndEvent({ outcome: "quit", setup: minute.setup, summary: minute.summary(), rerollsOwned: 0 });
  return times(runs, (run) => exportQueue(enqueueRun(EMPTY_QUEUE, `run-${run}`, [end]))).join("");
}

async function snapshotOf(enemies: number): Promise<Uint8Array> {
  const run = await core.start({ seed: 1, mode: "swarm", enemies });
  while (run.status === "running" && run.enemyCount < enemies) run.step();
  return run.snapshot();
}

const saveOf = (runs: number): string => writeSave({ ...freshSave(), bankedRuns: times(runs, (run) => `run-${run}`) });

const READERS: Record<string, Reader> = {
  replay: { unit: "minutes", usual: 15, write: replayOf, read: (bytes) => readReplay(bytes) },
  snapshot: { unit: "enemies", usual: 10_000, write: snapshotOf, read: (bytes) => core.restore(bytes) },
  telemetry: { unit: "runs", usual: 1000, write: telemetryOf, read: (bytes) => readTelemetry(bytes, "telemetry") },
  save: { unit: "runs", usual: 50, write: saveOf, read: (bytes) => readSave(bytes, "save") },
};

function bytesInUse(): number {
  // The first collection only finds the dead buffers; they are freed by the second.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The median CPU time of a read, and the memory that its result holds. */
async function measure({ write, read }: Reader, count: number): Promise<(string | number)[]> {
  const bytes = Buffer.from(await write(count));
  const [results, samplesMs]: [unknown[], number[]] = [[], []];
  await read(bytes);
  const before = bytesInUse();
  while (results.length < ROUNDS) {
    const began = cpuClock();
    results.push(await read(bytes));
    samplesMs.push(cpuClock() - began);
  }
  const held = (bytesInUse() - before) / results.length;
  return [Math.round(bytes.length / KB), median(samplesMs).toFixed(1), Math.round(held / KB)];
}

const rows: (string | number)[][] = [["file", "size", "KB", "read, ms", "held, KB"]];
for (const [name, reader] of Object.entries(READERS)) {
  for (const count of [reader.usual, 10 * reader.usual]) {
    rows.push([name, `${count} ${reader.unit}`, ...(await measure(reader, count))]);
  }
}
console.log(table(rows).join("\n"));
