import { writeFileSync } from "node:fs";
import { copyDefaultBible } from "../../../host/content/default-bible.ts";
import { loadCore, type Run } from "../../../host/index.ts";
import { Cursor, expect, type Game, test } from "../support/index.ts";
import { buyReroll, cardsShown, catchOverlayPolls, exported, gold, openTab, OWNS_REROLL } from "./support.ts";
import { seedStorage, shardwake, stored, storedSave } from "./support.ts";

/** A run that is half a second from a victory that pays 200 gold, whatever the balance is. */
async function nearlyWon(): Promise<Run> {
  const bible = copyDefaultBible();
  Object.assign(bible.modes.find(({ id }) => id === "survival")!.stages[0]!, {
    goal: 1,
    boss: undefined,
    reward_gold: 200,
  });
  const run = await (await loadCore({ bible })).start({ seed: 7 });
  run.step([], 30);
  return run;
}

async function finishTheRun(game: Game): Promise<void> {
  await game.button("CONTINUE").click();
  await expect(game.screen("Results").getByRole("group", { name: "GOLD +200" })).toBeVisible();
}

test("a finished run's gold buys Reroll, which is there after a reload, and reloading does not return it", async ({
  game,
  page,
}) => {
  await seedStorage(game, { suspended: await nearlyWon() });
  await game.open();
  await finishTheRun(game);
  await game.leave("Results", new Cursor(page), "shop");
  await expect(gold(game, 200)).toBeVisible();
  await buyReroll(game);
  await expect(gold(game, 50)).toBeVisible();

  await game.open("?dev");
  await expect(gold(game, 50)).toBeVisible();
  await expect(game.button("CONTINUE")).toBeHidden();
  await game.button("PLAY").click();
  await expect(game.hud).toBeVisible();
  await game.calm();
  await game.levelUp();
  const first = await cardsShown(game);
  await page.keyboard.press("Shift");
  await expect(page.getByText("REROLL (1)")).toBeVisible();
  await page.keyboard.press("r");
  await expect(page.getByText("REROLL (0)")).toBeVisible();
  const second = await cardsShown(game);
  expect(second.filter((id) => first.includes(id))).toEqual([]);
  const { serial } = (await game.run("offer"))!;
  const checksum = await game.run("fullChecksum");
  await expect.poll(() => stored(page, "suspended")).toMatchObject([{ offerSerial: serial }]);

  await game.open("?dev");
  await game.button("CONTINUE").click();
  expect(await cardsShown(game)).toEqual(second);
  await expect(page.getByText("REROLL (0)")).toBeVisible();
  const { run, mismatches } = await (await loadCore()).playReplay(await game.run("replay"));
  expect([mismatches, run.fullChecksum(), run.pilot(0).rerollsUsed]).toEqual([[], checksum, 1]);
});

test("a tab that is closed in mid-flight goes on from the last few seconds", async ({ game, page }) => {
  await game.open("?dev");
  await game.button("PLAY").click();
  await expect(game.hud).toBeVisible();
  await game.calm();
  await game.run("step", [{ x: 1, y: 0 }], 1800);
  await expect.poll(async () => (await stored<{ ticks: number }>(page, "suspended"))[0]?.ticks).toBeGreaterThan(1800);
  const left = await game.run("tick");

  await game.open("?dev");
  await game.button("CONTINUE").click();
  await expect(game.hud).toBeVisible();
  expect(await game.run("tick")).toBeGreaterThan(left - 5 * 60);
  expect((await (await loadCore()).playReplay(await game.run("replay"))).mismatches).toEqual([]);
});

test("an overlay that lowers a price refunds once and outlasts its server; a bad one is refused whole", async ({
  game,
  page,
  site,
}) => {
  const nextMinute = await catchOverlayPolls(page);
  const cheaper = { "meta_upgrades.levelup-reroll.base_cost": 100 };
  await seedStorage(game, { save: OWNS_REROLL });
  site.replaced.set("overlay.json", JSON.stringify({ ...cheaper, "UpgradeSystem.SKIP_XP_REFUND_FRAC": 7 }));
  await game.open("?dev");
  await expect(page.getByText(/SKIP_XP_REFUND_FRAC.*found 7.*0 to 1/)).toBeVisible();
  expect(await storedSave(page)).toMatchObject({ gold: 0, ...OWNS_REROLL });

  site.replaced.set("overlay.json", JSON.stringify(cheaper));
  await nextMinute();
  await expect(page.getByText("50 gold has been refunded")).toBeVisible();
  await nextMinute();
  site.replaced.set("overlay.json", 503);
  await game.open("?dev");
  await openTab(game, "SHOP", "UTILITY");
  await expect(game.widget("item:levelup-reroll")).toHaveAccessibleName(/200 gold/);
  expect(await storedSave(page)).toMatchObject({ gold: 50, paid: { "levelup-reroll": [100] } });
});

test("play data stays on the device until the player shares it, and its export makes a report", async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const meta = Object.assign(document.createElement("meta"), { name: "shardwake-telemetry", content: "collect" });
    document.addEventListener("readystatechange", () => document.head.append(meta));
  });
  site.replaced.set("collect", 204);
  await seedStorage(game, { suspended: await nearlyWon() });
  await game.open("?dev");
  await finishTheRun(game);
  await game.leave("Results", new Cursor(page), "title");
  await openTab(game, "SETTINGS", "DATA");
  const lines = await exported(game.button("EXPORT DATA"));
  expect(site.requested).not.toContain("collect");

  const [request] = await Promise.all([page.waitForRequest("**/collect"), game.widget("telemetry").click()]);
  expect(request.postData()).toBe(lines);
  await expect.poll(() => stored(page, "telemetry")).toMatchObject([{ delivered: 1 }]);
  const file = test.info().outputPath("telemetry.jsonl");
  writeFileSync(file, lines);
  expect(JSON.parse(shardwake("report", file, "--json").stdout)).toMatchObject({ runs: 1 });
});
