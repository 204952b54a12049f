// What the benchmark reads from a page.
import type { CDPSession, Page } from "@playwright/test";
import { frames, type Game } from "../../tests/e2e/support/index.ts";

const SETTLING_FRAMES = 20;
const SAMPLE_FRAMES = 30;

interface Probe {
  frames: number;
  mostDrawCalls: number;
  /** Stops the page's frames, so that it takes no time from another page. */
  held: boolean;
  /** From each key press to the end of the first frame that drew the ship somewhere else. */
  latencies: { ms: number; frames: number }[];
}

/** Runs in the page before the game does. It is text, because it must not be touched by this file's compiler. */
export const INSTALL_PROBE = `
  const probe = (window.probe = { frames: 0, mostDrawCalls: 0, latencies: [], held: false });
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
    if (probe.held) return requestAnimationFrame(callback);
    drawCalls = 0;
    callback(time);
    if (drawCalls === 0) return;
    probe.frames++;
    probe.mostDrawCalls = Math.max(probe.mostDrawCalls, drawCalls);
    if (!press || press.shipX === shipX) return;
    probe.latencies.push({ ms: performance.now() - press.timeStamp, frames: probe.frames - press.frames });
    press = undefined;
  });`;

export const readProbe = (page: Page): Promise<Probe> => page.evaluate("probe");

export interface FlightSample {
  /** CPU time in a frame. */
  mainThreadMs: number;
  /** CPU time of the browser's GPU process in a frame. Without a GPU, that process draws every pixel. */
  drawingMs: number;
  mostDrawCalls: number;
}

async function gpuProcessMs(browserSession: CDPSession): Promise<number> {
  const { processInfo } = await browserSession.send("SystemInfo.getProcessInfo");
  return 1000 * (processInfo.find(({ type }) => type === "GPU")?.cpuTime ?? NaN);
}

/** Flies a fresh Swarm of this size. */
export async function sampleFlight(game: Game, enemies: number): Promise<FlightSample> {
  await game.run("start", { seed: 1, mode: "swarm", enemies, sandbox: true });
  await game.run("dev.setInvulnerable", true);
  await game.run("dev.setNoXp", true);
  await game.run("step", [], 600);
  return sampleFrames(game.page);
}

/** Of whatever the page shows. */
export async function sampleFrames(page: Page): Promise<FlightSample> {
  await frames(page, SETTLING_FRAMES);
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser to ask for its GPU process.");
  const browserSession = await browser.newBrowserCDPSession();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  await page.evaluate("probe.frames = probe.mostDrawCalls = 0");
  const [beganMs, drawnMs] = await Promise.all([busyMs(), gpuProcessMs(browserSession)]);
  await frames(page, SAMPLE_FRAMES);
  const [endedMs, allDrawnMs, probe] = await Promise.all([busyMs(), gpuProcessMs(browserSession), readProbe(page)]);
  await Promise.all([session.detach(), browserSession.detach()]);
  return {
    mainThreadMs: (endedMs - beganMs) / probe.frames,
    drawingMs: (allDrawnMs - drawnMs) / probe.frames,
    mostDrawCalls: probe.mostDrawCalls,
  };
}
