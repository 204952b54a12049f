// The page in Chromium. Without a GPU the frame rate says nothing, so this measures what the main thread does.
import { chromium } from "@playwright/test";
import { median } from "../host/bench/timing.ts";
import { fullShop } from "../host/content/full-shop.ts";
import { defaultBible } from "../host/content/default-bible.ts";
import { stage } from "../scripts/studio/staged-runs.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { frames, Game, seedSave, serveSite } from "../tests/e2e/support/index.ts";
import { type Comparison, compareWithRelease1 } from "./page/against-release.ts";
import { compareLowQuality, type DrawingCost } from "./page/low-quality.ts";
import { type FlightSample, INSTALL_PROBE, readProbe, sampleFlight, sampleFrames } from "./page/probe.ts";
import { supportOfRelease1 } from "./page/tv-page.ts";

const VIEWPORT = { width: 960, height: 540 };
const ENEMIES = [100, 10_000];
const ROUNDS = 5;
const KEY_PRESSES = 9;

export interface PageFigures {
  frames: { enemies: number; mainThreadMs: number; mostDrawCalls: number }[];
  inputLatency: { ms: number; frames: number };
  /** Over the busiest moments of a Survival run, with their terrain, sites, boss and HUD. */
  survivalDrawCalls: number;
  atTvSize: Comparison;
  lowQuality: DrawingCost[];
}

async function measureFrames(game: Game): Promise<PageFigures["frames"]> {
  const taken = ENEMIES.map((enemies) => ({ enemies, samples: [] as FlightSample[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { enemies, samples } of taken) samples.push(await sampleFlight(game, enemies));
  }
  return taken.map(({ enemies, samples }) => ({
    enemies,
    mainThreadMs: median(samples.map(({ mainThreadMs }) => mainThreadMs)),
    mostDrawCalls: Math.max(...samples.map(({ mostDrawCalls }) => mostDrawCalls)),
  }));
}

async function mostDrawCallsInSurvival(game: Game): Promise<number> {
  const counts: number[] = [];
  for (const moment of ["boss", "flood", "late"] as const) {
    await stage(game, moment, { map: "belt", shop: fullShop(defaultBible) });
    counts.push((await sampleFrames(game.page)).mostDrawCalls);
  }
  return Math.max(...counts);
}

async function measureLatency(game: Game): Promise<PageFigures["inputLatency"]> {
  const { page } = game;
  await game.start();
  await page.evaluate("probe.latencies = []");
  for (let press = 1; press <= KEY_PRESSES; press++) {
    await frames(page, 8);
    await page.keyboard.down("ArrowRight");
    await page.waitForFunction(`probe.latencies.length >= ${press}`);
    await page.keyboard.up("ArrowRight");
  }
  const { latencies } = await readProbe(page);
  return { ms: median(latencies.map(({ ms }) => ms)), frames: median(latencies.map((latency) => latency.frames)) };
}

export async function measurePage(): Promise<PageFigures> {
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    await page.addInitScript(INSTALL_PROBE);
    const game = new Game(page, site.url);
    // A fixed quality, or the page would lower it for the larger crowd.
    await seedSave(game, { settings: { quality: "high" } });
    await page.goto(`${site.url}?dev`);
    await game.screen("Title").waitFor();
    const own = { frames: await measureFrames(game), inputLatency: await measureLatency(game) };
    const survivalDrawCalls = await mostDrawCallsInSurvival(game);
    await page.close();
    const released = await supportOfRelease1();
    const atTvSize = await compareWithRelease1(browser, released, ROUNDS);
    return { ...own, survivalDrawCalls, atTvSize, lowQuality: await compareLowQuality(browser, released, ROUNDS) };
  } finally {
    await browser.close();
    await site.stop();
  }
}
