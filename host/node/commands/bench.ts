import type { Command } from "commander";
import { MAX_SWARM_ENEMIES } from "../../../assembly/abi.ts";
import { benchmarkBible } from "../../bench/swarm.ts";
import { casesOnBuilds, convergedSwarm, measureTicks, swarmCase, tickRows } from "../../bench/ticks.ts";
import type { TickCase, TickResult } from "../../bench/ticks.ts";
import { isNoise } from "../../bench/timing.ts";
import { bibleOf, BUILDS, loadCore } from "../../core.ts";
import { ShardwakeError } from "../../base/error.ts";
import { DEFAULT_SWARM_ENEMIES } from "../../run/setup.ts";
import type { Build, Core, Ruleset, Run } from "../../run/api.ts";
import { MB } from "../../files/text.ts";
import { readInput } from "../cli/files.ts";
import { buildOption, rulesetOption, wholeNumber } from "../cli/options.ts";
import { jsonOption, report, table, type ReportOptions } from "../cli/output.ts";
import { withProgress } from "../cli/progress.ts";
import { cpuClock } from "../cpu-clock.ts";

const ROUNDS = 21;
const CORE_FILE = { noun: "a core", code: "BAD_FILE", maxBytes: 16 * MB } as const;

interface BenchOptions extends ReportOptions {
  enemies: number;
  ruleset?: Ruleset;
  build?: Build;
  against?: string;
}

interface Comparison {
  /** How many times as fast this core is as the other. */
  speedup: number;
  noise: boolean;
  sameChecksum: boolean;
}

function converge(core: Core, { enemies, ruleset = "crystals" }: BenchOptions): Promise<Run> {
  return withProgress("Gathering the crowd", 1, (advance) => convergedSwarm(core, enemies, ruleset, advance));
}

async function casesFor(options: BenchOptions): Promise<TickCase[]> {
  const { build, against } = options;
  if (against === undefined) {
    const bible = benchmarkBible();
    const cores = await Promise.all((build ? [build] : BUILDS).map((each) => loadCore({ build: each, bible })));
    return casesOnBuilds(cores, await converge(cores[0] as Core, options));
  }
  const wasm = await readInput(against, CORE_FILE);
  const released = await loadCore({ wasm }).catch((error: unknown) => {
    if (!(error instanceof ShardwakeError)) throw error;
    throw new ShardwakeError(error.code, `${against}: ${error.message}`);
  });
  // An older core cannot play today's content, so both play its own. It may lay out its state differently, so each
  // gathers a crowd.
  const bible = benchmarkBible(structuredClone(bibleOf(released)));
  const other = await loadCore({ wasm, bible });
  const own = await loadCore({ build: build ?? other.build, bible });
  return [swarmCase(own.build, await converge(own, options)), swarmCase(against, await converge(other, options))];
}

function compare(own: TickResult, other: TickResult): Comparison {
  const speedup = other.timing.medianMs / own.timing.medianMs;
  return { speedup, noise: isNoise(own.timing, other.timing), sameChecksum: own.checksum === other.checksum };
}

function verdict([own, other]: TickResult[], { speedup, noise, sameChecksum }: Comparison): string[] {
  const caveat = noise ? " The difference is noise: the middle halves of their samples overlap." : "";
  const lines = ["", `${own?.name} is ${speedup.toFixed(2)} times as fast as ${other?.name}.${caveat}`];
  return sameChecksum ? lines : [...lines, "Their checksums differ, so they did not do the same work."];
}

async function bench(options: BenchOptions): Promise<void> {
  const cases = await casesFor(options);
  const results = await withProgress("Timing", ROUNDS, (onRound) =>
    measureTicks(cases, { clock: cpuClock, rounds: ROUNDS, onRound }),
  );
  const [own, other] = results;
  const comparison = own && other && compare(own, other);
  report(options, { results, comparison }, () => [
    ...table(tickRows(results)),
    ...(comparison ? verdict(results, comparison) : []),
  ]);
}

export function addBenchCommand(program: Command): void {
  program
    .command("bench")
    .description("measure the whole tick in Swarm, on both builds unless one is named")
    .option("--enemies <number>", "how many enemies", wholeNumber(1, MAX_SWARM_ENEMIES), DEFAULT_SWARM_ENEMIES)
    .addOption(buildOption())
    .addOption(rulesetOption())
    .option("--against <file>", "another core to compare with, in turns")
    .addOption(jsonOption())
    .action(bench);
}
