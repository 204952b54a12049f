import type { TunableSpec } from "../../../../host/content/tunables.ts";

/** Round numbers whose steps grow with them: by 0.05 up to 2, by 0.1 up to 5, and so on. */
const LADDER = [
  [0.01, 0.2],
  [0.05, 2],
  [0.1, 5],
  [1, 30],
  [5, 200],
  [25, 1000],
  [250, 10_000],
  [10_000, 100_000],
].flatMap(([step = 1, top = 0], rung, rungs) => {
  const bottom = rungs[rung - 1]?.[1] ?? 0;
  return Array.from({ length: Math.round((top - bottom) / step) }, (_, at) => Number((bottom + at * step).toFixed(2)));
});

/**
 * The values that a tunable's slider stops at, so that a d-pad can cover both 0 to 1 and 0 to 100,000.
 * @param extras Values that must be among them, such as the one in force.
 */
export function stopsOf({ min, max, whole }: TunableSpec, extras: readonly number[]): number[] {
  const within = LADDER.filter((value) => value > min && value < max && (!whole || Number.isInteger(value)));
  return [...new Set([min, ...within, ...extras, max])].sort((a, b) => a - b);
}
