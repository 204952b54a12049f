// The tick benchmark, as `shardwake bench`, `npm run bench` and the page's `?bench` all run it.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Core, Ruleset, Run } from "../run/api.ts";
import { convergenceTicks, flyCircles, startSwarm, swarmWorkload, type Workload, type WorkloadFacts } from "./swarm.ts";
import { interleave, spreadOf, type Schedule, type Timing } from "./timing.ts";

export interface TickCase {
  /** What ran: a build, another core, or a baseline. */
  name: string;
  ruleset: Ruleset | null;
  enemies: number;
  workload: Workload;
}

export interface TickResult extends Omit<TickCase, "workload">, WorkloadFacts {
  ticksPerSecond: number;
  nsPerEnemy: number;
  spread: number;
  timing: Timing;
}

/** `onStep` is told the share that is done, about once for each second of game time. */
export async function convergedSwarm(
  core: Core,
  enemies: number,
  ruleset: Ruleset,
  onStep?: (share: number) => void | Promise<void>,
): Promise<Run> {
  const run = await startSwarm(core, enemies, ruleset);
  const ticks = convergenceTicks(enemies);
  while (run.tick < ticks) {
    flyCircles(run, Math.min(TICKS_PER_SECOND, ticks - run.tick));
    await onStep?.(run.tick / ticks);
  }
  return run;
}

export function swarmCase(name: string, run: Run): TickCase {
  return { name, ruleset: run.setup.ruleset, enemies: run.setup.enemies, workload: swarmWorkload(run) };
}

/** One case for each build, all from the same converged state: they do the same work and end on the same checksum. */
export function casesOnBuilds(cores: readonly Core[], converged: Run): Promise<TickCase[]> {
  const snapshot = converged.snapshot();
  return Promise.all(cores.map(async (core) => swarmCase(core.build, await core.restore(snapshot))));
}

export async function measureTicks(cases: readonly TickCase[], schedule: Schedule): Promise<TickResult[]> {
  const timings = await interleave(
    cases.map(({ workload }) => workload),
    schedule,
  );
  return cases.map(({ workload, ...what }, index) => {
    const timing = timings[index] as Timing;
    const speed = { ticksPerSecond: 1000 / timing.medianMs, nsPerEnemy: (timing.medianMs * 1e6) / what.enemies };
    return { ...what, ...speed, spread: spreadOf(timing), ...workload.facts(), timing };
  });
}

/** A heading and a row of text for each result. */
export function tickRows(results: readonly TickResult[]): string[][] {
  const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
  return [
    ["what", "ruleset", "enemies", "ticks/s", "ns/enemy", "spread", "neighbours", "touching", "kills/tick", "checksum"],
    ...results.map((result) => [
      result.name,
      result.ruleset ?? "-",
      whole(result.enemies),
      whole(result.ticksPerSecond),
      result.nsPerEnemy.toFixed(1),
      `${(result.spread * 100).toFixed(1)}%`,
      result.neighbours.toFixed(1),
      result.touching.toFixed(1),
      result.killsPerTick.toFixed(2),
      result.checksum,
    ]),
  ];
}
