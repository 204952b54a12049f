import { expect, type Game, seedSave, test } from "./support/index.ts";

/** The words with an unaccented vowel, of all that the twin shows and says apart from the names of keys. */
async function englishWords({ page }: Game): Promise<string[]> {
  const said = await page
    .locator('main *:not([role="note"])')
    .evaluateAll((all) => all.map((one) => `${one.ariaLabel ?? ""} ${one.children.length > 0 ? "" : one.textContent}`));
  return (said.join(" ").match(/\p{L}+/gu) ?? []).filter((word) => /[aeiouy]/i.test(word) && word !== "English");
}

test("?lang= translates the title and a run's own bible, and the setting overrules it in mid-run", async ({
  game,
  page,
}) => {
  await game.open("?dev&lang=en-XA");
  await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
  await expect(game.widget("play")).toBeVisible();
  expect(await englishWords(game)).toEqual([]);

  await game.run("start", { seed: 7, sandbox: true, ruleset: "crystals" });
  await game.calm();
  await game.levelUp();
  expect(await englishWords(game)).toEqual([]);

  await game.run("pause");
  await game.widget("settings").click();
  await page.getByRole("tab").nth(2).click();
  await game.widget("language").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(game.screen("Settings")).toBeVisible();
  await game.widget("back").click();
  await expect(game.screen("Paused").getByText("Blaster")).toBeVisible();
});

test("the stored language is spoken even by the page that says why the game cannot start", async ({ game, page }) => {
  await seedSave(game, { settings: { language: "en-XA" } });
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(game.url);
  await expect(page.locator("#splash-text")).toHaveText(/^Thé+ gá+mé+ çá+ññö+t stá+rt\.$/);
  await expect(page.locator("#splash-cause")).toContainText("503");
});

test.describe("in a browser from Austria", () => {
  test.use({ locale: "de-AT" });

  test("only German is fetched, and a fetch that failed is tried again", async ({ game, page, site }) => {
    await page.route("**/de-*.json", (route) => route.abort(), { times: 1 });
    await game.open();
    await expect(game.button("SPIELEN")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(site.requested.filter((path) => /^assets\/.*\.json$/.test(path))).toEqual([expect.stringMatching(/\/de-/)]);
  });
});

test.describe("with the page cached", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language works with the server stopped", async ({ game, page, site }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await game.open("?lang=zh-CN");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(game.widget("play")).toHaveText(/\p{sc=Han}/u);
  });
});
