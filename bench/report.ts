// The results as tables and a plot, and the ratios that the project holds itself to.
import { tickRows, type TickResult } from "../host/bench/ticks.ts";
import type { Plot, Table } from "../host/node/cli/html-report.ts";
import { targetRows, target, type Target } from "../host/bench/targets.ts";
import { BARE, RAPIER, USUAL_ENEMIES, type Results } from "./measure.ts";
import { pageTables, pageTargets } from "./page/report.ts";

type Details = NonNullable<Results["details"]>;

const MB = 2 ** 20;
const count = (enemies: number): string => enemies.toLocaleString("en-US");

/** Where there is a ratio for each ruleset, the less flattering one counts. */
function tickTargets(ticks: readonly TickResult[]): Target[] {
  const simd = ticks.filter(({ name }) => name === "simd");
  const ratios = (name: string, at: number, enemies = at): number[] =>
    simd.flatMap((own) => {
      const other = ticks.find((t) => t.name === name && t.enemies === at && [null, own.ruleset].includes(t.ruleset));
      return own.enemies === enemies && other ? [other.nsPerEnemy / own.nsPerEnemy] : [];
    });
  const speedup = (name: string, enemies: number, least: number): Target[] =>
    ratios(name, enemies).length > 0
      ? [target(`SIMD tick against ${name} at ${count(enemies)}`, Math.min(...ratios(name, enemies)), { least })]
      : [];
  const scaling = ratios("simd", USUAL_ENEMIES, 100_000).map((ratio) => 1 / ratio);
  return [
    ...[USUAL_ENEMIES, 100_000].flatMap((enemies) => speedup(BARE, enemies, 1.5)),
    ...speedup(RAPIER, USUAL_ENEMIES, 50),
    ...[1000, USUAL_ENEMIES, 100_000].flatMap((enemies) => speedup("scalar", enemies, 1.7)),
    ...(scaling.length > 0
      ? [target("Cost per enemy, 100,000 against 10,000", Math.max(...scaling), { most: 1.3 })]
      : []),
    target("Fewest neighbours per enemy", Math.min(...simd.map(({ neighbours }) => neighbours)), { least: 8 }),
  ];
}

function detailTargets({ counts, pile, survival, page }: Details): Target[] {
  return [
    ...counts.flatMap(({ enemies, worstOverMedian, memoryBytes, grewBytes }) => [
      target(`Worst tick against the median at ${count(enemies)}`, worstOverMedian, { most: 6 }),
      target(`Core memory at ${count(enemies)}, MB`, memoryBytes / MB, { most: 64 }),
      target(`Its growth during the run, bytes`, grewBytes, { most: 0 }),
    ]),
    target("Pile: coincident after 1 s", pile.coincidentAfter1s, { most: 0 }),
    target("Pile: cost against the usual after 10 s", pile.costOverUsualAfter10s, { most: 3 }),
    ...pageTargets(page),
    target("Worst minute in jsc without JIT, times real time", survival.timesRealTime.jsc ?? NaN, { least: 1 }),
  ];
}

export function targetsOf({ ticks, details }: Results): Target[] {
  return [...tickTargets(ticks), ...(details ? detailTargets(details) : [])];
}

function detailTables({ counts, survival, page }: Details): Table[] {
  const byCount = (title: string, key: "phases" | "operationsUs", show: (value: number) => string): Table => {
    const names = Object.keys(counts[0]?.[key] ?? {});
    const rows = names.map((name) => [name, ...counts.map((figures) => show(figures[key][name] ?? NaN))]);
    return { title, rows: [["", ...counts.map(({ enemies }) => count(enemies))], ...rows] };
  };
  const speeds = Object.entries({ ...survival.timesRealTime, "whole replay, simd": survival.replayTimesRealTime });
  return [
    byCount("Share of the SIMD tick", "phases", (share) => `${(100 * share).toFixed(1)}%`),
    byCount("Between ticks, microseconds", "operationsUs", (us) => us.toFixed(0)),
    {
      title: `Survival's worst minute (minute ${survival.worstMinute}, up to ${count(survival.mostEnemies)} enemies)`,
      rows: [["", "times real time"], ...speeds.map(([name, times]) => [name, times?.toFixed(1) ?? "not installed"])],
    },
    ...pageTables(page),
  ];
}

export function tablesOf(results: Results): Table[] {
  return [
    { title: `The whole tick and the baselines, by CPU time on ${results.machine}`, rows: tickRows(results.ticks) },
    ...(results.details ? detailTables(results.details) : []),
    { title: "Targets", rows: targetRows(targetsOf(results)) },
  ];
}

export function plotOf({ ticks }: Results): Plot {
  const labelOf = ({ name, ruleset }: TickResult): string => (ruleset ? `${name}, ${ruleset}` : name);
  const x = [...new Set(ticks.map(({ enemies }) => enemies))];
  const series = [...new Set(ticks.map(labelOf))].map((label) => ({
    label,
    y: x.map(
      (enemies) => ticks.find((tick) => labelOf(tick) === label && tick.enemies === enemies)?.nsPerEnemy ?? null,
    ),
  }));
  return { title: "Cost of a tick", xLabel: "enemies", yLabel: "ns per enemy", x, series, logarithmic: true };
}
