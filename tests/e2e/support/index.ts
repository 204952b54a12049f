// Import `test` and `expect` from here. Every test fails if the page throws or asks another origin for anything.
import { test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";
import { installFakePads } from "./pad.ts";
import { serveSite, type Site } from "./site.ts";

export { expect };
export * from "./box.ts";
export * from "./frames.ts";
export * from "./game.ts";
export * from "./hands.ts";
export * from "./keys.ts";
export * from "./pad.ts";
export * from "./pointers.ts";
export * from "./save.ts";
export * from "./site.ts";

interface Fixtures {
  /** Where the site is mounted. */
  sitePath: string;
  /** Each test has its own, so it also has its own origin and storage. */
  site: Site;
  /** Not yet opened. */
  game: Game;
}

export const test = base.extend<Fixtures>({
  sitePath: ["/", { option: true }],

  site: async ({ sitePath }, use) => {
    const site = await serveSite(sitePath);
    await use(site);
    await site.stop();
  },

  game: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(`The page asked for ${url}`);
    });
    await installFakePads(page);
    await use(new Game(page, site.url));
    expect(faults).toEqual([]);
  },
});
