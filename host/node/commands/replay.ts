import type { Command } from "commander";
import { loaderOf, loadCore } from "../../core.ts";
import type { Build, Mismatch } from "../../run/api.ts";
import { readRecording } from "../../replay/plain-log.ts";
import { REPLAY_FILE } from "../../run/record/replay-file.ts";
import { Playback } from "../../replay/playback.ts";
import { desyncLines, examineDesync } from "../cli/desync.ts";
import { readInput } from "../cli/files.ts";
import { buildOption } from "../cli/options.ts";
import { outcomeLines, outcomeOf } from "../cli/outcome.ts";
import { failCheck, jsonOption, report, runTime, warn, type ReportOptions } from "../cli/output.ts";
import { withProgress } from "../cli/progress.ts";

/** Once a run has gone its own way every later checkpoint differs, so those after the first are only counted. */
function mismatchLines(mismatches: readonly Mismatch[]): string[] {
  const [, ...later] = mismatches.filter(({ kind }) => kind === "checkpoint");
  const counted = new Set(later);
  const lines = mismatches
    .filter((mismatch) => !counted.has(mismatch))
    .map(({ tick, message }) => `mismatch at tick ${tick} (${runTime(tick)}): ${message}`);
  return later.length === 0 ? lines : [...lines, `later checkpoints that differ: ${later.length}; --json lists them`];
}

async function playFile(file: string, options: ReportOptions & { build?: Build }): Promise<void> {
  const replay = readRecording(await readInput(file, REPLAY_FILE), file);
  if (replay.cutOffLine) warn(`${file}:${replay.cutOffLine}: the last line is cut off, and is left out`);
  const playback = await Playback.open(loaderOf(await loadCore({ build: options.build })), replay, file);
  await withProgress("Replaying", 100, (advance) =>
    playback.playTo(Infinity, { onProgress: (fraction) => advance(fraction * 100) }),
  );
  const { run, mismatches } = playback;
  const outcome = outcomeOf(run);
  const checkpoints = replay.checkpoints.length + replay.commands.filter(({ type }) => type === "check").length;
  const verdict = mismatches.length > 0 ? mismatchLines(mismatches) : [`no mismatch in ${checkpoints} checkpoints`];
  const desync = replay.desync && examineDesync(replay.desync, mismatches);
  if (desync) verdict.push(...desyncLines(desync));
  report(options, { ...outcome, checkpoints, mismatches, desync }, () => [...outcomeLines(run, outcome), ...verdict]);
  if (mismatches.length > 0) failCheck();
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("play a replay or a plain log, and check every checkpoint")
    .argument("<file>", "the replay or log")
    .addOption(buildOption())
    .addOption(jsonOption())
    .action(playFile);
}
