// The page in Chromium. Without a GPU the frame rate says nothing, so this measures what the main thread does.
import { chromium } from "@playwright/test";
import { median } from "../host/bench/timing.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { frames, Game, seedSave, serveSite } from "../tests/e2e/support/index.ts";
import { type Comparison, compareWithRelease1 } from "./page/against-release.ts";
import { type FlightSample, INSTALL_PROBE, readProbe, sampleFlight } from "./page/probe.ts";

const VIEWPORT = { width: 960, height: 540 };
const ENEMIES = [100, 10_000];
const ROUNDS = 5;
const KEY_PRESSES = 9;

export interface PageFigures {
  frames: { enemies: number; mainThreadMs: number; mostDrawCalls: number }[];
  inputLatency: { ms: number; frames: number };
  atTvSize: Comparison;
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
    await game.open("?dev");
    const own = { frames: await measureFrames(game), inputLatency: await measureLatency(game) };
    await page.close();
    return { ...own, atTvSize: await compareWithRelease1(browser, ROUNDS) };
  } finally {
    await browser.close();
    await site.stop();
  }
}
