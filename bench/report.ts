// The results as tables and a plot, and the ratios that the project holds itself to.
import { tickRows, type TickResult } from "../host/bench/ticks.ts";
import type { Plot, Table } from "../host/node/cli/html-report.ts";
import { targetRows, target, type Target } from "../host/bench/targets.ts";
import { BARE, RAPIER, USUAL_ENEMIES, type Details, type Results } from "./measure.ts";
import { pageTables, pageTargets } from "./page/report.ts";
import { releaseTables, releaseTargets } from "./release-report.ts";
import type { Growth } from "./scaling.ts";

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

function growthTarget(what: string, { counts, nsPerEnemy: [few = NaN, many = NaN] }: Growth): Target {
  return target(`${what}, ${[...counts].reverse().map(count).join(" against ")}`, many / few, { most: 1.3 });
}

function loadTargets({ realKills, largest, bosses }: Details): Target[] {
  const { enemies, quietNsPerEnemy, killingNsPerEnemy, leastKillsPerTick } = realKills;
  return [
    target(`Real kills against the quiet tick at ${count(enemies)}`, killingNsPerEnemy / quietNsPerEnemy, {
      most: 1.5,
    }),
    target("Fewest of those kills in a tick", leastKillsPerTick, { least: 200 }),
    growthTarget("Cost per enemy", largest),
    target("Core memory of the largest Swarm, MB", largest.memoryBytes / MB, { most: 64 }),
    growthTarget("Cost per enemy with a tenth bosses", bosses),
  ];
}

function loadTable({ realKills, largest, bosses }: Details): Table {
  const row = (name: string, enemies: number, ns = NaN): string[] => [
    name,
    count(enemies),
    ns.toFixed(1),
    ((ns * enemies) / 1e6).toFixed(2),
  ];
  const rowsOf = (name: string, { counts, nsPerEnemy }: Growth): string[][] =>
    counts.map((enemies, at) => row(name, enemies, nsPerEnemy[at]));
  return {
    title: "Other loads, on the SIMD build",
    rows: [
      ["", "enemies", "ns/enemy", "ms/tick"],
      row("quiet, events drained", realKills.enemies, realKills.quietNsPerEnemy),
      row("real kills, events drained", realKills.enemies, realKills.killingNsPerEnemy),
      ...rowsOf("quiet", largest),
      ...rowsOf("a tenth bosses", bosses),
    ],
  };
}

function detailTargets({ counts, pile, survival, page }: Details): Target[] {
  const { snapshotAndRestoreMs, markAndRewindMs } = survival.copying;
  return [
    ...counts.flatMap(({ enemies, worstOverMedian, memoryBytes, grewBytes }) => [
      target(`Worst tick against the median at ${count(enemies)}`, worstOverMedian, { most: 5 }),
      target(`Core memory at ${count(enemies)}, MB`, memoryBytes / MB, { most: 64 }),
      target(`Its growth during the run, bytes`, grewBytes, { most: 0 }),
    ]),
    target("Pile: coincident after 1 s", pile.coincidentAfter1s, { most: 0 }),
    target("Pile: cost against the usual after 10 s", pile.costOverUsualAfter10s, { most: 3 }),
    ...pageTargets(page),
    target("Worst minute in jsc without JIT, times real time", survival.timesRealTime.jsc ?? NaN, { least: 2 }),
    target("Mark and rewind against snapshot and restore", snapshotAndRestoreMs / markAndRewindMs, { least: 30 }),
  ];
}

export function targetsOf({ ticks, details }: Results): Target[] {
  if (!details) return tickTargets(ticks);
  return [
    ...releaseTargets(details.release),
    ...tickTargets(ticks),
    ...loadTargets(details),
    ...detailTargets(details),
  ];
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
    {
      title: "Keeping the start of that minute and coming back to it, ms",
      rows: [
        ["snapshot and restore", "mark and rewind"],
        [survival.copying.snapshotAndRestoreMs.toFixed(2), survival.copying.markAndRewindMs.toFixed(3)],
      ],
    },
    ...pageTables(page),
  ];
}

export function tablesOf(results: Results): Table[] {
  const { details } = results;
  return [
    { title: `The whole tick and the baselines, by CPU time on ${results.machine}`, rows: tickRows(results.ticks) },
    ...(details ? [loadTable(details), ...releaseTables(details.release), ...detailTables(details)] : []),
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
