// `npm run playthrough`: a new player's first evening, in real time and with no `?dev`. Its pictures go to `screenshots/`.
import { expect, type Game, screenReady, storedSave, test } from "../e2e/support/index.ts";
import { DEVICES, type Grip } from "./devices.ts";
import { openEyes, wayToFly } from "./eyes.ts";

/** So clumsy a pilot may need more than one run to afford anything. */
const MOST_RUNS = 8;
const HULL_GOLD = 70;
const GLANCE_MS = 150;

async function flyToTheResults(game: Game, grip: Grip, shoot: (name: string) => Promise<unknown>): Promise<void> {
  await expect(game.hud).toBeVisible();
  while (!(await game.screen("Results").isVisible())) {
    if (await game.cards.first().isVisible()) {
      await grip.letGo();
      await game.cardsReady();
      const card = game.widget((await game.cards.first().getAttribute("data-id"))!);
      await shoot("level-up");
      await grip.pick(card);
      await expect(card).toBeHidden();
    } else if (await game.hud.isVisible()) await grip.steer(await wayToFly(game.page));
    await game.page.waitForTimeout(GLANCE_MS);
  }
  await grip.letGo();
  await screenReady(game.page);
}

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use(device.context);

    test("the tutorial, a run, its debrief, the shop, a feat and another run", async ({ game, page }) => {
      const shoot = (what: string) => page.screenshot({ path: `screenshots/playthrough/${name}-${what}.png` });
      const results = game.screen("Results");
      await openEyes(page);
      await game.open(device.search);
      const grip = await device.grip(game);
      const { hands } = grip;
      await screenReady(page);
      await shoot("title");

      await hands.activate(game.widget("tutorial"));
      await flyToTheResults(game, grip, shoot);
      await shoot("tutorial-done");
      await expect(results).toContainText("Graduate");

      for (let runs = 0; runs < MOST_RUNS && (await storedSave(game)).gold < HULL_GOLD; runs++) {
        await game.leave("Results", hands, "again");
        await flyToTheResults(game, grip, shoot);
        await shoot("debrief");
        await expect(results).toContainText("Destroyed by");
        console.log(`${name}: ${(await storedSave(game)).gold} gold after run ${runs + 1}`);
      }

      await hands.activate(game.widget("shop"));
      await expect(game.screen("Shop")).toBeVisible();
      await hands.activate(game.widget("item:pilot-hull"));
      await hands.activate(game.button(/^BUY/));
      await expect.poll(async () => (await storedSave(game)).paid).toEqual({ "pilot-hull": [HULL_GOLD] });
      await shoot("shop");
      await grip.back();

      await game.leave("Results", hands, "title");
      await hands.activate(game.widget("feats"));
      await expect(game.screen("Feats")).toContainText("Graduate");
      await screenReady(page);
      await shoot("feats");
      await grip.back();

      await game.leave("Title", hands, "play");
      await expect(game.hud).toContainText("115");
      await expect(page.getByRole("timer")).not.toHaveText("0:00");
      await shoot("next-run");
    });
  });
}
