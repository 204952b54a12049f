import type { Command } from "commander";
import { figuresOf } from "../../balance/figures.ts";
import { assembleStudy, jobsOf, type StudyPlan } from "../../balance/study.ts";
import { BIBLE_FILE, readBible } from "../../content/bible.ts";
import { defaultBible } from "../../content/default-bible.ts";
import { loadCore } from "../../core.ts";
import { pageParts, summaryTables } from "../balance/presentation.ts";
import { playJobs } from "../balance/workers.ts";
import { checkNotInput, readInput, writeOutput } from "../cli/files.ts";
import { htmlReport } from "../cli/html-report.ts";
import { loadModFiles, modOption, type ModOptions } from "../cli/mods.ts";
import { depthOption, mapOption, rulesetOption, shipOption, wholeNumber } from "../cli/options.ts";
import { failCheck, jsonOption, report, titledTables, type ReportOptions } from "../cli/output.ts";
import { withProgress } from "../cli/progress.ts";

interface BalanceOptions extends ReportOptions, ModOptions, StudyPlan {
  bible?: string;
  out: string;
}

async function balance(options: BalanceOptions): Promise<void> {
  const { seeds, firstSeed, ruleset, careers, ship, map, depth, out, bible: path } = options;
  await checkNotInput(out, [path, ...(options.mod ?? [])]);
  const base = path === undefined ? defaultBible : readBible(await readInput(path, BIBLE_FILE), path);
  const { bible } = await loadModFiles(options.mod, base);
  // A bible without the study's mode or difficulties is refused here, in one message, and not in every worker.
  await (await loadCore({ bible })).start({ seed: 0, difficulty: "hard", ship, map, depth });

  const plan = { seeds, firstSeed, ruleset, careers, ship, map, depth };
  const jobs = jobsOf(plan, bible);
  const results = await withProgress("Playing", jobs.length, (advance) => playJobs(bible, jobs, advance));
  const study = assembleStudy(plan, bible, results);
  const figures = figuresOf(study, bible);

  report(options, { ...plan, ...figures }, () => [...titledTables(summaryTables(figures)), "", `Plots: ${out}`]);
  if (figures.targets.some(({ met }) => !met)) failCheck();
  await writeOutput(out, htmlReport(`Shardwake balance: ${seeds} seeds of ${ruleset}`, pageParts(study, figures)));
}

export function addBalanceCommand(program: Command): void {
  program
    .command("balance")
    .description("study the game's balance with the autopilot, on all cores; exit 1 if a target is missed")
    .option("--seeds <number>", "runs for each condition", wholeNumber(1, 10_000), 100)
    .option("--first-seed <number>", "where the seeds begin", wholeNumber(0, 1_000_000), 1)
    .addOption(rulesetOption().default("crystals"))
    .addOption(shipOption())
    .addOption(mapOption())
    .addOption(depthOption())
    .option("--careers <number>", "whole careers with Reroll, and as many without", wholeNumber(0, 100), 1)
    .option("--bible <file>", "study this bible instead of the game's own")
    .addOption(modOption())
    .option("--out <file>", "where to write the page with plots", "balance.html")
    .addOption(jsonOption())
    .action(balance);
}
