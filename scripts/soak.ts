// Plays many autopilot runs across the modes, maps and depths and checks the invariants of each: npm run soak -- --runs 20
import { Command } from "commander";
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { messageOf } from "../host/base/error.ts";
import { MAX_SEED } from "../host/run/setup.ts";
import { loadCore } from "../host/index.ts";
import { wholeNumber } from "../host/node/cli/options.ts";
import { withProgress } from "../host/node/cli/progress.ts";
import { soakGreatBreach } from "./soak/great-breach.ts";
import { soakRun } from "./soak/soak-run.ts";

const MOST_RUNS = 1_000_000;

const { runs, firstSeed, breach } = new Command("npm run soak --")
  .option("--runs <count>", "how many runs to play", wholeNumber(1, MOST_RUNS), 1000)
  .option("--first-seed <seed>", "each run takes the next seed", wholeNumber(0, MAX_SEED - MOST_RUNS), 0)
  .option("--breach", "only one Breach, to the highest ceiling, and its replay on both builds")
  .parse()
  .opts<{ runs: number; firstSeed: number; breach?: boolean }>();

if (breach) {
  console.log(await soakGreatBreach(firstSeed));
  process.exit(0);
}

const core = await loadCore();
const byMode: Record<string, { runs: number; won: number; breached: number; fullyAudited: number; minutes: number }> =
  {};
let failures = 0;

await withProgress("Soak", runs, async (advance) => {
  for (let seed = firstSeed; seed < firstSeed + runs; advance(++seed - firstSeed)) {
    try {
      const { mode, status, breached, ticks, audited } = await soakRun(core, seed);
      const tally = (byMode[mode] ??= { runs: 0, won: 0, breached: 0, fullyAudited: 0, minutes: 0 });
      tally.runs++;
      tally.won += Number(status === "won");
      tally.breached += Number(breached);
      tally.fullyAudited += Number(audited);
      tally.minutes += Math.round(ticks / TICKS_PER_SECOND / 60);
    } catch (thrown) {
      failures++;
      console.error(`Seed ${seed}: ${messageOf(thrown)}`);
    }
  }
});

console.table(byMode);
console.log(`${runs - failures} of ${runs} runs kept every invariant.`);
process.exitCode = Number(failures > 0);
