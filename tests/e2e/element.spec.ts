// <shardwake-game>, in pages of another origin than the game's.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, type Frame, type Page } from "@playwright/test";
import { loadCore } from "../../host/index.ts";
import type { ShardwakeGame } from "../../web/element/element.ts";
import { chromiumOptions } from "./support/browser.ts";
import { expect, FakePad, frames, Game, installFakePads, serveSite, storedSave, test } from "./support/index.ts";
import { inPackage } from "./support/package.ts";

declare global {
  interface Window {
    a: ShardwakeGame;
    b: ShardwakeGame;
    heard: Record<string, unknown>[];
  }
}

/** What these tests ask of a game, a frame answers as a page does. */
const gameIn = (frame: Frame): Game => new Game(frame as unknown as Page, frame.url());

const heard = (page: Page, type: string) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type);

async function openTwo(page: Page, gameUrl: string): Promise<[Game, Game]> {
  const host = await serveSite();
  host.replaced.set("module.js", readFileSync(inPackage("dist/web/element/element.js"), "utf8"));
  const body = `<style>shardwake-game { display: inline-block; width: 380px; height: 400px }</style>
    <shardwake-game id="a" src="${gameUrl}?dev" seed="7" ruleset="reactions"></shardwake-game>
    <shardwake-game id="b" src="${gameUrl}?dev" seed="8"></shardwake-game>
    <button>Outside</button>
    <script>
      heard = [];
      for (const type of ["ready", "levelup", "end", "error"])
        document.addEventListener(type, ({ target, detail }) => heard.push({ type, by: target.id, ...detail }), true);
    </script>
    <script type="module" src="module.js"></script>`;
  host.replaced.set("page.html", body);
  await installFakePads(page);
  await page.goto(`${host.url}page.html`).finally(() => host.stop());
  await expect.poll(() => heard(page, "ready")).toHaveLength(2);
  const games = [7, 8].map((seed) => gameIn(page.frames().find((frame) => frame.url().includes(`seed=${seed}`))!));
  return games as [Game, Game];
}

test("a page flies a seeded run in one of two elements, and the other is left alone", async ({ page, site }) => {
  const [a, b] = await openTwo(page, site.url);
  const shop = { "levelup-reroll": 1 };

  await test.step("keys and pads go to the one with the focus", async () => {
    await page.evaluate(async (shop) => {
      await Promise.all([window.a.start({ shop }), window.b.start({ sandbox: true })]);
      window.a.focus();
    }, shop);
    await b.calm();
    // On a slow machine its first level may come meanwhile, which holds the run too.
    const aGoesOn = async (): Promise<void> => {
      await expect(a.screen("Paused")).toBeHidden();
      const tick = await a.run("tick");
      await expect.poll(async () => (await a.run("tick")) > tick || (await a.run("status")) === "levelup").toBe(true);
    };
    expect(await a.run("setup")).toMatchObject({ seed: 7, ruleset: "reactions", shop });
    // A browser shows the same pad to both.
    for (const { page: frame } of [a, b]) await FakePad.plugIn(frame);
    const start = (pressed: boolean) =>
      Promise.all(
        [a, b].map(async ({ page: frame }) => {
          await frame.evaluate((down) => (window.fakePads[0]!.buttons[9]!.pressed = down), pressed);
          await frames(frame);
        }),
      );
    await start(true).then(() => start(false));
    await expect(a.screen("Paused")).toBeVisible();
    await page.keyboard.press("Escape");
    await aGoesOn();
    await b.running();
    await page.evaluate(() => window.b.pause());
    await b.standsStill();
    await aGoesOn();
  });

  await test.step("a bad message gets an error and changes nothing, and a stranger's is dropped", async () => {
    const before = await b.run("fullChecksum");
    await a.page.evaluate(() => window.parent.postMessage({ type: "end", status: "won" }, "*"));
    await b.page.evaluate(() => window.postMessage({ type: "resume" }, "*"));
    const refusal = await page.evaluate(async () => {
      const { contentWindow } = window.b.shadowRoot!.querySelector("iframe")!;
      for (const message of [null, { type: "save" }, { type: "resume", now: true }])
        contentWindow!.postMessage(message, "*");
      window.postMessage({ type: "end" }, "*");
      return window.b.start({ ship: "sled" }).catch(({ code, message }) => `${code} ${message}`);
    });
    expect(refusal).toMatch(/^BAD_SETUP setup: ship: found "sled"/);
    expect(await heard(page, "error")).toMatchObject(
      [/found null/, /"save"/, /now/].map((cause) => ({ by: "b", message: expect.stringMatching(cause) })),
    );
    // Only the element that holds the sender's frame has believed it.
    expect((await heard(page, "end")).map(({ by }) => by)).toEqual(["a"]);
    await page.evaluate(() => void (window.heard = window.heard.filter(({ type }) => type !== "end")));
    await expect(b.screen("Paused")).toBeVisible();
    expect(await b.run("fullChecksum")).toBe(before);
  });

  await test.step("the page hears of a level once, however often it is rerolled", async () => {
    await a.page.evaluate(async () => {
      const run = Reflect.get(window, "shardwake");
      while ((await run.status) === "running") await run.step([await run.autopilotInput(0)], 30);
    });
    await a.cardsReady();
    const { ids, serial } = (await a.run("offer"))!;
    const [rerolled] = await a.run("reroll");
    await expect(a.widget(`card:${serial + 1}:${rerolled}`)).toBeVisible();
    await frames(a.page, 4);
    expect(await heard(page, "levelup")).toMatchObject([{ by: "a", level: 2, pilot: 0, ids }]);
  });

  await test.step("the replay from `end` holds in Node, and the save is untouched", async () => {
    await a.page.evaluate(async () => {
      const run = Reflect.get(window, "shardwake");
      for (let status; (status = await run.status) !== "lost" && status !== "won";) {
        await (status === "levelup" ? run.skip() : run.step([], 600));
      }
    });
    await expect.poll(() => heard(page, "end")).toMatchObject([{ by: "a", status: "lost" }]);
    const [{ replay, summary }] = (await heard(page, "end")) as [{ replay: string; summary: object }];
    const { run, mismatches } = await (await loadCore()).playReplay(replay);
    expect([mismatches, run.status, run.setup.seed, run.summary()]).toEqual([[], "lost", 7, summary]);
    expect((await storedSave(a)).totals.runs).toBe(0);
    await page.evaluate(() => window.b.resume());
    await b.running();
  });
});

