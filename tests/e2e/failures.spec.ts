// Each part that a browser may lack or lose: the game either does without it, or says why it cannot.
import { Arrows, expect, FakePad, storedRun, test } from "./support/index.ts";

test("with no worker, no SIMD and nothing newer than Chromium 79, the scalar core plays on the page's thread", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    const lists = ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"];
    const missing: [object, string[]][] = [
      [window, ["Worker", "structuredClone", "WeakRef", "FinalizationRegistry", "AggregateError", "CompressionStream"]],
      [Array.prototype, lists],
      [Object.getPrototypeOf(Uint8Array.prototype), lists],
      [String.prototype, ["at", "replaceAll"]],
      [Object, ["hasOwn", "groupBy"]],
      [Promise, ["any", "withResolvers"]],
      [Element.prototype, ["replaceChildren"]],
      [AbortSignal.prototype, ["throwIfAborted", "reason"]],
      [CanvasRenderingContext2D.prototype, ["roundRect", "letterSpacing", "reset"]],
    ];
    for (const [owner, names] of missing) for (const name of names) Reflect.deleteProperty(owner, name);
  });
  await game.open("?dev");
  await expect(page.locator("html")).toHaveAttribute("data-thread", "page");
  await expect(page.locator("html")).toHaveAttribute("data-core", "scalar");
  await new Arrows(page).activate(game.button("PLAY"));
  await expect(game.hud).toBeVisible();
  await game.calm();
  await game.levelUp();
  await page.keyboard.press("Enter");
  await game.running();
  await game.lose();
  await expect(game.screen("Results")).toBeVisible();
});

test("without WebAssembly, the page says so", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(game.url);
  await expect(page.getByRole("alert")).toHaveText("WebAssembly is missing or switched off.");
  await expect(game.button("RETRY")).toBeFocused();
});

test("without WebGL, the page says so", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, ...args: ["2d"]) {
      return args[0] === "2d" ? getContext.apply(this, args) : null;
    } as typeof getContext;
  });
  await page.goto(game.url);
  await expect(page.getByRole("status")).toContainText("it needs WebGL");
  await expect(game.button("RETRY")).toBeVisible();
});

test("a shader that the driver refuses is told of, with the driver's words", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.replace("uniform vec4 kinds", "uniform vec5 kinds"));
    };
  });
  await page.goto(game.url);
  await expect(page.getByRole("status")).toContainText("graphics driver cannot draw the game");
  await expect(page.getByRole("alert")).toHaveText(/^[^\n]*VERTEX SHADER[^\n]*$/);
  await expect(game.button("RETRY")).toBeVisible();
});

test("a core that fails to load is named, and a pad can retry", async ({ game, page, site }) => {
  for (const core of site.files.filter((path) => path.endsWith(".wasm"))) site.replaced.set(core, 503);
  await page.goto(game.url);
  await expect(page.getByRole("alert")).toContainText(/core.*\.wasm.*503/);
  site.replaced.clear();
  const pad = await FakePad.plugIn(page);
  // The page reloads under the press.
  await pad.hold("confirm", true).catch(() => undefined);
  await expect(game.screen("Title")).toBeVisible();
});

test("when the worker dies, the cause is shown and the run resumes at its open offer", async ({ game, page }) => {
  await game.open("?dev");
  await game.start();
  await game.levelUp();
  const offered = await game.run("reroll");
  await expect.poll(async () => (await storedRun(game))?.offer()?.ids).toEqual(offered);

  await page.workers()[0]!.evaluate(() =>
    setTimeout(() => {
      throw new Error("out of memory");
    }),
  );
  await expect(page.locator("#splash").getByRole("alert")).toContainText("out of memory");
  await page.keyboard.press("Enter");
  await new Arrows(page).activate(game.button("CONTINUE"));
  await game.cardsReady();
  expect((await game.run("offer"))?.ids).toEqual(offered);
  expect((await game.run("actionState")).rerollsLeft).toBe(1);
});
