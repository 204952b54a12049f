// What a study found, and whether that is where the game is meant to be.
import { target, type Target } from "../bench/targets.ts";
import { median } from "../bench/timing.ts";
import type { CareerResult } from "./career.ts";
import { CONDITION_NAMES, CONDITIONS, type Study } from "./study.ts";
import type { TrialResult } from "./trial.ts";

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
}

export interface CareerFigures {
  withReroll: boolean;
  medianRuns: number;
  /** In the order of buying. */
  purchases: { item: string; level: number; price: number; medianRun: number }[];
}

export interface Figures {
  conditions: ConditionFigures[];
  weapons: WeaponFigures[];
  careers: CareerFigures[];
  targets: Target[];
}

const MID_RUN_S = 450;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const winRate = (trials: readonly TrialResult[]): number => trials.filter(({ won }) => won).length / trials.length;
const medianOf = (trials: readonly TrialResult[], key: "seconds" | "level" | "gold"): number =>
  median(trials.map((trial) => trial[key]));

function conditionFigures(label: string, trials: readonly TrialResult[]): ConditionFigures {
  return {
    label,
    winRate: winRate(trials),
    medianSeconds: medianOf(trials, "seconds"),
    meanSeconds: sum(trials.map(({ seconds }) => seconds)) / trials.length,
    medianLevel: medianOf(trials, "level"),
    medianGold: medianOf(trials, "gold"),
  };
}

function weaponFigures(id: string, trials: readonly TrialResult[]): WeaponFigures {
  const held = trials.filter(({ damageByWeapon }) => id in damageByWeapon);
  const damage = sum(held.map(({ damageByWeapon }) => damageByWeapon[id] ?? 0));
  const seconds = sum(held.map(({ secondsHeldByWeapon }) => secondsHeldByWeapon[id] ?? 0));
  const allDamage = sum(trials.flatMap(({ damageByWeapon }) => Object.values(damageByWeapon)));
  const wins = held.filter(({ won }) => won).length;
  return { id, runs: held.length, wins, damageShare: damage / allDamage, damagePerSecondHeld: damage / (seconds || 1) };
}

function careerFigures(withReroll: boolean, all: readonly CareerResult[]): CareerFigures[] {
  const careers = all.filter((career) => career.withReroll === withReroll);
  const purchases = careers[0]?.purchases.map(({ item, level, price }, place) => {
    const runs = careers.map((career) => career.purchases[place]?.run ?? career.goldByRun.length);
    return { item, level, price, medianRun: median(runs) };
  });
  return purchases
    ? [{ withReroll, medianRuns: median(careers.map(({ goldByRun }) => goldByRun.length)), purchases }]
    : [];
}

function targetsOf(
  { fresh, random, worst, still, full }: Study["trials"],
  weapons: readonly WeaponFigures[],
): Target[] {
  // What never happened counts as happening when the run ended.
  const times = (trials: TrialResult[], key: "firstKillS" | "firstLevelS" | "firstEvolutionS"): number[] =>
    trials.map((trial) => trial[key] ?? trial.seconds);
  const flown = [...fresh, ...full];
  const fullRuns = flown.filter(({ won }) => won);
  const levels = fullRuns.map(({ level }) => level);
  const rates = weapons.map(({ damagePerSecondHeld }) => damagePerSecondHeld);
  const survival = medianOf(fresh, "seconds");
  return [
    target("Latest first kill, s", Math.max(...times(flown, "firstKillS")), { most: 5 }),
    target("Latest first level, s", Math.max(...times(flown, "firstLevelS")), { most: 20 }),
    target("Lowest level in a full run", Math.min(...levels), { least: 35, most: 55 }),
    target("Highest level in a full run", Math.max(...levels), { least: 35, most: 55 }),
    target("Median first evolution in a full run, s", median(times(fullRuns, "firstEvolutionS")), { most: MID_RUN_S }),
    target("Longest life without moving, s", Math.max(...still.map(({ seconds }) => seconds)), { most: 180 }),
    target("Fresh save: median survival, s", survival, { least: 240, most: 540 }),
    target("Fresh save: wins, %", 100 * winRate(fresh), { most: 15 }),
    target("Fresh save: median gold", medianOf(fresh, "gold"), { least: 140, most: 400 }),
    target("Full shop: wins, %", 100 * winRate(full), { least: 60 }),
    target("Median survival, BEST over the last card", survival / medianOf(worst, "seconds"), { least: 1.25 }),
    target("Median survival, BEST over random picks", survival / medianOf(random, "seconds"), { least: 1.001 }),
    target("Fewest winning runs of any weapon", Math.min(...weapons.map(({ wins }) => wins)), { least: 1 }),
    target("Strongest weapon over the median one", Math.max(...rates) / median(rates), { most: 2 }),
  ];
}

/** Weapons are judged with the full shop, where all of them can be offered. */
export function figuresOf({ trials, careerResults }: Study, weaponIds: readonly string[]): Figures {
  const weapons = weaponIds.map((id) => weaponFigures(id, trials.full));
  return {
    conditions: CONDITION_NAMES.map((name) => conditionFigures(CONDITIONS[name].label, trials[name])),
    weapons,
    careers: [true, false].flatMap((withReroll) => careerFigures(withReroll, careerResults)),
    targets: targetsOf(trials, weapons),
  };
}