test("the game talks to no page but the one that its address names", async ({ page, site }) => {
  const body = `<iframe src="${site.url}?dev&embed=http://127.0.0.1:1"></iframe>
    <script>heard = []; onmessage = ({ data }) => heard.push(data);</script>`;
  site.replaced.set("page.html", body);
  await page.goto(`${site.url}page.html`);
  const game = gameIn(page.frames()[1]!);
  await expect(game.screen("Title")).toBeVisible();
  await expect.poll(() => site.requested.filter((path) => path.includes("answer-"))).toHaveLength(1);
  await frames(game.page, 4);
  await page.evaluate(() => window.frames[0]!.postMessage({ type: "start" }, "*"));
  await frames(game.page, 8);
  await expect(game.screen("Title")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("a game that cannot start says so to the page", async ({ page, site }) => {
  for (const path of site.files.filter((file) => file.endsWith(".wasm"))) site.replaced.set(path, 404);
  const body = `<script src="element.js"></script><shardwake-game id="a"></shardwake-game>`;
  site.replaced.set("page.html", body);
  await page.goto(`${site.url}page.html`);
  const outcome = await page.evaluate(() => window.a.start().catch(({ code, message }) => `${code} ${message}`));
  expect(outcome).toMatch(/^STOPPED The game cannot start.\n.*404/);
});

test("the example page plays, with the browser's storage blocked", async ({ site }, { outputDir }) => {
  mkdirSync(`${outputDir}/profile/Default`, { recursive: true });
  const blockAll = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(`${outputDir}/profile/Default/Preferences`, JSON.stringify(blockAll));
  const example = readFileSync(inPackage("host/examples/element/index.html"), "utf8");
  writeFileSync(`${outputDir}/index.html`, example.replace("http://127.0.0.1:8137/", site.url));
  const viewport = { width: 640, height: 500 };
  const browser = await chromium.launchPersistentContext(`${outputDir}/profile`, { ...chromiumOptions(), viewport });
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(`${outputDir}/index.html`).href);
    await page.getByRole("button", { name: "Fly seed 7" }).click();
    const game = gameIn(page.frames()[1]!);
    await expect(game.page.evaluate(() => localStorage.length)).rejects.toThrow(/denied/);
    await expect(game.page.getByRole("timer")).not.toHaveText("0:00");
    await page.keyboard.press("Escape");
    await game.widget("quit").click();
    await game.page.getByRole("dialog").getByRole("button").last().click();
    await expect(page.getByRole("status")).toHaveText(/^You quit with \d+ kills/);
    await expect(game.screen("Results")).toBeVisible();
  } finally {
    await browser.close();
  }
});
