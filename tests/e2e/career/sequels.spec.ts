import { defaultBible } from "../../../host/content/default-bible.ts";
import { loadCore } from "../../../host/index.ts";
import { flown, justBeforeItsEnd, QUICK_WIN } from "../../host/short-survival.ts";
import { Cursor, expect, type Game, storedRun, test } from "../support/index.ts";
import { seedStorage, storedSave } from "./support.ts";

/** Suspends the run that is on screen, loads the page again, and continues it. */
async function reloadInto(game: Game, mouse: Cursor, what: string): Promise<void> {
  await game.run("pause");
  await mouse.activate(game.button("SAVE & EXIT"));
  await expect(game.screen("Title")).toBeVisible();
  await game.open("?dev");
  await expect(game.button("CONTINUE")).toContainText(what);
  await mouse.activate(game.button("CONTINUE"));
  await expect(game.hud).toBeVisible();
}

/** Faster than time, and with nobody steering. */
async function driftToTheEnd(game: Game): Promise<void> {
  await game.page.evaluate(async () => {
    const run = Reflect.get(window, "shardwake");
    for (let status; (status = await run.status) !== "lost";) {
      await (status === "levelup" ? run.pick(await run.autopilotPick()) : run.step([], 600));
    }
  });
}

test("the Breach banks its win once, also across a reload", async ({ game, page }) => {
  const core = await loadCore({ mods: [QUICK_WIN] });
  await seedStorage(game, { suspended: await justBeforeItsEnd(await core.start({ seed: 3 })) });
  await game.open("?dev");
  const mouse = new Cursor(page);
  await mouse.activate(game.button("CONTINUE"));
  await expect(game.screen("Results")).toContainText(/VICTORY.*DEPTH 1 IS OPEN.*Daybreak/);
  const won = await storedSave(page);
  expect(won).toMatchObject({ depthsWon: 1, totals: { runs: 1, wins: 1 }, bankedRuns: ["seeded"] });
  expect(won.gold).toBeGreaterThan(0);

  await game.leave("Results", mouse, "breach");
  await expect(game.hud).toContainText("BREACH · HORDE");
  await reloadInto(game, mouse, "Survival · Breach");
  await driftToTheEnd(game);
  await expect(game.screen("Results")).toContainText("You held the Breach");
  const { gold, totals, depthsWon, bests } = won;
  const bankedRuns = ["seeded", "seeded-breach"];
  const bestBreach = { ticks: (await game.run("info")).breach!.ticks };
  expect(await storedSave(page)).toMatchObject({ gold, totals, depthsWon, bests, bankedRuns, bestBreach });
  expect(await storedRun(game)).toBeUndefined();
});

test("practice earns no gold and no feat, after a reload and a second time", async ({ game, page }) => {
  const run = flown(await (await loadCore()).start({ seed: 3 }), 45);
  await seedStorage(game, { suspended: await justBeforeItsEnd(run) });
  await game.open("?dev");
  const mouse = new Cursor(page);
  await mouse.activate(game.button("CONTINUE"));
  await expect(game.screen("Results")).toContainText("Destroyed by");
  const { gold, totals, feats, featProgress, bests } = await storedSave(page);
  expect(featProgress).not.toEqual({});

  await game.leave("Results", mouse, "practice");
  await expect(game.hud).toContainText("PRACTICE");
  await reloadInto(game, mouse, "Survival · Practice");
  await driftToTheEnd(game);
  await game.leave("Results", mouse, "practice");
  await expect(game.hud).toContainText("PRACTICE");
  await driftToTheEnd(game);
  await expect(game.screen("Results")).toContainText("Practice earns no gold and no feats");
  const after = await storedSave(page);
  expect(after.bankedRuns).toHaveLength(3);
  expect([after.gold, after.totals, after.feats, after.featProgress, after.bests]).toEqual([
    gold,
    totals,
    feats,
    featProgress,
    bests,
  ]);
});

test("a map that is not open says what opens it, and the Daily shows its deal", async ({ game, page }) => {
  const locked = defaultBible.maps.at(-1)!;
  const feat = defaultBible.feats.find(({ id }) => id === locked.needs_feat)!;
  const message = `${locked.name} is not open yet. The feat ${feat.name} opens it`;
  await game.open(`?dev&map=${locked.id}`);
  await expect(game.screen("Notices")).toContainText(message);
  const mouse = new Cursor(page);
  await mouse.activate(game.button("MODES"));
  await mouse.activate(game.widget("survival"));
  await game.widget("map").hover();
  await expect(game.widget("map")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(game.screen("Launch")).toContainText(message);
  await expect(game.button("LAUNCH")).toBeDisabled();

  await game.leave("Launch", mouse, "back");
  await mouse.activate(game.widget("daily"));
  const deal = await game.screen("Today's deal").textContent();
  await game.leave("Today's deal", mouse, "launch");
  await expect(game.hud).toBeVisible();
  const [{ map }, { relics }] = [await game.run("info"), await game.run("pilot", 0)];
  expect(deal).toContain(defaultBible.maps.find(({ id }) => id === map)!.name);
  expect(deal).toContain(defaultBible.relics.find(({ id }) => id === relics[0])!.name);
});
