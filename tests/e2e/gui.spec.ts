// What only a browser can show of the interface: its pixels, its uploads and its DOM twin.
import type { Locator, Page } from "@playwright/test";
import { watchCanvases } from "./support/canvases.ts";
import { boxOf, expect, Fingers, frames, test } from "./support/index.ts";

/** A card is painted again when its figures arrive. */
async function trialsShown(cards: Locator): Promise<void> {
  for (const card of await cards.all()) await expect(card).toHaveAccessibleName(/In a trial/);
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

/** The most that a channel of a pixel differs between two screenshots of one size. */
function greatestDifference(page: Page, shots: readonly Buffer[]): Promise<number> {
  const pngs = shots.map((png) => png.toString("base64"));
  return page.evaluate(async (all) => {
    const [first, second] = await Promise.all(
      all.map(async (base64) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d")!;
        context.drawImage(bitmap, 0, 0);
        return context.getImageData(0, 0, bitmap.width, bitmap.height).data;
      }),
    );
    return first!.reduce((most, level, at) => Math.max(most, Math.abs(level - second![at]!)), 0);
  }, pngs);
}

test("focus moves upload patches that add up to a fresh painting, and a level-up leaves no canvas full", async ({
  game,
  page,
}) => {
  const canvases = await watchCanvases(page);
  const size = { width: 960, height: 560 };
  const atRest = async (): Promise<void> => {
    await frames(page);
    await expect(page.locator("[data-at-rest=true]")).toBeAttached();
  };
  await page.setViewportSize(size);
  // The trial's window would differ between two pictures.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?dev");
  await game.start({ ruleset: "crystals" });
  await atRest();
  const heldInFlight = await canvases.heldBytes();
  await game.levelUp();
  await trialsShown(game.cards);
  await atRest();
  const wholePanel = await canvases.uploadedBytes();
  for (const place of [1, 2]) {
    await page.keyboard.press("ArrowDown");
    await expect(game.cards.nth(place)).toBeFocused();
    await atRest();
    const uploaded = await canvases.uploadedBytes();
    expect(uploaded).toBeGreaterThan(0);
    expect(uploaded).toBeLessThan(wholePanel / 3);
  }

  // The world shows faintly through the glass, and a clipped edge is smoothed a little differently.
  const first = await boxOf(game.cards.first());
  const clip = { ...first, width: size.width - 2 * first.x, height: size.height / 2 };
  const patched = await page.screenshot({ clip });
  for (const width of [size.width + 1, size.width]) await page.setViewportSize({ ...size, width }).then(atRest);
  expect(await greatestDifference(page, [patched, await page.screenshot({ clip })])).toBeLessThan(64);

  // The HUD may keep the patch of a counter.
  await game.run("skip");
  await game.running();
  await expect(game.screen("Ready")).toBeHidden();
  await atRest();
  expect(await canvases.heldBytes()).toBeLessThan(heldInFlight + wholePanel / 20);
});

test("the HUD uploads only what changes, a panel at rest nothing, and a screen reader can pick", async ({
  game,
  page,
}) => {
  const canvases = await watchCanvases(page);
  // Large enough that no card has to page through its text.
  await page.setViewportSize({ width: 960, height: 560 });
  await game.open("?dev");
  await game.start({ ruleset: "reactions" });
  await frames(page);
  await canvases.uploadedBytes();
  await game.run("dev.grantXp", 1);
  await expect(game.screen("HUD").getByRole("progressbar", { name: "XP" })).not.toHaveAttribute("aria-valuenow", "0");
  await frames(page);
  const inFlight = await canvases.uploadedBytes();
  expect(inFlight).toBeGreaterThan(0);
  expect(inFlight).toBeLessThan(0.15 * 4 * 960 * 560);

  await game.levelUp();
  await trialsShown(game.cards);
  await frames(page);
  await canvases.uploadedBytes();
  await frames(page, 5);
  expect(await canvases.uploadedBytes()).toBe(0);

  // A screen reader moves the DOM's focus, and clicks with no pointer and no position.
  const ranked = await game.run("rankUpgrades", (await game.run("offer"))!.ids);
  await game.cards.last().focus();
  await page.keyboard.press("ArrowLeft");
  await expect(game.cards.nth(1)).toBeFocused();
  await game.cards.last().evaluate((card: HTMLElement) => card.click());
  await expect.poll(async () => (await game.run("pilot", 0)).taken).toEqual([ranked[2]]);
});

test("the twin stays over the picture when an element is scrolled into view", async ({ game, page }) => {
  await game.open();
  await game.button("SHOP").click();
  const shiftOf = (tab: Element): number => {
    const { top } = tab.getBoundingClientRect();
    tab.scrollIntoView({ block: "start" });
    return tab.getBoundingClientRect().top - top;
  };
  expect(await page.getByRole("tab", { name: "UTILITY" }).evaluate(shiftOf)).toBe(0);
});
