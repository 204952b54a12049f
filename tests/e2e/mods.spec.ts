import { readFileSync, writeFileSync } from "node:fs";
import { type Browser, type Page } from "@playwright/test";
import { listen } from "../../host/node/cli/listen.ts";
import { followMods } from "../../host/node/site-mods.ts";
import { createSiteServer } from "../../host/node/site-server.ts";
import { applied, modOf } from "../host/content/mods/support.ts";
import { bundleProbe, loadProbe } from "./probes/load.ts";
import type * as Loudest from "./probes/loudest.ts";
import { exported, gold, importWith } from "./career/support.ts";
import { Arrows, expect, Game, seedSave, serveSite, SITE_DIR, storedSave, test } from "./support/index.ts";
import { serveRelay } from "./support/relay.ts";

const EXAMPLE = readFileSync("host/examples/mod/deep-reef.json", "utf8");
const modText = (changes: object, id = "heavy-start", name = "Heavy start"): string =>
  JSON.stringify({ format: "shardwake-mod", version: 1, id, name, ...changes }, null, 2);
const cannon = (damage: number): object => ({ weapons: [{ id: "blaster", name: "Cannon", damage }] });
/** Without the title's demo, which would only cost time. */
const STILL = { settings: { reducedMotion: true } };

const notice = ({ page }: Game, words: string | RegExp) => page.getByRole("status").filter({ hasText: words });

const stateOf = ({ page }: Game) =>
  page.evaluate(async () => await Reflect.get(window, "shardwake").page.current.state);

/** The bible of the worker's run. Needs `?dev`. */
async function runsBible(game: Game) {
  const { serial } = await stateOf(game);
  return JSON.parse(await game.page.evaluate((of) => Reflect.get(window, "shardwake").page.bible(of), serial));
}

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
}

async function freshProfile(browser: Browser, url: string): Promise<Game> {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, serviceWorkers: "block" });
  return new Game(await context.newPage(), url);
}

test("a linked mod is offered, plays in its own career, and its replay shows its shapes to one who never had it", async ({
  game,
  site,
  browser,
}) => {
  // The ship is a great green disc, which nothing else in the game is.
  const disc = { id: "disc", body: [{ polygon: [24, 1.4] }] };
  const ships = [{ id: "kestrel", shape: "disc", color: "#00ff00" }];
  site.replaced.set(
    "disc.json",
    modText({ ships, shapes: [disc], text: "<img src=x onerror=alert(1)>" }, "disc", "Disc"),
  );
  await seedSave(game, { ...STILL, gold: 70 });
  await game.open("?mod=disc.json");
  await expect(game.page.getByRole("dialog")).toContainText("<img src=x onerror=alert(1)>");
  await new Arrows(game.page).activate(game.button("PLAY WITH IT"));
  await expect(game.button("MODS: ON")).toBeVisible();
  await expect(gold(game, 70)).toBeHidden();
  const plain = await storedSave(game);

  await game.button("PLAY").click();
  await expect(game.hud).toBeVisible();
  await game.page.keyboard.press("Escape");
  await game.widget("quit").click();
  await game.widget("confirm").click();
  await expect(game.screen("Results")).toBeVisible();
  await game.page.reload();
  await game.button("REPLAYS").click();
  await game.page.locator('[data-id^="run:"]').click();
  const replay = await exported(game.button("EXPORT"));
  expect([await storedSave(game), site.requested.includes("x")]).toEqual([plain, false]);
  await game.page.close();

  const friend = await freshProfile(browser, site.url);
  await friend.open("?dev");
  await friend.button("REPLAYS").click();
  await importWith(friend.button("Import"), "run.json", replay);
  await friend.page.locator('[data-id^="run:"]').click();
  await friend.button("WATCH").click();
  await expect(friend.screen("Replay")).toBeVisible();
  expect((await runsBible(friend)).shapes).toEqual([disc]);
  // The ship's own shape lights under half as much.
  await expect.poll(() => friend.lightShare({ x: 280, y: 140, width: 80, height: 80 })).toBeGreaterThan(0.055);
  await friend.page.context().close();
});

