import { loadCore, type ShardwakeError } from "../../host/index.ts";
import { TURN_MS } from "../../host/net/timing.ts";
import type { RunState } from "../../web/worker/protocol.ts";
import type { OnlineStatus } from "../../web/worker/sources/online/protocol.ts";
import { chromiumOptions } from "./support/browser.ts";
import { Arrows, expect, frames, Game, seedSave, storedSave, test as base } from "./support/index.ts";
import { serveRelay, type TestRelay } from "./support/relay.ts";

type OnlineState = RunState & { source: OnlineStatus };

const SKIP_MS = 1500;
/** What a peer may keep in its jitter buffer. */
const BUFFERED_TURNS = 16;
const OFTEN = { intervals: [10] };
const SAVED_GOLD = 5000;
/** The magnet brings gems to a pilot who stands still. */
const SAVE = {
  gold: SAVED_GOLD,
  paid: { "levelup-reroll": [1, 1], "pilot-magnet": [1, 1, 1, 1] },
  settings: { skipConfirmS: 5, quality: "low" },
};

/** Two browsers, each with a save of its own. */
const test = base.extend<{ relay: TestRelay; host: Game; guest: Game }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await serveRelay();
    await use(relay);
    await relay.stop();
  },
  host: ({ page, relay }, use) => use(new Game(page, relay.url)),
  guest: async ({ playwright, relay }, use) => {
    const browser = await playwright.chromium.launch(chromiumOptions());
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: "block" });
    await use(new Game(page, relay.url));
    await browser.close();
  },
});

const stateOf = ({ page }: Game): Promise<OnlineState> =>
  page.evaluate(async () => await Reflect.get(window, "shardwake").page.current.state);

async function skipOwnOffer({ page }: Game, { offer, source }: OnlineState): Promise<void> {
  if (offer?.pilot !== source.seat) return;
  await page.evaluate(async (serial) => {
    try {
      await Reflect.get(window, "shardwake").skip(serial);
    } catch (error) {
      // The last round's skip may have come back in a turn since the state was read.
      if ((error as ShardwakeError).code !== "STALE_OFFER") throw error;
    }
  }, offer.serial);
}

/**
 * Pushes the relay's clock as fast as the browsers follow. Offers on the way are skipped: the seed is the relay's, and
 * pilots who were left to their best cards, 20 s at a time, could outlive the test.
 */
async function playUntil(relay: TestRelay, games: Game[], reached: (state: OnlineState) => boolean): Promise<void> {
  let states = await Promise.all(games.map(stateOf));
  const from = { turn: Math.min(...states.map(({ source }) => source.turn)), ms: relay.nowMs() };
  while (!states.every(reached)) {
    if (!states.some(reached)) await Promise.all(games.map((game, at) => skipOwnOffer(game, states[at]!)));
    relay.skip(SKIP_MS);
    const due = from.turn + (relay.nowMs() - from.ms) / TURN_MS - BUFFERED_TURNS;
    const followed = async (): Promise<boolean> => {
      states = await Promise.all(games.map(stateOf));
      return states.every((state) => state.source.turn >= due || reached(state));
    };
    await expect.poll(followed, OFTEN).toBe(true);
  }
}

