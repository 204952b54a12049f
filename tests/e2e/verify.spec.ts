import type { Locator } from "@playwright/test";
import { RULES_VERSION } from "../../assembly/abi.ts";
import { shippedPins } from "../../host/node/shipped-pins.ts";
import { expect, test, type Game } from "./support/index.ts";

const { pins, contentHash } = shippedPins();

const card = ({ page }: Game, build: string): Locator => page.getByRole("status", { name: `${build} BUILD` });

test("?verify passes every pin on both builds, and names the browser and the rules", async ({ game }) => {
  await game.open("?verify");
  await game.button("DONE").waitFor({ timeout: 0 });
  for (const build of ["SIMD", "SCALAR"]) {
    await expect(card(game, build)).toContainText("PASS");
    await expect(card(game, build)).toContainText(`${pins.length} of ${pins.length} pins agree`);
  }
  await expect(game.screen("Verify")).toContainText(/Chromium \d+/);
  await expect(game.screen("Verify")).toContainText(`RULES VERSION ${RULES_VERSION}`);
});

test("without SIMD that build reads NOT RUN while the scalar one plays on, and STOP leads to the title", async ({
  game,
}) => {
  await game.page.addInitScript(() => (WebAssembly.validate = () => false));
  await game.open("?verify");
  await expect(card(game, "SCALAR")).toContainText(/[1-9]\d* of \d+ pins agree/);
  await expect(card(game, "SIMD")).toContainText("NOT RUN");
  await expect(card(game, "SIMD")).toContainText("no WebAssembly SIMD");
  await game.widget("done").click();
  await expect(game.button("PLAY")).toBeVisible();
});

test("the title loads without the pins", async ({ game, site }) => {
  await game.open();
  await expect(game.button("PLAY")).toBeVisible();
  const scripts = site.requested.filter((path) => path.endsWith(".js"));
  expect(scripts).not.toEqual([]);
  for (const path of scripts) expect(await (await fetch(site.url + path)).text()).not.toContain(contentHash);
});
