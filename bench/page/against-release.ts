// The interface of this build and of release 1 on a 1080p TV, in one browser and in turns.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { median } from "../../host/bench/timing.ts";
import { type CanvasWatch, watchCanvases } from "../../tests/e2e/support/canvases.ts";
import * as presentSupport from "../../tests/e2e/support/index.ts";
import { builtRelease1 } from "../baselines/release-1.ts";
import { INSTALL_PROBE, sampleFlight } from "./probe.ts";

const VIEWPORT = { width: 1920, height: 1080 };
/** A TV-sized frame drawn in software can take seconds. */
const PATIENCE_MS = 120_000;
const FLIGHT_ENEMIES = 1000;
/** Offers are sampled this many levels apart, so that they run from an empty build to a full one. */
const LEVELS_APART = 7;
const MOVES = ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"];

/** A release's own test support serves its site, and writes a save that it can read. */
type Support = Pick<typeof presentSupport, "Game" | "seedSave" | "serveSite">;
const { frames } = presentSupport;

export interface InterfaceFigures {
  /** The main thread's CPU time in a frame. */
  flightMs: number;
  medianMoveBytes: number;
  mostMoveBytes: number;
  /** What a level-up adds to the pixels of canvases that have not been collected. */
  leftBytes: number;
}

export type Comparison = Record<"present" | "release1", InterfaceFigures>;

class Contender {
  private readonly flightsMs: number[] = [];
  private readonly movesBytes: number[] = [];
  private readonly leftBytes: number[] = [];

  private constructor(
    private readonly site: presentSupport.Site,
    private readonly game: presentSupport.Game,
    private readonly canvases: CanvasWatch,
  ) {}

  static async open(browser: Browser, { Game, seedSave, serveSite }: Support): Promise<Contender> {
    const site = await serveSite();
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(INSTALL_PROBE);
    const contender = new Contender(site, new Game(page, site.url), await watchCanvases(page));
    await seedSave(contender.game, { settings: { quality: "high" } });
    await page.goto(`${site.url}?dev&tv`);
    await contender.game.screen("Title").waitFor();
    await page.evaluate("probe.held = true");
    return contender;
  }

  get figures(): InterfaceFigures {
    return {
      flightMs: median(this.flightsMs),
      medianMoveBytes: median(this.movesBytes),
      mostMoveBytes: Math.max(...this.movesBytes),
      leftBytes: median(this.leftBytes),
    };
  }

  async takeTurn(round: number): Promise<void> {
    const { game } = this;
    await game.page.evaluate("probe.held = false");
    this.flightsMs.push((await sampleFlight(game, FLIGHT_ENEMIES)).mainThreadMs);
    await this.sampleOffer(round);
    await game.page.evaluate("probe.held = true");
  }

  async close(): Promise<void> {
    await this.game.page.close();
    await this.site.stop();
  }

  private async sampleOffer(round: number): Promise<void> {
    const { game, canvases } = this;
    await this.startAtLevel(round, 1 + round * LEVELS_APART);
    const heldBefore = await canvases.heldBytes();
    await game.levelUp();
    await this.comeToRest();
    await canvases.uploadedBytes();
    for (const key of MOVES) {
      await game.page.keyboard.press(key);
      await this.comeToRest();
      this.movesBytes.push(await canvases.uploadedBytes());
    }
    await game.run("skip");
    await this.resumeFlight();
    this.leftBytes.push((await canvases.heldBytes()) - heldBefore);
  }

  private async startAtLevel(seed: number, level: number): Promise<void> {
    await this.game.page.evaluate(
      async (wanted) => {
        const run = Reflect.get(window, "shardwake");
        await run.start({ seed: wanted.seed, ruleset: "crystals", sandbox: true });
        await Promise.all([run.dev.setWaves(false), run.dev.setInvulnerable(true)]);
        for (let picks = 1; picks < wanted.level; picks++) {
          await run.dev.grantXp((await run.pilot(0)).xpToNext, 0);
          while ((await run.status) === "running") await run.step([], 1);
          while ((await run.status) === "levelup") await run.pick(await run.autopilotPick());
        }
      },
      { seed, level },
    );
    await this.resumeFlight();
  }

  private async resumeFlight(): Promise<void> {
    await this.game.running();
    await this.game.screen("Ready").waitFor({ state: "hidden" });
    await this.comeToRest();
  }

  private async comeToRest(): Promise<void> {
    await frames(this.game.page);
    await this.game.page.waitForSelector('main[data-at-rest="true"]', { state: "attached" });
  }
}

export async function compareWithRelease1(browser: Browser, rounds: number): Promise<Comparison> {
  const releasedSupport: Support = await import(
    pathToFileURL(join(await builtRelease1(), "tests/e2e/support/index.ts")).href
  );
  const [present, release1] = [
    await Contender.open(browser, presentSupport),
    await Contender.open(browser, releasedSupport),
  ];
  try {
    for (let round = 0; round < rounds; round++) {
      for (const contender of [present, release1]) await contender.takeTurn(round);
    }
    return { present: present.figures, release1: release1.figures };
  } finally {
    await Promise.all([present.close(), release1.close()]);
  }
}
