import { defaultBible } from "../../host/content/default-bible.ts";
import { Cursor, expect, type Game, storedSave, test } from "./support/index.ts";

async function leave(game: Game, mouse: Cursor): Promise<void> {
  await game.run("pause");
  await mouse.activate(game.button("SAVE & EXIT"));
  await expect(game.screen("Title")).toBeVisible();
}

test("the menus lead to the modes, with their ships and rules", async ({ game, page }) => {
  await game.open("?dev&seed=11&mode=zen");
  await expect(game.screen("Notices")).toContainText("?mode=zen is ignored");
  const mouse = new Cursor(page);
  const choose = async (mode: string): Promise<void> => {
    await mouse.activate(game.button("MODES"));
    await mouse.activate(game.widget(mode));
  };

  await test.step("the tutorial is offered on a first launch, and PLAY has the focus", async () => {
    await expect(game.button("PLAY")).toBeFocused();
    await mouse.activate(game.button("TUTORIAL"));
    await expect(game.hud).toContainText(defaultBible.modes.find(({ id }) => id === "tutorial")!.stages[0]!.text);
    await leave(game, mouse);
  });

  await test.step("Ascent waits behind its briefing", async () => {
    await choose("story");
    await mouse.activate(game.button("LAUNCH"));
    await expect(game.screen("Briefing")).toContainText("SECTOR 1 OF 5");
    await game.standsStill();
    await game.leave("Briefing", mouse, "go");
    await game.running();
    await leave(game, mouse);
    await expect(game.button("CONTINUE")).toBeFocused();
  });

  await test.step("Swarm measures the device, and PLAY remembers the rules but stays on a mode that pays", async () => {
    await choose("swarm");
    await expect(game.screen("Launch")).toContainText(/This device should hold [\d,]+/);
    for (const option of ["ruleset", "difficulty"]) await mouse.activate(game.widget(option));
    await mouse.activate(game.button("LAUNCH"));
    await expect(game.hud).toBeVisible();
    expect(await game.run("setup")).toMatchObject({
      seed: 11,
      mode: "swarm",
      ruleset: "reactions",
      difficulty: "hard",
    });
    const { enemies } = await game.run("setup");
    await leave(game, mouse);
    await expect(game.button("PLAY")).toContainText("Ascent · Hard");
    expect((await storedSave(game)).lastChoice.enemies).toBe(enemies);
  });

  await test.step("saved runs are listed, and one is ended only when the player agrees", async () => {
    await mouse.activate(game.button("PLAY"));
    await expect(game.screen("Briefing")).toBeVisible();
    await leave(game, mouse);
    await mouse.activate(game.button("PLAY"));
    await expect(game.screen("End your oldest saved run?")).toContainText("Tutorial would end");
    await mouse.activate(game.button("CANCEL"));
    await mouse.activate(game.button("SAVED (4)"));
    await mouse.activate(game.button(/^End Swarm/));
    await mouse.activate(game.widget("confirm"));
    await expect(game.button(/^Continue /)).toHaveText([/Ascent/, /Ascent/, /Tutorial/]);
    expect((await storedSave(game)).bankedRuns).toHaveLength(1);
  });
});
