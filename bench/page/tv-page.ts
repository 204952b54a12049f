// A build's page on a 1080p TV. It draws only during its turn, so that it takes no time from another.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import type * as presentSupport from "../../tests/e2e/support/index.ts";
import type { Quality } from "../../web/render/quality.ts";
import { builtRelease1 } from "../baselines/release-1.ts";
import { INSTALL_PROBE } from "./probe.ts";

const VIEWPORT = { width: 1920, height: 1080 };
/** A TV-sized frame drawn in software can take seconds. */
const PATIENCE_MS = 120_000;

/** A release's own test support serves its site, and writes a save that it can read. */
export type Support = Pick<typeof presentSupport, "Game" | "seedSave" | "serveSite">;

export async function supportOfRelease1(): Promise<Support> {
  return import(pathToFileURL(join(await builtRelease1(), "tests/e2e/support/index.ts")).href);
}

export class TvPage {
  private constructor(
    private readonly site: presentSupport.Site,
    readonly game: presentSupport.Game,
  ) {}

  static async create(browser: Browser, { Game, seedSave, serveSite }: Support, quality: Quality): Promise<TvPage> {
    const site = await serveSite();
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(INSTALL_PROBE);
    const game = new Game(page, site.url);
    await seedSave(game, { settings: { quality } });
    return new TvPage(site, game);
  }

  private get page(): Page {
    return this.game.page;
  }

  async load(): Promise<void> {
    await this.page.goto(`${this.site.url}?dev&tv`);
    await this.game.screen("Title").waitFor();
    await this.page.evaluate("probe.held = true");
  }

  async takeTurn(turn: () => Promise<unknown>): Promise<void> {
    await this.page.evaluate("probe.held = false");
    await turn();
    await this.page.evaluate("probe.held = true");
  }

  async close(): Promise<void> {
    await this.page.close();
    await this.site.stop();
  }
}
