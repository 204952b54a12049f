import type { TickResult } from "../../../../host/bench/ticks.ts";
import { BenchScreen, type BenchState } from "../../../../web/ui/screens/bench.ts";

const results = [1000, 10_000, 100_000].flatMap((enemies) =>
  ["simd", "scalar"].map((name) => ({ name, enemies, ticksPerSecond: 3e7 / enemies, nsPerEnemy: 2750, spread: 0.12 })),
) as TickResult[];

function bench(state: BenchState) {
  const screen = new BenchScreen("Samsung Internet 23 on Tizen");
  screen.show(state);
  return screen;
}

export const cases = {
  "benchmark, measuring": () =>
    bench({ results: results.slice(0, 4), status: "Measuring 100,000 enemies", fraction: 0.4 }),
  "benchmark, finished": () => bench({ results, status: "Finished" }),
};
