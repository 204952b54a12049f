// What `shardwake bundle` writes, opened from disk.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { Arrows, expect, Game, SITE_DIR, test, TV_BACK } from "./support/index.ts";
import { shardwake } from "./support/package.ts";

function bundled(page: Page, target: string, ...flags: string[]): Game {
  const out = test.info().outputPath(target);
  shardwake("bundle", "--target", target, "--out", out, ...flags);
  return new Game(page, pathToFileURL(`${out}/index.html`).href);
}

test("the file bundle plays, with its overlay, mod and languages, and saves; nothing fails to load or leaves the disk", async ({
  page,
}) => {
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  const overlay = test.info().outputPath("overlay.json");
  writeFileSync(overlay, JSON.stringify({ "UpgradeSystem.SKIP_XP_REFUND_FRAC": 0.75 }));
  const mod = test.info().outputPath("mod.json");
  const modes = [{ id: "survival", name: "Long haul" }];
  writeFileSync(mod, JSON.stringify({ format: "shardwake-mod", version: 1, id: "haul", name: "Haul", modes }));
  const game = bundled(page, "file", "--overlay", overlay, "--mod", mod);
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("data-thread", "worker");
  await expect(game.button(/ONLINE|EXIT/)).toHaveCount(0);
  await expect(game.button("PLAY")).toContainText("Long haul");
  const keys = new Arrows(page);
  await keys.press("confirm");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await page.keyboard.press("Escape");
  await keys.activate(game.button("SAVE & EXIT"));
  await expect(game.button("CONTINUE")).toBeVisible();

  await game.open("?dev&lang=de");
  await expect(game.button("FORTSETZEN")).toBeFocused();
  await keys.press("confirm");
  await expect(game.hud).toBeVisible();
  expect(await game.run("tick")).toBeGreaterThanOrEqual(60);
  expect((await game.run("actionState")).skipPct).toBe(75);
  expect(faults).toEqual([]);
});

for (const target of ["webos", "tizen"] as const) {
  test(`on ${target}, Back on the title asks, and then exits`, async ({ page }) => {
    await page.addInitScript(() => {
      const calls: string[] = [];
      const tizen = {
        application: { getCurrentApplication: () => ({ exit: () => calls.push("tizen exit") }) },
        tvinputdevice: { registerKey: (key: string) => calls.push(key) },
      };
      Object.assign(window, { calls, tizen, close: () => calls.push("webos exit") });
    });
    const calls = () => page.evaluate(() => Reflect.get(window, "calls"));
    const keys = target === "tizen" ? ["MediaPlayPause", "MediaPlay", "MediaPause"] : [];
    const [game, remote] = [bundled(page, target), new Arrows(page)];
    await game.open("?dev");
    await expect(game.button("EXIT")).toBeVisible();
    await remote.pressCode(TV_BACK[target]);
    await expect(game.screen("Exit Shardwake?")).toBeVisible();
    expect(await calls()).toEqual(keys);
    await remote.activate(game.widget("confirm"));
    await expect.poll(calls).toEqual([...keys, `${target} exit`]);
  });
}

test("the ordinary site, opened from disk, says what to do instead", async ({ page }) => {
  await page.goto(pathToFileURL(`${SITE_DIR}/index.html`).href);
  await expect(page.getByText("shardwake bundle --target file")).toBeVisible();
  await expect(page.getByText("Loading")).toBeHidden();
});
