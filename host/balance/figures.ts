// What a study found.
import type { Target } from "../bench/targets.ts";
import { median } from "../bench/timing.ts";
import { evolutionsOf } from "../content/evolutions.ts";
import type { Bible } from "../content/schema.ts";
import type { CareerResult, Purchase } from "./career.ts";
import { fieldTargets, longGameTargets } from "./field-targets.ts";
import { mean, medianOf, sum, winRate } from "./statistics.ts";
import type { RunResult } from "./study-run.ts";
import { runsOf, type Series, type Study } from "./study.ts";
import { choiceTargets, paceTargets } from "./targets.ts";

export interface ConditionFigures {
  label: string;
  winRate: number;
  medianSeconds: number;
  meanSeconds: number;
  medianLevel: number;
  medianGold: number;
}

export interface WeaponFigures {
  id: string;
  runs: number;
  wins: number;
  damageShare: number;
  damagePerSecondHeld: number;
  /** Each one's share of the times that the weapon evolved. */
  evolutions: { id: string; share: number }[];
}

export interface CareerFigures {
  withReroll: boolean;
  medianRuns: number;
  medianHours: number;
  medianFeats: number;
  medianDepthsWon: number;
  /** In the order of buying. */
  purchases: { item: string; level: number; price: number; medianRun: number }[];
}

export interface Figures {
  conditions: ConditionFigures[];
  weapons: WeaponFigures[];
  careers: CareerFigures[];
  targets: Target[];
}

function conditionFigures({ label, runs }: Series): ConditionFigures {
  return {
    label,
    winRate: winRate(runs),
    medianSeconds: medianOf(runs, "seconds"),
    meanSeconds: mean(runs.map(({ seconds }) => seconds)),
    medianLevel: medianOf(runs, "level"),
    medianGold: medianOf(runs, "gold"),
  };
}

function damageFigures(id: string, runs: readonly RunResult[]): Omit<WeaponFigures, "evolutions"> {
  const held = runs.filter(({ damageByWeapon }) => id in damageByWeapon);
  const damage = sum(held.map(({ damageByWeapon }) => damageByWeapon[id] ?? 0));
  const seconds = sum(held.map(({ secondsHeldByWeapon }) => secondsHeldByWeapon[id] ?? 0));
  const allDamage = sum(runs.flatMap(({ damageByWeapon }) => Object.values(damageByWeapon)));
  const wins = held.filter(({ won }) => won).length;
  return { id, runs: held.length, wins, damageShare: damage / allDamage, damagePerSecondHeld: damage / (seconds || 1) };
}

function evolutionShares(weapon: Bible["weapons"][number], runs: readonly RunResult[]): WeaponFigures["evolutions"] {
  const reached = runs.flatMap(({ evolutions }) => evolutions[weapon.id] ?? []);
  const timesOf = (id: string): number => reached.filter((other) => other === id).length;
  return evolutionsOf(weapon).map(({ id }) => ({ id, share: timesOf(id) / (reached.length || 1) }));
}

function careerFigures(withReroll: boolean, all: readonly CareerResult[]): CareerFigures[] {
  const careers = all.filter((career) => career.withReroll === withReroll);
  const purchases = careers[0]?.purchases.map(({ item, level, price }) => {
    const isSame = (other: Purchase): boolean => other.item === item && other.level === level;
    const runs = careers.map((career) => career.purchases.find(isSame)?.run ?? career.goldByRun.length);
    return { item, level, price, medianRun: median(runs) };
  });
  if (!purchases) return [];
  const medianRuns = median(careers.map(({ goldByRun }) => goldByRun.length));
  const medianHours = median(careers.map(({ seconds }) => seconds / 3600));
  const medianFeats = median(careers.map(({ feats }) => feats));
  const medianDepthsWon = median(careers.map(({ depthsWon }) => depthsWon));
  return [{ withReroll, medianRuns, medianHours, medianFeats, medianDepthsWon, purchases }];
}

/** Weapons are judged with the full shop, where all of them can be offered. Their evolutions are counted in every run. */
export function figuresOf(study: Study, bible: Pick<Bible, "weapons">): Figures {
  const everyRun = study.series.flatMap(({ runs }) => runs);
  const weapons = bible.weapons.map((weapon) => ({
    ...damageFigures(weapon.id, runsOf(study, "full")),
    evolutions: evolutionShares(weapon, everyRun),
  }));
  return {
    conditions: study.series.map(conditionFigures),
    weapons,
    careers: [true, false].flatMap((withReroll) => careerFigures(withReroll, study.careerResults)),
    targets: [
      ...paceTargets(study, weapons),
      ...choiceTargets(study, weapons),
      ...fieldTargets(study),
      ...longGameTargets(study),
    ],
  };
}
