// Plays many runs in one page, and checks that what it holds does not grow: npm run soak:page -- --runs 60
import { chromium, expect } from "@playwright/test";
import { Command } from "commander";
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { median } from "../host/bench/timing.ts";
import { RULESETS } from "../host/content/layout/parts.ts";
import { wholeNumber } from "../host/node/cli/options.ts";
import { table } from "../host/node/cli/output.ts";
import { withProgress } from "../host/node/cli/progress.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { Cursor, Game, serveSite } from "../tests/e2e/support/index.ts";
import { gaugesOf } from "./soak/page-gauges.ts";

const MODES = ["survival", "swarm", "daily", "clip", "story"];
/** The gauges are read after each round of every mode in each ruleset, so that they compare like with like. */
const ROUND_RUNS = MODES.length * RULESETS.length;
const RUN_TICKS = 45 * TICKS_PER_SECOND;

/** Flies the autopilot ahead of the page's clock, up to an offer, an ending or a tick. */
function flyAhead({ page }: Game, untilTick: number): Promise<string> {
  return page.evaluate(async (until) => {
    const run = Reflect.get(window, "shardwake");
    while ((await run.status) === "running" && (await run.tick) < until)
      await run.step([await run.autopilotInput(0)], 20);
    return await run.status;
  }, untilTick);
}

/** One run through the real screens: its flight, a card panel, the pause menu, the results, and back to the title. */
async function playRun(game: Game, seed: number): Promise<void> {
  const hands = new Cursor(game.page);
  const [mode, ruleset] = [MODES[seed % MODES.length], RULESETS[seed % RULESETS.length]];
  await game.run("start", { seed, mode, ruleset, enemies: 2000 });
  if (mode === "story") await game.leave("Briefing", hands, "go");
  let status = await flyAhead(game, RUN_TICKS);
  if (status === "levelup") await game.cardsReady();
  for (; status === "levelup"; status = await flyAhead(game, RUN_TICKS)) {
    await game.run("pick", (await game.run("autopilotPick")) ?? "");
  }
  if (status === "running") {
    await game.run("pause");
    await hands.activate(game.button("END RUN"));
    await hands.activate(game.widget("confirm"));
  }
  await game.screen("Results").waitFor();
  await game.leave("Results", hands, "title");
  await expect(game.screen("Title")).toBeVisible();
}

const { runs } = new Command("npm run soak:page --")
  .option(
    "--runs <count>",
    `how many runs to play, in rounds of ${ROUND_RUNS}`,
    wholeNumber(4 * ROUND_RUNS, 10_000),
    120,
  )
  .parse()
  .opts<{ runs: number }>();

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 800, height: 450 }, serviceWorkers: "block" });
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  const game = new Game(page, site.url);
  await game.open("?dev");
  const gauges = await gaugesOf(page);
  const rounds: number[][] = [];
  await withProgress("Page soak", runs, async (advance) => {
    for (let played = 1; played <= runs; advance(played++)) {
      await playRun(game, played);
      if (played % ROUND_RUNS > 0) continue;
      const readings: number[] = [];
      for (const gauge of gauges) readings.push(await gauge.read());
      rounds.push(readings);
    }
  });

  const rows = rounds.map((readings, round) => [(round + 1) * ROUND_RUNS, ...readings]);
  console.log(table([["runs", ...gauges.map(({ name }) => name)], ...rows]).join("\n"));
  // The first quarter warms the page up, so the last is held against the second.
  const inQuarter = (quarter: number, gauge: number): number =>
    median(rounds.flatMap((row, at) => (Math.floor((4 * at) / rounds.length) === quarter ? (row[gauge] ?? []) : [])));
  const grown = gauges.filter(({ slack }, gauge) => !(inQuarter(3, gauge) <= inQuarter(1, gauge) + slack));
  console.log(grown.length > 0 ? `Still growing: ${grown.map(({ name }) => name).join("; ")}.` : "Memory is flat.");
  if (grown.length > 0) process.exitCode = 1;
} finally {
  await browser.close();
  await site.stop();
}
