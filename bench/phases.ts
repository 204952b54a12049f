// Where a tick's time goes. The profiling build exports the tick's phases, and this calls them one by one.
import { readFile } from "node:fs/promises";
import { INPUT_MAX } from "../assembly/abi.ts";
import { benchmarkBible, circlingInput, flyCircles } from "../host/bench/swarm.ts";
import { loadCore } from "../host/core.ts";
import { internalsOf } from "../host/run/run.ts";
import type { Run } from "../host/run/api.ts";
import { compileCore, CORE_BUILDS } from "../scripts/compile-core.ts";

const PHASES = [
  "flyPilots",
  "fireWeapons",
  "updateShots",
  "harmPilots",
  "shoveFromHeavies",
  "thinkEnemies",
  "resolveDeaths",
  "updatePickups",
  "runPerks",
  "runTraits",
  "steerHorde",
  "deflectHorde",
  "moveHorde",
  "direct",
  "settleHorde",
  "endTick",
];
/** The phases that an even tick and an odd one leave out. */
const IDLE_PHASES = [["thinkEnemies"], ["shoveFromHeavies", "steerHorde", "deflectHorde"]];
/** Long enough for every weapon to fire. */
const TICKS = 240;
const REPEATS = 3;

/** Lowers each entry of `leastMs`, by tick and then by phase, to the time that it takes in this pass. */
function timePhases(run: Run, leastMs: Float64Array): void {
  const { instance } = internalsOf(run);
  const phasesOf = (idle: string[]): unknown[] =>
    PHASES.map((name) => (idle.includes(name) ? undefined : instance.call[name]));
  const byParity = IDLE_PHASES.map(phasesOf) as ((() => void) | undefined)[][];
  for (let tick = 0, entry = 0, first = run.tick; tick < TICKS; tick++) {
    const { x, y } = circlingInput(first + tick);
    const stick = { x: Math.round(x * INPUT_MAX), y: Math.round(y * INPUT_MAX) };
    instance.write("Input", instance.address("INPUTS_PTR"), stick);
    for (const phase of byParity[(first + tick) % 2] ?? []) {
      const began = performance.now();
      phase?.();
      leastMs[entry] = Math.min(performance.now() - began, leastMs[entry++] ?? Infinity);
    }
  }
}

/** Each phase's share of the tick. Phases are too short for the CPU clock, so each keeps its least wall time. */
export async function measurePhases(converged: Run): Promise<Record<string, number>> {
  const wasm = await readFile(await compileCore(CORE_BUILDS.profile));
  const core = await loadCore({ wasm, bible: benchmarkBible() });
  const snapshot = converged.snapshot();
  const control = await core.restore(snapshot);
  flyCircles(control, TICKS);

  const leastMs = new Float64Array(TICKS * PHASES.length).fill(Infinity);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const run = await core.restore(snapshot);
    timePhases(run, leastMs);
    if (run.checksum() !== control.checksum()) throw new Error("PHASES in bench/phases.ts are not those of the tick.");
  }
  const sum = (times: Float64Array): number => times.reduce((total, ms) => total + ms, 0);
  const shareOf = (phase: number): number =>
    sum(leastMs.filter((_, at) => at % PHASES.length === phase)) / sum(leastMs);
  return Object.fromEntries(PHASES.map((name, phase) => [name, shareOf(phase)]));
}
