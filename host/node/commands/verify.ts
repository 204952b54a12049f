import type { Command } from "commander";
import { SHIPPED_BUILDS } from "../../pins/builds.ts";
import { overallVerdict, VERDICT_LABELS } from "../../pins/judge.ts";
import { checkpointsOf, quickPins, type Pin, type Pins } from "../../pins/pins.ts";
import { judgeTrace, readTrace, TRACE_FILE } from "../../pins/trace.ts";
import { verifyPins, type BuildResult } from "../../pins/verify.ts";
import { readInput } from "../cli/files.ts";
import { failCheck, jsonOption, report, runTime, table, type ReportOptions } from "../cli/output.ts";
import { withProgress } from "../cli/progress.ts";
import { shippedPins } from "../shipped-pins.ts";

interface VerifyOptions extends ReportOptions {
  trace?: string;
  quick?: boolean;
}

function playHere(chosen: Pins): Promise<BuildResult[]> {
  return withProgress("Verifying", 100, (advance) =>
    verifyPins(chosen, SHIPPED_BUILDS, ({ fraction }) => void advance(Math.floor(fraction * 100))),
  );
}

async function judgeFile(file: string, all: Pins, chosen: Pins): Promise<BuildResult[]> {
  const trace = readTrace(await readInput(file, TRACE_FILE), file, all);
  // Whatever the trace holds is judged, so --quick cannot hide a long pin that differs.
  const pins = all.pins.filter((pin) => chosen.pins.includes(pin) || trace.get(pin.id)?.length);
  return judgeTrace({ ...all, pins }, trace).map((result) => ({ build: "trace", ...result }));
}

function resultLines({ pins, rulesVersion }: Pins, results: readonly BuildResult[]): string[] {
  const builds = [...new Set(results.map(({ build }) => build))];
  const played = pins.filter(({ id }) => results.some(({ pin }) => pin === id));
  const row = (pin: Pin): (string | number)[] => {
    const { tick = 0, kills = 0, level = 0, checksum = "" } = checkpointsOf(pin).pop() ?? {};
    const verdicts = results.filter((result) => result.pin === pin.id).map(({ verdict }) => VERDICT_LABELS[verdict]);
    return [pin.id, runTime(tick), kills, level, checksum, ...verdicts];
  };
  const causes = results.flatMap(({ pin, build, cause }) => (cause ? [`${pin}, ${build}: ${cause}`] : []));
  const scope = `${played.length} of ${pins.length} pins, rules version ${rulesVersion}`;
  return [
    ...table([["pin", "time", "kills", "level", "checksum", ...builds], ...played.map(row)]),
    ...causes,
    `${VERDICT_LABELS[overallVerdict(results)]}: ${scope}`,
  ];
}

async function verify(options: VerifyOptions): Promise<void> {
  const all = shippedPins();
  const chosen = options.quick ? quickPins(all) : all;
  const results = await (options.trace === undefined ? playHere(chosen) : judgeFile(options.trace, all, chosen));
  const verdict = overallVerdict(results);
  const { rulesVersion, contentHash } = all;
  report(options, { verdict, rulesVersion, contentHash, results }, () => resultLines(all, results));
  if (verdict !== "pass") failCheck();
}

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("check the pinned checksums on both builds, or another host's checkpoints against them")
    .option("--trace <file>", "judge what another host printed as it played pins.txt")
    .option("--quick", "ask only for the short pins, about 5 million enemy-ticks")
    .addOption(jsonOption())
    .action(verify);
}