test("two browsers meet through a relay, reroll, skip, survive a reload, and end alike", async ({
  relay,
  host,
  guest,
}) => {
  test.setTimeout(300_000);
  const both = [host, guest];
  const remote = new Arrows(guest.page);
  const faults: Error[] = [];
  for (const { page } of both) page.on("pageerror", (error) => faults.push(error));
  await Promise.all(both.map((game) => seedSave(game, SAVE)));
  await Promise.all([host.open("?dev"), guest.open("?dev&tv")]);

  await test.step("the guest joins with nothing but a TV remote", async () => {
    await host.button("ONLINE").click();
    await host.button("Host a room").click();
    await expect(host.page).toHaveURL(/room=\d{8}/);
    const code = new URL(host.page.url()).searchParams.get("room")!;
    for (const name of ["ONLINE", "Join a room", ...code]) await remote.activate(guest.button(name));
    await remote.activate(guest.button("READY"));
    await expect(host.screen("Lobby")).toContainText("Everyone is ready.");
    await new Arrows(host.page).activate(host.button("LAUNCH"));
    for (const game of both) await expect(game.hud).toBeVisible();
  });

  await test.step("a pilot's steering shows on the other's device", async () => {
    const x = async (): Promise<number> => (await guest.run("pilot", 0)).x;
    const before = await x();
    await host.page.keyboard.down("ArrowLeft");
    await expect.poll(async () => (await stateOf(host)).source.lead.x).toBeLessThan(0);
    await expect.poll(x).toBeLessThan(before);
    await host.page.keyboard.up("ArrowLeft");
  });

  await test.step("the first pilot to level rerolls and skips, and the other only watches", async () => {
    for (const game of both) await game.run("pause");
    await playUntil(relay, both, ({ offer }) => offer !== null);
    const { pilot } = (await host.run("offer"))!;
    const [chooser, watcher] = pilot === 0 ? [host, guest] : [guest, host];
    const act = (id: string, key: string): Promise<void> =>
      chooser === host ? host.page.keyboard.press(key) : remote.activate(guest.widget(id));
    // The chooser's pause menu gives way by itself.
    await watcher.run("resume");
    await expect(watcher.screen("Level up")).toContainText("is choosing");
    await chooser.cardsReady();
    const cards = chooser.page.locator('[data-id^="card:"]').first();
    const first = await cards.getAttribute("data-id");
    await act("reroll", "r");
    await expect(cards).not.toHaveAttribute("data-id", first!);
    await chooser.cardsReady();
    await act("skip", "Backspace");
    await act("skip", "Backspace");
    await expect.poll(() => watcher.run("pilot", pilot)).toMatchObject({ rerollsUsed: 1, levelupSkips: 1 });
    expect((await watcher.run("actionState", 1 - pilot)).rerollsLeft).toBe(2);
  });

  await test.step("the guest reloads, and is back in its seat", async () => {
    await guest.page.reload();
    await expect
      .poll(() => stateOf(guest).catch(() => undefined))
      .toMatchObject({ source: { kind: "online", seat: 1 } });
  });

  await test.step("both end with one checksum, a replay that verifies, and their own gold", async () => {
    await playUntil(relay, both, ({ status }) => status === "lost");
    expect(await guest.run("fullChecksum")).toBe(await host.run("fullChecksum"));
    const { run, mismatches } = await (await loadCore()).playReplay(await guest.run("replay"));
    expect(mismatches).toEqual([]);
    expect(run.fullChecksum()).toBe(await host.run("fullChecksum"));
    for (const [seat, game] of both.entries()) {
      await expect(game.screen("Results")).toBeVisible();
      expect(await storedSave(game)).toMatchObject({ gold: SAVED_GOLD + run.pilot(seat).gold, totals: { runs: 1 } });
    }
  });

  await test.step("what is bought at the results flies in the next run, under the same call signs", async () => {
    const { names } = (await stateOf(host)).source;
    const keys = new Arrows(host.page);
    await host.leave("Results", keys, "shop");
    await expect(async () => {
      await keys.press("confirm");
      expect((await storedSave(host)).paid).not.toEqual(SAVE.paid);
    }).toPass();
    await expect(async () => {
      await host.page.keyboard.press("Escape");
      await frames(host.page);
      expect(await host.screen("Shop").isVisible()).toBe(false);
    }).toPass();
    const levels = Object.entries((await storedSave(host)).paid).map(([id, prices]) => [id, prices.length]);
    await expect(guest.button("LOBBY")).toBeVisible();
    await guest.leave("Results", remote, "title");
    await remote.activate(guest.button("READY"));
    if (await host.screen("Results").isVisible()) await host.leave("Results", keys, "title");
    await expect(host.screen("Lobby")).toContainText("Everyone is ready.");
    await keys.activate(host.button("LAUNCH"));
    await expect(guest.hud).toBeVisible();
    expect((await guest.run("setup")).shop).toEqual(Object.fromEntries(levels));
    await expect(guest.widget("pilot:1")).toContainText(`${names[1]} · YOU`);
  });

  await test.step("a page that reloads to find its room gone says so, and banks the run", async () => {
    await guest.page.route("**/matchmake/**", (route) => route.fulfill({ status: 404, json: { error: "no-room" } }));
    await guest.page.reload();
    await expect(guest.screen("Could not join")).toContainText("The room has closed.");
    await expect.poll(async () => (await storedSave(guest)).totals.runs).toBe(2);
  });
  expect(faults).toEqual([]);
});

test("the relay's client loads only for online play, and a plain file server is explained", async ({ game, site }) => {
  await game.open();
  const scripts = (): string[] => site.requested.filter((path) => path.endsWith(".js"));
  const hasClient = async (path: string): Promise<boolean> =>
    (await (await fetch(site.url + path)).text()).includes("matchmake/");
  expect(await Promise.all(scripts().map(hasClient))).not.toContain(true);
  await game.button("ONLINE").click();
  await game.button("Join a room").click();
  await expect(game.screen("Room code")).toBeVisible();
  await game.page.keyboard.type("12345678");
  await expect(game.screen("Could not join")).toContainText("shardwake relay");
  expect(await Promise.all(scripts().map(hasClient))).toContain(true);
});
