// The fixture is Playwright's dump of a browser in which release 1's site was played, by its autopilot: a finished run,
// the purchase of Mines, a Reactions run saved on an offer, and an imported replay. That replay was made with release
// 1's package, under a bible with Nova renamed to `firework` and a large enemy added.
import { readFileSync } from "node:fs";
import { Cursor, expect, type Game, test } from "../support/index.ts";
import { cardsShown, gold, storedSave } from "./support.ts";

const STORAGE = JSON.parse(readFileSync("tests/fixtures/storage/1/storage.json", "utf8")) as { localStorage: [] };
const PAID = { "weapon-mines": [200] };
const REPLAYS = { own: "264ff18489553736", custom: "b6195e9c0842eb33" };

test.use({
  storageState: ({ site }, use) => use({ cookies: [], origins: [{ ...STORAGE, origin: new URL(site.url).origin }] }),
});

/** Steps a pilot who does not steer, and takes the first card of each offer. */
async function idleToEnd({ page }: Game): Promise<void> {
  await page.evaluate(async () => {
    const run = Reflect.get(window, "shardwake");
    for (let status; (status = await run.status) !== "lost";) {
      await (status === "levelup" ? run.pick((await run.offer()).ids[0]) : run.step([], 600));
    }
  });
}

async function watch(game: Game, id: string): Promise<void> {
  await game.widget(`run:${id}`).click();
  await game.button("WATCH").click();
  await expect(game.screen("Replay")).toBeVisible();
}

test("storage as release 1 left it has its gold, purchases, suspended run and replays", async ({ game, page }) => {
  await game.open("?dev");
  await expect(gold(game, 10)).toBeVisible();
  await expect(game.button("CONTINUE")).toContainText("Survival 2:08");

  await test.step("the suspended run goes on from its offer to its results, under release 1's names", async () => {
    await game.button("CONTINUE").click();
    expect(await cardsShown(game)).toEqual(["wm:mines:cluster", "wm:tesla:conduct", "catalyst"]);
    // Today's bible calls the weapon Minefield.
    await expect(game.cards.first()).toContainText("MINES MOD");
    await game.cards.first().click();
    await game.running();
    await idleToEnd(game);
    await expect(game.screen("Results")).toContainText("Mines");
    const { gold: earned } = await game.run("summary");
    expect(await storedSave(page)).toMatchObject({ gold: 10 + earned, paid: PAID, totals: { runs: 2 } });
    await game.leave("Results", new Cursor(page), "title");
  });

  await test.step("its replay plays", async () => {
    await game.button("REPLAYS").click();
    await watch(game, REPLAYS.own);
    await page.keyboard.press("e");
    await expect(game.screen("Replay")).toContainText("Retaliator");
    await page.keyboard.press("Escape");
  });

  await test.step("so does the one with a custom pack", async () => {
    await watch(game, REPLAYS.custom);
    await page.keyboard.press("e");
    await expect(game.screen("Replay")).toContainText("Took Firework");
    await expect(game.button("Watch again")).toBeVisible();
    // At the last tick the added enemy is here, as a plain white shape that ends inside this box.
    const box = { x: 676, y: 83, width: 48, height: 48 };
    await expect.poll(() => game.lightShare(box)).toBeGreaterThan(0.02);
    await expect.poll(() => game.lightShare({ ...box, x: box.x + box.width })).toBeLessThan(0.005);
  });
});
