// The page in Chromium. Without a GPU the frame rate says nothing, so this measures what the main thread does.
import { chromium, type Page } from "@playwright/test";
import { median } from "../host/bench/timing.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { frames, Game, seedSave, serveSite } from "../tests/e2e/support/index.ts";

const VIEWPORT = { width: 960, height: 540 };
const SETTLING_FRAMES = 20;
const SAMPLE_FRAMES = 30;
const KEY_PRESSES = 9;

export interface PageFigures {
  frames: { enemies: number; mainThreadMs: number; mostDrawCalls: number }[];
  inputLatency: { ms: number; frames: number };
}

interface Probe {
  frames: number;
  mostDrawCalls: number;
  /** From each key press to the end of the first frame that drew the ship somewhere else. */
  latencies: { ms: number; frames: number }[];
}

/** Runs in the page before the game does. It is text, because it must not be touched by this file's compiler. */
const INSTALL_PROBE = `
  const probe = (window.probe = { frames: 0, mostDrawCalls: 0, latencies: [] });
  let drawCalls = 0, shipX, press;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) { drawCalls++; return draw.apply(this, args); };
  }
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => { if (data.value?.picture) shipX = data.value.state.pilots[0].x; });
    }
  };
  addEventListener("keydown", ({ timeStamp }) => (press = { timeStamp, shipX, frames: probe.frames }), true);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    drawCalls = 0;
    callback(time);
    if (drawCalls === 0) return;
    probe.frames++;
    probe.mostDrawCalls = Math.max(probe.mostDrawCalls, drawCalls);
    if (!press || press.shipX === shipX) return;
    probe.latencies.push({ ms: performance.now() - press.timeStamp, frames: probe.frames - press.frames });
    press = undefined;
  });`;

const readProbe = (page: Page): Promise<Probe> => page.evaluate("probe");

async function startSwarm(game: Game, enemies: number): Promise<void> {
  await game.run("start", { seed: 1, mode: "swarm", enemies, sandbox: true });
  await game.run("dev.setInvulnerable", true);
  await game.run("dev.setNoXp", true);
  await game.run("step", [], 600);
  await frames(game.page, SETTLING_FRAMES);
}

async function measureFrames(game: Game, counts: readonly number[], rounds: number): Promise<PageFigures["frames"]> {
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };

  const samples = counts.map((enemies) => ({ enemies, framesMs: [] as number[], mostDrawCalls: 0 }));
  for (let round = 0; round < rounds; round++) {
    for (const sample of samples) {
      await startSwarm(game, sample.enemies);
      await page.evaluate("probe.frames = probe.mostDrawCalls = 0");
      const beganMs = await busyMs();
      await frames(page, SAMPLE_FRAMES);
      const [spentMs, probe] = [(await busyMs()) - beganMs, await readProbe(page)];
      sample.framesMs.push(spentMs / probe.frames);
      sample.mostDrawCalls = Math.max(sample.mostDrawCalls, probe.mostDrawCalls);
    }
  }
  return samples.map(({ framesMs, ...rest }) => ({ ...rest, mainThreadMs: median(framesMs) }));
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

export async function measurePage(counts: readonly number[], rounds: number): Promise<PageFigures> {
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    await page.addInitScript(INSTALL_PROBE);
    const game = new Game(page, site.url);
    // A fixed quality, or the page would lower it for the larger crowd.
    await seedSave(game, { settings: { quality: "high" } });
    await game.open("?dev");
    return { frames: await measureFrames(game, counts, rounds), inputLatency: await measureLatency(game) };
  } finally {
    await browser.close();
    await site.stop();
  }
}