test("a link to another origin fetches nothing until the player agrees", async ({ page, site }) => {
  const other = await serveSite();
  await page.route(`${other.url}**`, async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { "access-control-allow-origin": "*" } }),
  );
  other.replaced.set("a.json", modText(cannon(90)));
  other.replaced.set("b.json", modText(cannon(-1)));
  const game = new Game(page, site.url);
  await game.open(`?dev&${["no", "b", "a"].map((name) => `mod=${other.url}${name}.json`).join("&")}`);
  await expect(page.getByRole("dialog")).toContainText(new URL(other.url).host);
  const hands = new Arrows(page);
  await hands.activate(game.button("CANCEL"));
  expect(other.requested).toEqual([]);
  await hands.activate(game.button("FETCH"));
  await expect(game.screen("Mistakes")).toContainText("b.json:10:7: weapons.blaster.damage: found -1");
  await hands.activate(game.widget("back"));
  await hands.activate(game.button("FETCH"));
  await hands.activate(game.button("NOT NOW"));
  await expect(game.button("MODS")).toBeVisible();
  expect([other.requested, page.url()]).toEqual([["b.json", "a.json"], `${site.url}?dev=`]);
  await other.stop();
});

test.describe("with the page cached", () => {
  test.use({ serviceWorkers: "allow" });

  test("mods are dropped, imported, ordered and removed, add a language, and work offline", async ({
    game,
    page,
    site,
  }) => {
    await game.open("?dev");
    await expect(game.button("MODS")).toBeVisible();
    await drop(page, "deep-reef.json", EXAMPLE);
    await game.button("MODS: ON").click();
    await importWith(game.button("Import"), "heavy.json", Buffer.from(`\ufeff${modText(cannon(90))}`, "utf16le"));
    await expect(game.widget("mod:heavy-start")).toContainText("ON");
    await drop(page, "light.json", modText(cannon(1), "light", "Light"));
    await expect(game.widget("mod:light")).toContainText("Overrules Heavy start: weapons.blaster.damage");
    await game.widget("mod:light").click();
    await game.button("MOVE UP").click();
    await expect(game.widget("mod:heavy-start")).toContainText("Overrules Light");

    await page.evaluate(() => navigator.serviceWorker.ready);
    await site.stop();
    await game.open("?dev&lang=fr");
    await game.button("JOUER").click();
    await expect(game.hud).toBeVisible();
    expect((await runsBible(game)).weapons[0]).toMatchObject({ name: "Cannon", damage: 90 });

    await page.keyboard.press("Escape");
    await game.widget("suspend").click();
    await expect(game.button("CONTINUE")).toBeVisible();
    await game.button("MODS: ON").click();
    for (const id of ["light", "heavy-start"]) {
      await game.widget(`mod:${id}`).click();
      await game.button("SWITCH OFF").click();
      await expect(game.widget(`mod:${id}`)).toContainText("OFF");
    }
    await game.widget("mod:deep-reef").click();
    await game.button("REMOVE").click();
    await game.widget("confirm").click();
    await expect(game.widget("mod:deep-reef")).toBeHidden();
    await game.widget("back").click();
    await expect(game.button("MODS")).toBeVisible();
    await expect(game.button("CONTINUE")).toBeHidden();
  });
});

test("a served mod's saved change restarts the run with it, and a mistake shows until it is put right", async ({
  page,
}, info) => {
  const file = info.outputPath("mine.json");
  writeFileSync(file, modText(cannon(90)));
  const server = await createSiteServer(SITE_DIR, undefined, await followMods([file]));
  const game = new Game(page, `http://127.0.0.1:${await listen(server, { host: "127.0.0.1", port: 0 }, 0)}/`);
  const damage = async (): Promise<unknown> => (await runsBible(game).catch(() => undefined))?.weapons[0].damage;
  await game.open("?dev");
  await game.button("PLAY").click();
  await expect.poll(damage).toBe(90);
  // With such a cannon, a level-up would soon stop a run that had enemies.
  await game.start();
  writeFileSync(file, modText(cannon(-1)));
  await expect(game.screen("Mistakes")).toContainText("mine.json:10:7: weapons.blaster.damage: found -1");
  await game.running();
  writeFileSync(file, modText(cannon(7)));
  await expect.poll(damage).toBe(7);
  await expect(game.screen("Mistakes")).toBeHidden();
  await expect(game.hud).toBeVisible();
  server.close().closeAllConnections();
});

