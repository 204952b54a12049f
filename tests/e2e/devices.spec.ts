import { expect, FakePad, frames, test } from "./support/index.ts";

test("the browser's Back closes a menu, pauses a run, and leaves from the title", async ({ game, page }) => {
  const goBack = () => page.evaluate(() => history.back());
  const standingOn = (mark: string) => page.waitForFunction((state) => history.state === state, `shardwake:${mark}`);
  await game.open("?dev");
  const entries = await page.evaluate(() => history.length);

  await game.button("SETTINGS").click();
  await standingOn("inside");
  await goBack();
  await expect(game.screen("Title")).toBeVisible();

  await game.start();
  await standingOn("inside");
  await page.evaluate(() => history.replaceState(history.state, "", "?dev&seed=5"));
  await frames(page);
  await goBack();
  await expect(game.screen("Paused")).toBeVisible();
  await standingOn("inside");
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);

  await page.reload();
  await expect(game.screen("Title")).toBeVisible();
  await standingOn("root");
  expect(page.url()).toContain("seed=5");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("in a frame, Tab goes on to the embedding page, whose history is left alone", async ({ game, page }) => {
  const body = `<iframe src="${game.url}" width="900" height="560"></iframe><button>After</button>`;
  await page.route("**/embedder", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${game.url}embedder`);
  const entries = await page.evaluate(() => history.length);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "SETTINGS" }).click();
  await expect(frame.getByRole("region", { name: "Settings" })).toBeVisible();
  await page.keyboard.press("Tab");
  await frames(page, 4);
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a pad that is set up by pressing works so after a reload", async ({ game, page }) => {
  const shape = { id: "Odd pad", mapping: "", buttonCount: 8, axes: [0, 0, Infinity] };
  await game.open();
  const pad = await FakePad.plugIn(page, 0, shape);
  await game.button("SETTINGS").click();
  await page.getByRole("tab", { name: "CONTROLS" }).click();
  await game.widget("setUpPad").focus();
  await game.widget("setUpPad").click();
  await expect(game.screen("Set up a pad")).toBeVisible();
  for (const button of [7, 6, 5, 4, 3, 2, 1, 7, 7, 7, 7]) await pad.pressRaw({ button });
  for (const axis of [1, 0]) await pad.pressRaw({ axis, to: 1 });
  await expect(game.screen("Notices")).toContainText("The pad is set up.");

  await game.open();
  await (await FakePad.plugIn(page, 0, shape)).pressRaw({ button: 7 });
  await expect(game.hud).toBeVisible();
});
