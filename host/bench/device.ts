// The tick benchmark for a device of unknown speed: small crowds first, and no larger one than it has time for.
import { BUILDS, loadCore } from "../core.ts";
import type { Core } from "../run/api.ts";
import { benchmarkBible, convergenceTicks } from "./swarm.ts";
import { casesOnBuilds, convergedSwarm, measureTicks, type TickResult } from "./ticks.ts";
import type { Clock } from "./timing.ts";

const COUNTS = [1000, 10_000, 100_000];
const ROUNDS = 9;
/** A crowd that would take longer than this to gather is left out. */
const PATIENCE_MS = 90_000;

export interface DeviceProgress {
  results: readonly TickResult[];
  enemies: number;
  /** Of this count, from 0 to 1. */
  fraction: number;
}

/** The builds that compile here, the fastest first. */
async function loadBuilds(): Promise<[Core, ...Core[]]> {
  const bible = benchmarkBible();
  const usual = await loadCore({ bible });
  const slower = BUILDS.slice(BUILDS.indexOf(usual.build) + 1);
  return [usual, ...(await Promise.all(slower.map((build) => loadCore({ build, bible }))))];
}

/** `pause` is awaited between pieces of work, outside any timing. */
export async function benchmarkDevice(
  clock: Clock,
  pause: (progress: DeviceProgress) => Promise<void>,
): Promise<TickResult[]> {
  const cores = await loadBuilds();
  const results: TickResult[] = [];
  for (const enemies of COUNTS) {
    const gatheringMs = ((results[0]?.nsPerEnemy ?? 0) * enemies * convergenceTicks(enemies)) / 1e6;
    if (gatheringMs > PATIENCE_MS) break;
    const run = await convergedSwarm(cores[0], enemies, "crystals", (share) =>
      pause({ results, enemies, fraction: share / 2 }),
    );
    const onRound = (done: number): Promise<void> => pause({ results, enemies, fraction: (1 + done / ROUNDS) / 2 });
    results.push(...(await measureTicks(await casesOnBuilds(cores, run), { clock, rounds: ROUNDS, onRound })));
  }
  return results;
}