test("a guest is offered the host's mods, flies them, also after a reload, and leaves them in the room", async ({
  page,
  browser,
}) => {
  const relay = await serveRelay();
  const [host, guest] = [new Game(page, relay.url), await freshProfile(browser, relay.url)];
  await host.open("?dev");
  await expect(host.button("MODS")).toBeVisible();
  await drop(page, "deep-reef.json", EXAMPLE);
  await expect(notice(host, "Deep Reef is on")).toBeVisible();
  await host.button("ONLINE").click();
  await host.widget("host").click();
  await expect(host.screen("Lobby")).toContainText("Mods: Deep Reef");

  await guest.open(`?dev&room=${new URL(page.url()).searchParams.get("room")}`);
  await expect(guest.page.getByRole("dialog")).toContainText("Deep Reef");
  const hands = new Arrows(guest.page);
  await hands.activate(guest.button("PLAY WITH THEM"));
  await expect(guest.screen("Lobby")).toContainText("Mods: Deep Reef");
  await hands.activate(guest.button("READY"));
  await expect(host.screen("Lobby")).toContainText("Everyone is ready");
  await host.button("LAUNCH").click();
  await expect(guest.hud).toBeVisible();
  await guest.page.reload();
  await expect(guest.hud).toBeVisible();
  const bibles = await Promise.all([host, guest].map(runsBible));
  expect([bibles[1].ships.at(-1).id, JSON.stringify(bibles[0]) === JSON.stringify(bibles[1])]).toEqual(["manta", true]);

  await page.close();
  await guest.open("?dev");
  await guest.button("MODS").click();
  await expect(guest.widget("mod:deep-reef")).toContainText("OFF");
  await guest.page.context().close();
  await relay.stop();
});

test("a mod that flashes the screen is dimmed, but not behind the pause menu", async ({ game, page, site }) => {
  // Hostile shots are never drawn faint, and these fill the screen for the moment before they leave it or hit.
  const attacks = [{ pattern: "ring", count: 4, radius_px: 300, range_px: 2000, rest_s: 0.1, speed_px_per_s: 900 }];
  const enemies = [{ id: "drifter", movement: "standoff", keep_px: 500, attacks }];
  site.replaced.set("mods.json", `{ "mods": [${modText({ enemies })}] }`);
  await game.open("?dev");
  await game.start();
  await game.running();
  const canvas = page.locator("#stage");
  await expect(canvas).toHaveCSS("opacity", "1");
  for (const x of [-500, 500, 520]) await game.run("dev.spawn", "drifter", { x, y: 0, hp: 1e6 });
  await expect(canvas).toHaveCSS("opacity", "0.3");
  await page.keyboard.press("Escape");
  await expect(canvas).toHaveCSS("opacity", "1");
});

test("the loudest sound that a mod may have does not clip, and follows the volume", async ({ page }) => {
  const tones = Array(12).fill({ wave: "square", hz: 440, length_s: 3, gain: 1 });
  const { bible } = applied(modOf({ sounds: [{ id: "event-kill", tones }] }));
  const probe = await loadProbe<typeof Loudest>(page, await bundleProbe("loudest"));
  const peaks = [await probe("peakOf", bible, 1), await probe("peakOf", bible, 0.25), await probe("peakOf", bible, 0)];
  expect([peaks[0]! > 0.5 && peaks[0]! < 0.99, peaks[1]! < 0.25, peaks[2]]).toEqual([true, true, 0]);
});
