import { Option, type Command } from "commander";
import { MAX_RUN_TICKS, TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { fullShop } from "../../content/full-shop.ts";
import { autoplay, POLICIES, type Policy } from "../../run/autoplay.ts";
import { bibleOf, loadCore } from "../../core.ts";
import { MAX_SEED } from "../../run/setup.ts";
import type { Build, Setup } from "../../run/api.ts";
import { checkNotInput, writeOutput } from "../cli/files.ts";
import { loadModFiles, modOption, type ModOptions } from "../cli/mods.ts";
import { buildOption, depthOption, mapOption, rulesetOption, shipOption, wholeNumber } from "../cli/options.ts";
import { outcomeLines, outcomeOf } from "../cli/outcome.ts";
import { jsonOption, report, type ReportOptions } from "../cli/output.ts";
import { withProgress } from "../cli/progress.ts";

interface RunOptions
  extends
    ReportOptions,
    ModOptions,
    Pick<Setup, "seed" | "mode" | "ruleset" | "difficulty" | "ship" | "map" | "depth"> {
  build?: Build;
  ticks?: number;
  shop: "none" | "full";
  policy: Policy;
  record?: string;
}

/** Nobody knows when a run will end, so the bar measures against a whole Survival run. */
const USUAL_TICKS = 15 * 60 * TICKS_PER_SECOND;

async function playRun(options: RunOptions): Promise<void> {
  const { seed, mode, ruleset, difficulty, ship, map, depth, build, ticks: untilTick, policy } = options;
  if (options.record !== undefined) await checkNotInput(options.record, options.mod ?? []);
  const core = await loadCore({ build, bible: options.mod && (await loadModFiles(options.mod)).bible });
  const shop = options.shop === "full" ? fullShop(bibleOf(core)) : {};
  const run = await core.start({ seed, mode, ruleset, difficulty, ship, map, depth, shop });
  await withProgress("Flying", untilTick ?? USUAL_TICKS, (advance) =>
    autoplay(run, { policy, untilTick, onTick: ({ tick }) => advance(tick) }),
  );
  if (options.record !== undefined) await writeOutput(options.record, run.replay());
  const outcome = outcomeOf(run);
  report(options, outcome, () => outcomeLines(run, outcome));
}

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("play one run with the autopilot")
    .requiredOption("--seed <number>", "the run's seed", wholeNumber(0, MAX_SEED))
    .option("--mode <mode>", "survival (the default), story, tutorial, clip, daily or swarm")
    .addOption(rulesetOption())
    .option("--difficulty <difficulty>", "normal (the default) or hard")
    .addOption(modOption())
    .addOption(shipOption())
    .addOption(mapOption())
    .addOption(depthOption())
    .addOption(buildOption())
    .option("--ticks <number>", "stop after this many ticks, at 60 a second", wholeNumber(0, MAX_RUN_TICKS))
    .addOption(new Option("--shop <shop>", "what has been bought").choices(["none", "full"]).default("none"))
    .addOption(new Option("--policy <policy>", "which card to take").choices(POLICIES).default("best"))
    .option("--record <file>", "write the run's replay")
    .addOption(jsonOption())
    .action(playRun);
}
