// A study as tables and plots.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { ConditionKind } from "../../balance/conditions.ts";
import type { CareerFigures, Figures } from "../../balance/figures.ts";
import type { Study } from "../../balance/study.ts";
import { targetRows } from "../../bench/targets.ts";
import type { Plot, Table } from "../cli/html-report.ts";
import { runTime } from "../cli/output.ts";

const CURVE_STEP_S = 10;
/** More curves would only bury these. */
const PLOTTED: readonly ConditionKind[] = ["fresh", "random", "worst", "still", "full", "hard", "depth"];

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
const clock = (seconds: number): string => runTime(seconds * TICKS_PER_SECOND);
const careerLabel = ({ withReroll }: { withReroll: boolean }): string =>
  withReroll ? "With Reroll" : "Without Reroll";

function careerRow(career: CareerFigures): (string | number)[] {
  const runAt = (share: number): number =>
    career.purchases[Math.floor(share * (career.purchases.length - 1))]?.medianRun ?? 0;
  const { medianRuns, medianHours, medianFeats, medianDepthsWon } = career;
  return [careerLabel(career), runAt(0), runAt(0.5), medianRuns, medianHours.toFixed(1), medianFeats, medianDepthsWon];
}

export function summaryTables({ conditions, weapons, careers, targets }: Figures): Table[] {
  const conditionRows = conditions.map(({ label, winRate, medianSeconds, meanSeconds, medianLevel, medianGold }) => {
    return [label, percent(winRate), clock(medianSeconds), clock(meanSeconds), medianLevel, medianGold];
  });
  const weaponRows = weapons.map(({ id, runs, wins, damageShare, damagePerSecondHeld, evolutions }) => {
    const fork = evolutions.map((evolution) => `${evolution.id} ${percent(evolution.share)}`).join(", ");
    return [id, runs, wins, percent(damageShare), Math.round(damagePerSecondHeld), fork];
  });
  const tables = [
    {
      title: "Conditions",
      rows: [["condition", "wins", "median time", "mean time", "level", "gold"], ...conditionRows],
    },
    {
      title: "Weapons, with the full shop",
      rows: [["weapon", "runs", "wins", "share", "damage/s held", "evolutions"], ...weaponRows],
    },
    {
      title: "Careers, in runs",
      rows: [
        ["career", "first purchase", "half bought", "all bought", "hours", "feats", "depths won"],
        ...careers.map(careerRow),
      ],
    },
    { title: "Targets", rows: targetRows(targets) },
  ];
  return tables.filter(({ rows }) => rows.length > 1);
}

function survivalPlot(study: Study): Plot {
  const longestS = Math.max(...study.series.map(({ runs }) => Math.max(...runs.map(({ seconds }) => seconds))));
  const moments = Array.from({ length: Math.floor(longestS / CURVE_STEP_S) + 1 }, (_, step) => step * CURVE_STEP_S);
  const series = study.series
    .filter(({ kind }) => PLOTTED.includes(kind))
    .map(({ label, runs }) => {
      const aliveAt = (moment: number): number => runs.filter(({ won, seconds }) => won || seconds > moment).length;
      return { label, y: moments.map((moment) => (100 * aliveAt(moment)) / runs.length) };
    });
  return { title: "Survival", xLabel: "minutes", yLabel: "alive, %", x: moments.map((moment) => moment / 60), series };
}

function goldPlot({ careerResults }: Study): Plot {
  const runs = Array.from(
    { length: Math.max(...careerResults.map(({ goldByRun }) => goldByRun.length)) },
    (_, run) => run + 1,
  );
  const series = careerResults.map((career) => {
    let earned = 0;
    const y = runs.map((run) => (run > career.goldByRun.length ? null : (earned += career.goldByRun[run - 1] ?? 0)));
    return { label: `${careerLabel(career)}, seed ${career.seed}`, y };
  });
  return { title: "Gold over a career", xLabel: "runs", yLabel: "gold earned", x: runs, series };
}

function purchaseTable(career: CareerFigures): Table {
  const rows = career.purchases.map(({ item, level, price, medianRun }) => [item, level, price, medianRun]);
  return {
    title: `Runs until each purchase: ${careerLabel(career)}`,
    rows: [["item", "level", "price", "runs"], ...rows],
  };
}

export function pageParts(study: Study, figures: Figures): (Table | Plot)[] {
  const careerParts = study.careers > 0 ? [goldPlot(study), ...figures.careers.map(purchaseTable)] : [];
  return [survivalPlot(study), ...summaryTables(figures), ...careerParts];
}
