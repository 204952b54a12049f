// `npm run bench`. docs/performance.md explains the method.
import { writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { targetRows, type Target } from "../host/bench/targets.ts";
import { htmlReport, type Table } from "../host/node/cli/html-report.ts";
import { jsonOption, report, titledTables } from "../host/node/cli/output.ts";
import { inCheckout } from "../scripts/generated.ts";
import { compareWithRelease } from "./against-release.ts";
import { measure, type Plan } from "./measure.ts";
import { measurePage } from "./page.ts";
import { pageTables, pageTargets } from "./page/report.ts";
import { perkTables, perkTargets, sweepPerks } from "./perks.ts";
import { releaseTables, releaseTargets } from "./release-report.ts";
import { plotOf, tablesOf, targetsOf } from "./report.ts";
import { measureTerrain, terrainTables, terrainTargets } from "./terrain.ts";
import { measureTrials, trialTables, trialTargets } from "./trial.ts";

const FULL: Plan = {
  counts: [1000, 10_000, 100_000],
  rulesets: ["crystals", "reactions"],
  rounds: 21,
  everything: true,
};
const QUICK: Plan = { counts: [1000, 10_000], rulesets: ["crystals"], rounds: 7, everything: false };
const TRIAL_RUNS = 8;
const PAGE = "build/bench.html";

/** Each is a part of the benchmark to run by itself. */
const PARTS = [
  new Option("--quick", "only the tick and the baselines, up to 10,000 enemies"),
  new Option("--page", "only the page in Chromium"),
  new Option("--release", "only the tick, a run and the crowd against release 1"),
  new Option("--perks [enemies]", "only the tick with each relic, rule and link").preset("100000").argParser(Number),
  new Option("--trial", "only the trials of cards"),
  new Option("--terrain", "only the tick with and without terrain"),
];

const command = new Command("npm run bench --").description(
  "measure the tick against its baselines, and everything around it",
);
for (const part of PARTS)
  command.addOption(part.conflicts(PARTS.filter((other) => other !== part).map((other) => other.name())));
const options = command
  .addOption(jsonOption())
  .parse()
  .opts<Partial<Record<"quick" | "page" | "release" | "trial" | "terrain" | "json", boolean>> & { perks?: number }>();

function reportPart(figures: object, tables: Table[], targets: Target[]): void {
  report(options, { ...figures, targets }, () =>
    titledTables([...tables, { title: "Targets", rows: targetRows(targets) }]),
  );
}

if (options.page) {
  const page = await measurePage();
  reportPart({ page }, pageTables(page), pageTargets(page));
} else if (options.release) {
  const release = await compareWithRelease(FULL.rounds);
  reportPart({ release }, releaseTables(release), releaseTargets(release));
} else if (options.perks !== undefined) {
  const perks = await sweepPerks(options.perks);
  reportPart({ perks }, perkTables(perks), perkTargets(perks));
} else if (options.trial) {
  const offers = await measureTrials(TRIAL_RUNS);
  reportPart({ offers }, trialTables(offers), trialTargets(offers));
} else if (options.terrain) {
  const terrain = await measureTerrain();
  reportPart({ terrain }, terrainTables(terrain), terrainTargets(terrain));
} else {
  const results = await measure(options.quick ? QUICK : FULL);
  const tables = tablesOf(results);
  writeFileSync(inCheckout(PAGE), htmlReport("Shardwake benchmark", [plotOf(results), ...tables]));
  report(options, { ...results, targets: targetsOf(results) }, () => [...titledTables(tables), "", `Plot: ${PAGE}`]);
}
