import { loadCore, type Run, type Setup } from "../../../host/index.ts";
import { autopilotStep, autoplay } from "../../../host/run/autoplay.ts";
import { Cursor, expect, frames, Game, test } from "../support/index.ts";
import { cardsShown, OWNS_REROLL, seedStorage, stored, storedSave } from "./support.ts";

async function flown(setup: Setup, untilTick: number): Promise<Run> {
  const run = await (await loadCore()).start(setup);
  autoplay(run, { untilTick });
  return run;
}

async function resume(game: Game): Promise<void> {
  await game.button("CONTINUE").click();
  await expect(game.screen("Title")).toBeHidden();
}

async function endRun(game: Game): Promise<void> {
  await game.button("END RUN").click();
  await game.widget("confirm").click();
}

test("of one run in two tabs the further state counts, and the other tab is told", async ({ game, context, site }) => {
  await seedStorage(game, { suspended: await flown({ seed: 7 }, 1800) });
  const other = new Game(await context.newPage(), site.url);
  for (const tab of [game, other]) {
    await tab.open("?dev");
    await resume(tab);
    await tab.run("pause");
  }
  await other.flyTo(4000);
  await other.page.evaluate(() => window.dispatchEvent(new Event("pagehide")));
  const { gold, ticks } = await other.run("summary");
  expect(gold).toBeGreaterThan((await game.run("summary")).gold);
  await expect.poll(() => stored(game.page, "suspended")).toMatchObject([{ gold, ticks }]);

  await endRun(game);
  await expect(game.screen("This run went on in another tab")).toContainText(`${gold} gold`);
  await game.button("OK").click();
  await resume(game);
  await game.run("pause");
  await endRun(game);
  await expect(game.screen("Results")).toBeVisible();
  await expect(other.screen("This run was ended in another tab")).toBeVisible();
  const save = await storedSave(game.page);
  expect([save.gold >= gold, save.totals.runs]).toEqual([true, 1]);
});

test("a resumed run gets its offer, its unread briefing and READY; a reroll is stored first", async ({
  game,
  page,
}) => {
  const run = await flown({ seed: 7, mode: "story", shop: { "levelup-reroll": 1 } }, 1);
  while (run.status === "running") autopilotStep(run);
  await seedStorage(game, { save: OWNS_REROLL, suspended: run });
  await game.open("?dev");
  await resume(game);
  const first = await cardsShown(game);

  // An open transaction keeps every other one waiting, as a slow disk would.
  const disk = await page.evaluateHandle(() => {
    const disk = { busy: true };
    const opening = indexedDB.open("shardwake");
    opening.onsuccess = () => {
      const store = opening.result.transaction("snapshots", "readwrite").objectStore("snapshots");
      const spin = (): void => void (disk.busy && (store.count().onsuccess = spin));
      spin();
    };
    return disk;
  });
  await page.keyboard.press("r");
  await expect.poll(async () => (await game.run("offer"))!.ids).not.toEqual(first);
  await frames(page, 3);
  expect(await game.screen("Level up").textContent()).toContain("REROLL (1)");
  await disk.evaluate((state) => (state.busy = false));
  await expect(page.getByText("REROLL (0)")).toBeVisible();

  const seen = await game.watchScreens();
  await game.run("skip");
  await game.leave("Briefing", new Cursor(page), "go");
  await game.running();
  expect(await seen()).toEqual(expect.arrayContaining(["Briefing", "Ready"]));

  // A briefing that was put away does not hold the run again.
  await game.run("pause");
  await game.button("SAVE & EXIT").click();
  await resume(game);
  await game.running();
});
