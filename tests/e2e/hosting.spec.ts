// Where the game is served from: a sub-path over plain HTTP, a shell's bundle, or nowhere at all.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  Arrows,
  expect,
  FocusHands,
  frames,
  type Game,
  PAD_BUTTONS,
  saveText,
  seedSave,
  SITE_DIR,
  storedSave,
  storedRun,
  test,
} from "./support/index.ts";

const FIRST_LOAD_LIMIT_BYTES = 700_000;

async function buyFirstItem(game: Game, hands: FocusHands): Promise<void> {
  await hands.activate(game.button("SHOP"));
  await expect(game.screen("Shop")).toBeVisible();
  await expect(async () => {
    await hands.press("confirm");
    expect(Object.keys((await storedSave(game)).paid)).toHaveLength(1);
  }).toPass();
}

test("the first load, up to flying, is at most 700 kB gzip", async ({ game, page, site }) => {
  await game.open();
  await page.keyboard.press("Enter");
  await expect(game.hud).toBeVisible();
  const files = [...new Set(site.requested.map((path) => path || "index.html"))];
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE_DIR, path))).length, 0);
  expect(files.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_LIMIT_BYTES);
});

test.describe("under a sub-path", () => {
  test.use({ sitePath: "/games/shardwake/" });

  test("it plays and saves without the secure-context APIs", async ({ game, page }) => {
    await page.addInitScript(() => {
      for (const name of ["serviceWorker", "locks", "storage"]) Reflect.deleteProperty(Navigator.prototype, name);
      for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
    });
    await game.open();
    const keys = new Arrows(page);
    await keys.press("confirm");
    await expect(page.getByRole("timer")).not.toHaveText("0:00");
    await page.keyboard.press("Escape");
    await keys.activate(game.button("SAVE & EXIT"));
    await expect(game.button("CONTINUE")).toBeVisible();
    await game.open();
    await expect(game.button("CONTINUE")).toBeFocused();
    expect((await storedRun(game))?.tick).toBeGreaterThanOrEqual(60);
  });
});

test.describe("as a PWA", () => {
  test.use({ serviceWorkers: "allow", sitePath: "/play/" });

  test("an update waits for the title, and the game plays with the server stopped", async ({ game, page, site }) => {
    await game.open("?dev");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.start();
    site.replaced.set("sw.js", `${readFileSync(join(SITE_DIR, "sw.js"), "utf8")}\n// The next version.`);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.evaluate(async () => {
      while (!(await navigator.serviceWorker.ready).waiting) await new Promise(requestAnimationFrame);
    });
    await game.running();
    await expect(game.hud).toBeVisible();

    await site.stop();
    const keys = new Arrows(page);
    await page.keyboard.press("Escape");
    await keys.activate(game.button("SAVE & EXIT"));
    await keys.focus(game.button("UPDATE"));
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    await keys.activate(game.button("CONTINUE"));
    await expect(game.hud).toBeVisible();
    await game.running();
  });

  test("a cached page outlives a redeploy, and one that has lost a part reloads the newest", async ({
    game,
    page,
    site,
  }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const file of site.files.filter((path) => path.startsWith("assets/"))) site.replaced.set(file, 404);
    await game.button("ONLINE").click();
    await expect(game.button("Host a room")).toBeVisible();
    await game.open();

    await page.evaluate(async () => void (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))));
    await game.button("CODEX").click();
    await expect(game.screen("Part of the game did not load")).toBeVisible();
    site.replaced.clear();
    site.replaced.set("sw.js", `${readFileSync(join(SITE_DIR, "sw.js"), "utf8")}\n// The next version.`);
    await Promise.all([page.waitForEvent("load"), game.button("RELOAD").click()]);
    await game.button("CODEX").click();
    await expect(game.screen("Codex")).toBeVisible();
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  });
});

/** A remote that reaches the page through the bridge alone. */
class ShellRemote extends FocusHands {
  constructor(private readonly game: Game) {
    super();
  }

  async press(control: keyof typeof PAD_BUTTONS): Promise<void> {
    await this.game.page.evaluate((pressed) => {
      for (const down of [pressed, -1]) {
        const buttons = Array.from({ length: 16 }, (_, button) => button === down);
        window.shardwakeShell!.input!({ device: "siri-remote", buttons, axes: [0, 0] });
      }
    }, PAD_BUTTONS[control]);
    await frames(this.game.page, 1);
  }
}

test("a shell plays through the bridge alone, and its gold comes back when storage is wiped", async ({
  game,
  page,
  context,
}) => {
  let kept = saveText({ gold: 500 });
  await page.exposeFunction("readSave", () => kept);
  await page.exposeFunction("writeSave", (text: string) => (kept = text));
  await page.addInitScript(() => {
    window.shardwakeShell = {
      load: () => Reflect.get(window, "readSave")(),
      store: (text) => Reflect.get(window, "writeSave")(text),
    };
  });
  await game.open("?dev");
  const remote = new ShellRemote(game);
  await remote.activate(game.button("PLAY"));
  await expect(game.hud).toBeVisible();
  await game.calm();
  await page.evaluate(() => window.shardwakeShell!.input!({ device: "siri-remote", axes: [1, 0] }));
  await expect.poll(async () => (await game.run("pilot", 0)).x).toBeGreaterThan(20);

  await page.evaluate(() => window.shardwakeShell!.suspend!());
  expect((await storedRun(game))?.tick).toBe(await game.run("tick"));
  await page.evaluate(() => window.shardwakeShell!.resume!());
  await remote.activate(game.button("SAVE & EXIT"));
  await buyFirstItem(game, remote);
  const { gold } = await storedSave(game);
  expect(gold).toBeLessThan(500);
  await expect.poll(() => JSON.parse(kept).gold).toBe(gold);

  await page.goto("about:blank");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(game.url).origin, storageTypes: "all" });
  await game.open("?dev");
  await expect(page.getByRole("group", { name: `${gold} gold` })).toBeVisible();
  await expect(game.button("CONTINUE")).toBeHidden();
});

test("a link starts the Clip at once with a fresh save, and it stores nothing", async ({ game, page }) => {
  await seedSave(game, { gold: 9, paid: { "levelup-reroll": [1] } });
  await game.open("?clip&dev");
  await expect(game.hud).toBeVisible();
  expect(await game.run("setup")).toMatchObject({ mode: "clip", shop: {} });
  const before = await storedSave(game);
  const keys = new Arrows(page);
  await game.run("pause");
  await keys.activate(game.button("END RUN"));
  await keys.activate(game.widget("confirm"));
  await expect(game.screen("Results")).toBeVisible();
  expect([await storedSave(game), await storedRun(game)]).toEqual([before, undefined]);
});
