// Photographs every screen at each size, into screenshots/. Arguments narrow it down: `npm run screenshots -- tv pause`.
import { mkdirSync, writeFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { frames, Game, installFakePads, seedSave, serveSite } from "../tests/e2e/support/index.ts";
import { inCheckout } from "./generated.ts";
import { SCENES, type Studio } from "./studio/scenes.ts";
import { type Size, SIZES } from "./studio/sizes.ts";

/** A TV-sized frame drawn in software can take seconds. */
const PATIENCE_MS = 120_000;
const CAREER = { gold: 1240, paid: { "levelup-reroll": [150, 300] }, settings: { quality: "high" } };

function chosen<Item>(all: Readonly<Record<string, Item>>, words: readonly string[]): [string, Item][] {
  const named = Object.entries(all).filter(([name]) => words.includes(name));
  return named.length > 0 ? named : Object.entries(all);
}

/** A page and a save of its own, so that no scene depends on another. */
async function openStudio(browser: Browser, url: string, sizeName: string, size: Size): Promise<Studio> {
  const page = await browser.newPage({ ...size.context, serviceWorkers: "block" });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => console.error(error));
  await installFakePads(page);
  const game = new Game(page, url);
  await seedSave(game, CAREER);
  const keep = (name: string, png: Uint8Array): void => {
    const path = inCheckout(`screenshots/${sizeName}-${name}.png`);
    writeFileSync(path, png);
    console.log(path);
  };
  const shoot = async (screen: string): Promise<void> => {
    await frames(page, 3);
    await page.waitForSelector('#splash:not([hidden]), main[data-at-rest="true"]', { state: "attached" });
    keep(screen, await page.screenshot());
  };
  return { game, size, shoot, keep };
}

const words = process.argv.slice(2);
const names = [...Object.keys(SIZES), ...Object.keys(SCENES)];
const unknown = words.find((word) => !names.includes(word));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a size or a scene. Allowed: ${names.join(", ")}.`);
  process.exit(2);
}

mkdirSync(inCheckout("screenshots"), { recursive: true });
const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [name, size] of chosen(SIZES, words)) {
    for (const [, scene] of chosen(SCENES, words)) {
      const studio = await openStudio(browser, site.url, name, size);
      await scene(studio);
      await studio.game.page.close();
    }
  }
} finally {
  await browser.close();
  await site.stop();
}
