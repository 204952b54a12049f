// The interface of this build and of release 1 on a 1080p TV, in one browser and in turns.
import type { Browser } from "@playwright/test";
import { median } from "../../host/bench/timing.ts";
import { type CanvasWatch, watchCanvases } from "../../tests/e2e/support/canvases.ts";
import * as presentSupport from "../../tests/e2e/support/index.ts";
import { sampleFlight } from "./probe.ts";
import { type Support, TvPage } from "./tv-page.ts";

const FLIGHT_ENEMIES = 1000;
/** Offers are sampled this many levels apart, so that they run from an empty build to a full one. */
const LEVELS_APART = 7;
const MOVES = ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"];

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
    private readonly tv: TvPage,
    private readonly canvases: CanvasWatch,
  ) {}

  static async open(browser: Browser, support: Support): Promise<Contender> {
    const tv = await TvPage.create(browser, support, "high");
    const contender = new Contender(tv, await watchCanvases(tv.game.page));
    await tv.load();
    return contender;
  }

  private get game(): presentSupport.Game {
    return this.tv.game;
  }

  get figures(): InterfaceFigures {
    return {
      flightMs: median(this.flightsMs),
      medianMoveBytes: median(this.movesBytes),
      mostMoveBytes: Math.max(...this.movesBytes),
      leftBytes: median(this.leftBytes),
    };
  }

  takeTurn(round: number): Promise<void> {
    return this.tv.takeTurn(async () => {
      this.flightsMs.push((await sampleFlight(this.game, FLIGHT_ENEMIES)).mainThreadMs);
      await this.sampleOffer(round);
    });
  }

  close(): Promise<void> {
    return this.tv.close();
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

export async function compareWithRelease1(browser: Browser, released: Support, rounds: number): Promise<Comparison> {
  const [present, release1] = [await Contender.open(browser, presentSupport), await Contender.open(browser, released)];
  try {
    for (let round = 0; round < rounds; round++) {
      for (const contender of [present, release1]) await contender.takeTurn(round);
    }
    return { present: present.figures, release1: release1.figures };
  } finally {
    await Promise.all([present.close(), release1.close()]);
  }
}
