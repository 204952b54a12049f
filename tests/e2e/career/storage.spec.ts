import { readSave, writeSave } from "../../../host/career/save-file.ts";
import { freshSave } from "../../../host/career/save.ts";
import { expect, Game, test } from "../support/index.ts";
import {
  buyReroll,
  cardsShown,
  exported,
  gold,
  importWith,
  openTab,
  OWNS_REROLL,
  seedStorage,
  storedSave,
} from "./support.ts";

const exportedSave = async (game: Game) => readSave(await exported(game.button("EXPORT SAVE")), "the export");

test("a purchase survives a stale second tab's save", async ({ game, page, context, site }) => {
  await seedStorage(game, { save: { gold: 200 } });
  const stale = new Game(await context.newPage(), site.url);
  await stale.page.addInitScript(() => Object.assign(window, { BroadcastChannel: undefined }));
  await stale.open("?dev");
  await openTab(stale, "SETTINGS", "DISPLAY");
  await game.open("?dev");
  await game.button("SHOP").click();
  await buyReroll(game);
  await stale.widget("damageNumbers").click();
  await expect
    .poll(() => storedSave(page))
    .toMatchObject({ gold: 50, ...OWNS_REROLL, settings: { damageNumbers: false } });
});

test("a damaged save gives way to the last good one, and only a good import replaces that", async ({ game, page }) => {
  await seedStorage(game, { save: { gold: 777 }, damagedSave: '{"format":"shardwake-save","ver' });
  await game.open("?dev");
  await expect(page.getByText("The last good copy has been restored")).toBeVisible();
  await expect(gold(game, 777)).toBeVisible();
  await openTab(game, "SETTINGS", "DATA");

  const other = writeSave({ ...freshSave(), gold: 12, ...OWNS_REROLL });
  await importWith(game.button("IMPORT SAVE"), "bad.json", other.replace('"gold": 12', '"gold": "<b>lots</b>"'));
  await expect(page.getByText('bad.json: gold: found "<b>lots</b>"')).toBeVisible();
  await game.button("OK").click();
  expect((await exportedSave(game)).gold).toBe(777);

  await importWith(game.button("IMPORT SAVE"), "good.json", Buffer.from(`\uFEFF${other}`, "utf16le"));
  await expect(page.getByText("777 → 12")).toBeVisible();
  await game.button("REPLACE").click();
  await expect.poll(() => storedSave(page)).toMatchObject({ gold: 12, ...OWNS_REROLL });
});

test("with storage full, a purchase holds for the visit and can be exported", async ({ game, page }) => {
  await seedStorage(game, { save: { gold: 200 } });
  // Chromium takes half a minute to notice a quota that DevTools has lowered.
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await game.open("?dev");
  await openTab(game, "SHOP", "UTILITY");
  await game.widget("item:levelup-reroll").click();
  await game.button("BUY 150").click();
  await expect(page.getByText("Storage is full")).toBeVisible();
  await game.button("Back").click();
  await openTab(game, "SETTINGS", "DATA");
  expect(await exportedSave(game)).toMatchObject({ gold: 50, ...OWNS_REROLL });
  expect(await storedSave(page)).toMatchObject({ gold: 200, paid: {} });
});

test("with storage blocked, the game says so and plays, with a key that was just remapped", async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await game.open("?dev");
  await expect(page.getByText("Storage is blocked")).toBeVisible();
  await openTab(game, "SETTINGS", "CONTROLS");
  await game.widget("key:stats").click();
  await expect(page.getByText("Press the new key.")).toBeVisible();
  await page.keyboard.press("p");
  await expect(game.widget("key:pause")).toHaveAccessibleName("Pause key: TAB");
  await page.getByRole("tab", { name: "DATA" }).click();
  expect((await exportedSave(game)).settings.keys).toMatchObject({ stats: "KeyP", pause: "Tab" });

  await game.button("Back").click();
  await game.button("PLAY").click();
  await expect(game.hud).toBeVisible();
  await game.calm();
  await page.keyboard.press("Tab");
  await game.button("TUNABLES").click();
  await game.widget("LevelUpPanel.SHOW_RANKS").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await game.button("RESUME").click();
  await game.levelUp();
  expect(await cardsShown(game)).toEqual((await game.run("offer"))!.ids);
  await expect(page.getByText("BEST")).toBeHidden();
});
