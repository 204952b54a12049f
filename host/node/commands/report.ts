import type { Command } from "commander";
import { defaultBible } from "../../content/default-bible.ts";
import { cardIdsOf } from "../../content/layout/walk.ts";
import { someOf } from "../../base/refusal.ts";
import { readTelemetry, TELEMETRY_FILE } from "../../telemetry/read.ts";
import { buildReport, type Rates, type Report } from "../../telemetry/report.ts";
import { readInput } from "../cli/files.ts";
import { jsonOption, report, table, warn, type ReportOptions } from "../cli/output.ts";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function ratesRow(label: string, { runs, offers, pickRate, rerollRate, skipRate }: Rates): (string | number)[] {
  return [label, runs, offers, percent(pickRate), percent(rerollRate), percent(skipRate)];
}

function reportLines(all: Report): string[] {
  if (all.runs === 0) return ["no finished run in this file, so there are no offers to count"];
  const rates = table([
    ["", "runs", "offers", "picked", "rerolled", "skipped"],
    ratesRow("all", all),
    ...Object.entries(all.byRuleset).map(([ruleset, group]) => ratesRow(ruleset, group)),
    ...Object.entries(all.byRerollsOwned).map(([owned, group]) => ratesRow(`rerolls owned: ${owned}`, group)),
  ]);
  const cards = table([
    ["card", "offered", "picked", "rerolled", "skipped", "pick rate"],
    ...all.cards.map((card) => [
      card.id,
      card.offered,
      card.picked,
      card.rerolled,
      card.skipped,
      percent(card.pickRate),
    ]),
  ]);
  const repeats = all.duplicates > 0 ? [`repeated lines left out: ${all.duplicates}`] : [];
  return [...rates, "", ...cards, "", `XP refunded by skips: ${all.xpRefunded.toFixed(1)}`, ...repeats];
}

function unknownCardsWarning(file: string, ids: readonly string[]): string {
  return `${file}: counted, but not cards of this game, so misspelt or from another bible: ${someOf(ids)}`;
}

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("give pick, reroll and skip rates from exported telemetry")
    .argument("<file>", "the telemetry, as JSON Lines")
    .addOption(jsonOption())
    .action(async (file: string, options: ReportOptions) => {
      const telemetry = readTelemetry(await readInput(file, TELEMETRY_FILE), file);
      const result = buildReport(telemetry, cardIdsOf(defaultBible));
      report(options, result, () => reportLines(result));
      if (telemetry.cutOffLine) warn(`${file}:${telemetry.cutOffLine}: the last line is cut off, and was left out`);
      if (result.unknownCards.length > 0) warn(unknownCardsWarning(file, result.unknownCards));
    });
}
