// What only a browser can show of the interface: its pixels, its uploads and its DOM twin.
import type { Locator, Page } from "@playwright/test";
import { boxOf, expect, Fingers, frames, test } from "./support/index.ts";

declare global {
  interface Window {
    uploadedAreas: number[];
  }
}

/** How many device pixels wide the bright line is that runs down a card's left edge, and how far off the edge it lies. */
async function leftEdge(page: Page, card: Locator): Promise<{ width: number; offset: number }> {
  await expect(page.locator("[data-at-rest=true]")).toBeAttached();
  const { x, y, height } = await boxOf(card);
  const strip = await page.screenshot({ clip: { x: Math.round(x) - 6, y: y + height / 2, width: 12, height: 2 } });
  return page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, 1).getContext("2d")!;
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, 1);
    const levels = Array.from({ length: bitmap.width }, (_, at) => Math.min(...data.slice(4 * at, 4 * at + 3)));
    const bright = [...levels.keys()].filter((at) => levels[at]! > 0.97 * Math.max(...levels));
    return { width: bright.length, offset: Math.abs(bright[0]! + bright.length / 2 - bitmap.width / 2) };
  }, strip.toString("base64"));
}

test.describe("at pixel ratio 3", () => {
  test.use({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  test("after a rotation the card that is drawn is sharp, and is the card that is picked", async ({ game, page }) => {
    await game.open("?dev");
    await game.start({ ruleset: "crystals" });
    await game.levelUp();
    const card = game.cards.nth(1);
    await page.setViewportSize({ width: 667, height: 375 });
    await expect.poll(async () => (await boxOf(game.widget("stats"))).x).toBeGreaterThan(375);

    const fingers = new Fingers(page);
    await fingers.activate(card);
    await expect(card).toBeFocused();
    // The focus ring is 2 CSS pixels wide. Stretched from a smaller texture, less of it would be at full brightness.
    const { width, offset } = await leftEdge(page, card);
    expect(width).toBeGreaterThanOrEqual(4);
    expect(offset).toBeLessThanOrEqual(3);

    const id = (await card.getAttribute("data-id"))!.replace(/^card:\d+:/, "");
    await fingers.activate(card);
    await expect.poll(async () => (await game.run("pilot", 0)).taken).toEqual([id]);
  });
});

test("the HUD uploads only small textures, a panel at rest none, and a screen reader can pick", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.uploadedAreas = [];
    const upload = WebGL2RenderingContext.prototype.texImage2D as (...args: unknown[]) => void;
    WebGL2RenderingContext.prototype.texImage2D = function (...args: unknown[]) {
      const source = args[args.length - 1];
      if (source instanceof HTMLCanvasElement || source instanceof OffscreenCanvas) {
        window.uploadedAreas.push((source.width * source.height) / (innerWidth * innerHeight));
      }
      upload.apply(this, args);
    };
  });
  // Large enough that no card has to page through its text.
  await page.setViewportSize({ width: 960, height: 560 });
  const uploads = () => page.evaluate(() => window.uploadedAreas.splice(0));
  await game.open("?dev");
  await game.start({ ruleset: "reactions" });
  await uploads();
  await game.run("dev.grantXp", 1);
  await expect(game.screen("HUD").getByRole("progressbar", { name: "XP" })).not.toHaveAttribute("aria-valuenow", "0");
  await frames(page);
  const inFlight = await uploads();
  expect(inFlight.length).toBeGreaterThan(0);
  expect(Math.max(...inFlight)).toBeLessThan(0.15);

  await game.levelUp();
  await frames(page);
  await uploads();
  await frames(page, 5);
  expect(await uploads()).toEqual([]);

  // A screen reader moves the DOM's focus, and clicks with no pointer and no position.
  const ranked = await game.run("rankUpgrades", (await game.run("offer"))!.ids);
  await game.cards.last().focus();
  await page.keyboard.press("ArrowLeft");
  await expect(game.cards.nth(1)).toBeFocused();
  await game.cards.last().evaluate((card: HTMLElement) => card.click());
  await expect.poll(async () => (await game.run("pilot", 0)).taken).toEqual([ranked[2]]);
});
