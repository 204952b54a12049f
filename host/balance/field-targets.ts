// Where the field and the long game are meant to be.
import { target, type Target } from "../bench/targets.ts";
import { median } from "../bench/timing.ts";
import { meanOf, medianOf, winRate } from "./statistics.ts";
import type { RunResult } from "./study-run.ts";
import { runsOf, type Study } from "./study.ts";

const goldRate = (runs: readonly RunResult[]): number => meanOf(runs, "gold") / meanOf(runs, "seconds");
const seriesOf = ({ series }: Study, wanted: string): Study["series"] => series.filter(({ kind }) => kind === wanted);

/** Any sixty seconds count, and not only those from one whole minute to the next. */
function worstMinuteShare(runs: readonly RunResult[]): number {
  const deaths = runs.filter(({ won }) => !won).map(({ seconds }) => seconds);
  const inMinuteFrom = (from: number): number => deaths.filter((at) => at >= from && at < from + 60).length;
  return Math.max(0, ...deaths.map(inMinuteFrom)) / Math.max(deaths.length, 1);
}

export function fieldTargets(study: Study): Target[] {
  const [fresh, full, shuns] = [runsOf(study, "fresh"), runsOf(study, "full"), runsOf(study, "shuns")];
  const winners = [...fresh, ...full].filter(({ won }) => won);
  const lazyWins = runsOf(study, "still", "lazy").filter(({ won }) => won).length;
  const seeking = (key: "level" | "damageTaken"): number => meanOf(full, key) / meanOf(shuns, key);
  return [
    target("Enemies alive in the first minute, median", medianOf([...fresh, ...full], "aliveInFirstMinute"), {
      least: 40,
    }),
    target("Enemies alive in a win, median", medianOf(winners, "alive"), { least: 300 }),
    target("Levels, seeking sites over ignoring them", seeking("level"), { least: 1.15 }),
    target("Damage taken, the same", seeking("damageTaken"), { least: 1.001 }),
    target("Share of a fresh save's deaths in its worst minute, %", 100 * worstMinuteShare(fresh), { most: 25 }),
    target("Wins by standing, circling, flying straight or keeping to a rock", lazyWins, { most: 0 }),
    target("Horde reached in the Breach, median", median(full.flatMap(({ breachHorde }) => breachHorde ?? [])), {
      least: 10_000,
    }),
  ];
}

export function longGameTargets(study: Study): Target[] {
  const byDepth = [runsOf(study, "full"), ...seriesOf(study, "depth").map(({ runs }) => runs)].map(
    (runs) => 100 * winRate(runs),
  );
  const falls = byDepth.slice(1).map((wins, step) => (byDepth[step] ?? NaN) - wins);
  const freshModes = seriesOf(study, "fresh-mode");
  const pay = [
    ...freshModes.map(({ runs }) => goldRate(runs) / goldRate(runsOf(study, "fresh"))),
    ...seriesOf(study, "full-mode").map(({ runs }) => goldRate(runs) / goldRate(runsOf(study, "full"))),
  ];
  const careers = study.careerResults.filter(({ withReroll }) => withReroll);
  const careerTargets = [
    target("Runs in a career", median(careers.map(({ goldByRun }) => goldByRun.length)), { least: 100 }),
    target("Careers that never finished", careers.filter(({ finished }) => !finished).length, { most: 0 }),
    target("Most runs in a row with nothing new", Math.max(...careers.map(({ longestDrought }) => longestDrought)), {
      most: 3,
    }),
  ];
  return [
    target("Full shop at depth 0: wins, %", byDepth[0] ?? NaN, { least: 70 }),
    target("Least fall from one studied depth to the next, points", Math.min(...falls), { least: 0.001 }),
    target("Full shop at the last depth: wins, %", byDepth.at(-1) ?? NaN, { most: 10 }),
    ...freshModes.map(({ label, runs }) => target(`${label}: wins, %`, 100 * winRate(runs), { most: 25 })),
    target("Gold a minute in the best other mode, over Survival", Math.max(...pay), { most: 1.5 }),
    ...(careers.length > 0 ? careerTargets : []),
  ];
}
