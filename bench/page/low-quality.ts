// What a frame at low quality costs to draw, in this build and in release 1, in one browser and in turns.
import type { Browser } from "@playwright/test";
import { median } from "../../host/bench/timing.ts";
import * as presentSupport from "../../tests/e2e/support/index.ts";
import { sampleFlight } from "./probe.ts";
import { type Support, TvPage } from "./tv-page.ts";

/** With the first the sky is most of the cost, and with the second the horde. */
const ENEMIES = [100, 3000];

export interface DrawingCost {
  enemies: number;
  presentMs: number;
  release1Ms: number;
}

export async function compareLowQuality(browser: Browser, released: Support, rounds: number): Promise<DrawingCost[]> {
  const present = await TvPage.create(browser, presentSupport, "low");
  const release1 = await TvPage.create(browser, released, "low");
  try {
    for (const page of [present, release1]) await page.load();
    const costs: DrawingCost[] = [];
    for (const enemies of ENEMIES) {
      const sample = (page: TvPage, into: number[]): Promise<void> =>
        page.takeTurn(async () => into.push((await sampleFlight(page.game, enemies)).drawingMs));
      const [presentMs, release1Ms]: [number[], number[]] = [[], []];
      for (let round = 0; round < rounds; round++) {
        await sample(present, presentMs);
        await sample(release1, release1Ms);
      }
      costs.push({ enemies, presentMs: median(presentMs), release1Ms: median(release1Ms) });
    }
    return costs;
  } finally {
    await Promise.all([present.close(), release1.close()]);
  }
}
