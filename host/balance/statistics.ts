import { median } from "../bench/timing.ts";
import type { RunResult } from "./study-run.ts";

type Count = { [Key in keyof RunResult]-?: RunResult[Key] extends number ? Key : never }[keyof RunResult];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const winRate = (runs: readonly RunResult[]): number => mean(runs.map(({ won }) => Number(won)));

export function medianOf(runs: readonly RunResult[], key: Count): number {
  return median(runs.map((run) => run[key]));
}

export const meanOf = (runs: readonly RunResult[], key: Count): number => mean(runs.map((run) => run[key]));

/** How much longer the first lived than the second, seed for seed, in standard errors of that mean. */
export function survivalGain(these: readonly RunResult[], others: readonly RunResult[]): number {
  const gains = these.map(({ seconds }, at) => seconds - (others[at]?.seconds ?? NaN));
  const meanGain = mean(gains);
  const variance = sum(gains.map((gain) => (gain - meanGain) ** 2)) / (gains.length - 1);
  return meanGain / Math.sqrt(variance / gains.length);
}
