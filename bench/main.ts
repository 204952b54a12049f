// `npm run bench`. docs/performance.md explains the method.
import { writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { targetRows } from "../host/bench/targets.ts";
import { htmlReport } from "../host/node/cli/html-report.ts";
import { jsonOption, report, titledTables } from "../host/node/cli/output.ts";
import { inCheckout } from "../scripts/generated.ts";
import { measure, type Plan } from "./measure.ts";
import { measurePage } from "./page.ts";
import { pageTables, pageTargets } from "./page/report.ts";
import { plotOf, tablesOf, targetsOf } from "./report.ts";

const FULL: Plan = {
  counts: [1000, 10_000, 100_000],
  rulesets: ["crystals", "reactions"],
  rounds: 21,
  everything: true,
};
const QUICK: Plan = { counts: [1000, 10_000], rulesets: ["crystals"], rounds: 7, everything: false };
const PAGE = "build/bench.html";

const options = new Command("npm run bench --")
  .description("measure the tick against its baselines, and everything around it")
  .option("--quick", "only the tick and the baselines, up to 10,000 enemies")
  .addOption(new Option("--page", "only the page in Chromium").conflicts("quick"))
  .addOption(jsonOption())
  .parse()
  .opts<{ quick?: boolean; page?: boolean; json?: boolean }>();

if (options.page) {
  const page = await measurePage();
  const targets = pageTargets(page);
  const tables = [...pageTables(page), { title: "Targets", rows: targetRows(targets) }];
  report(options, { page, targets }, () => titledTables(tables));
} else {
  const results = await measure(options.quick ? QUICK : FULL);
  const tables = tablesOf(results);
  writeFileSync(inCheckout(PAGE), htmlReport("Shardwake benchmark", [plotOf(results), ...tables]));
  report(options, { ...results, targets: targetsOf(results) }, () => [...titledTables(tables), "", `Plot: ${PAGE}`]);
}
