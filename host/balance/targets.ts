// Where the game is meant to be.
import { OFFER_SIZE } from "../../assembly/abi.ts";
import { target, type Target } from "../bench/targets.ts";
import { median } from "../bench/timing.ts";
import type { WeaponFigures } from "./figures.ts";
import { mean, medianOf, survivalGain, winRate } from "./statistics.ts";
import type { RunResult } from "./study-run.ts";
import { runsOf, type Study } from "./study.ts";

const MID_RUN_S = 450;
/** In standard errors. */
const BEYOND_NOISE = 2;

/** The pace and the difficulty of a run. */
export function paceTargets(study: Study, weapons: readonly WeaponFigures[]): Target[] {
  const [fresh, full] = [runsOf(study, "fresh"), runsOf(study, "full")];
  const [random, worst, still] = [runsOf(study, "random"), runsOf(study, "worst"), runsOf(study, "still")];
  // What never happened counts as happening when the run ended.
  const times = (runs: RunResult[], key: "firstKillS" | "firstLevelS" | "firstEvolutionS"): number[] =>
    runs.map((run) => run[key] ?? run.seconds);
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

/** Whether a level-up is a decision. */
export function choiceTargets(study: Study, weapons: readonly WeaponFigures[]): Target[] {
  const winners = runsOf(study, "fresh", "full").filter(({ won }) => won);
  const shares = weapons.flatMap(({ evolutions }) => evolutions.map(({ share }) => share));
  const elementWins = study.series.filter(({ kind }) => kind === "element").map(({ runs }) => 100 * winRate(runs));
  const deadByOffer = study.series.flatMap(({ runs }) => runs.flatMap((run) => run.deadByOffer));
  const gain = (what: string, these: RunResult[], others: RunResult[]): Target =>
    target(`Survival gained by ${what}, in standard errors`, survivalGain(these, others), { least: BEYOND_NOISE });
  return [
    target("Median share of its mods that a winner owns, %", 100 * medianOf(winners, "shareOfMods"), { most: 70 }),
    target("Least share of any evolution, %", 100 * Math.min(...shares), { least: 20 }),
    target("Wins of the best element, %", Math.max(...elementWins), { least: 35, most: 65 }),
    target("Its lead over the worst, points", Math.max(...elementWins) - Math.min(...elementWins), { most: 25 }),
    target("Cards shown that are dead, %", (100 * mean(deadByOffer)) / OFFER_SIZE, { most: 5 }),
    target("Offers with only dead cards", deadByOffer.filter((dead) => dead === OFFER_SIZE).length, { most: 0 }),
    gain("three rerolls", runsOf(study, "rerolls"), runsOf(study, "fresh")),
    gain("skipping", runsOf(study, "skips"), runsOf(study, "takes")),
  ];
}
