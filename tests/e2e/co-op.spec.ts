import { Arrows, expect, FakePad, type Game, seedSave, test, TWO_REROLLS } from "./support/index.ts";

async function join(game: Game, pad: FakePad): Promise<void> {
  await pad.press("confirm");
  await expect(game.screen("Join")).toBeVisible();
  await pad.press("confirm");
  await expect(game.screen("Join")).toBeHidden();
}

/** Pushes a stick, and answers with how far each pilot has moved once one has. */
async function moved(game: Game, pad: FakePad): Promise<number[]> {
  const places = async (): Promise<number[]> => [(await game.run("pilot", 0)).x, (await game.run("pilot", 1)).x];
  const before = await places();
  const distances = async (): Promise<number[]> => (await places()).map((x, seat) => x - before[seat]!);
  await pad.tilt(1, 0);
  await expect.poll(async () => Math.max(...(await distances()))).toBeGreaterThan(20);
  await pad.tilt(0, 0);
  return distances();
}

test("a second pad joins late with the whole reroll budget, and cannot act on the first one's offer", async ({
  game,
  page,
}) => {
  await seedSave(game, TWO_REROLLS);
  await game.open("?dev");
  const [first, second] = [await FakePad.plugIn(page, 0), await FakePad.plugIn(page, 1)];
  await first.press("confirm");
  await expect(game.hud).toBeVisible();
  await game.calm();
  await game.levelUp(0);
  await first.press("x");
  await expect.poll(async () => (await game.run("actionState", 0)).rerollsLeft).toBe(1);
  await game.run("skip");
  await game.running();

  await join(game, second);
  expect(await game.run("actionState", 1)).toMatchObject({ rerollsLeft: 2, rerollsMax: 2 });

  await test.step("only the levelling pilot's pad acts", async () => {
    await game.levelUp(0);
    const before = await game.run("fullChecksum");
    await second.press("x", "b", "b", "confirm");
    await game.cards.first().click();
    await game.standsStill();
    expect(await game.run("fullChecksum")).toBe(before);
    await first.press("confirm");
    await game.running();

    await game.levelUp(1);
    await first.press("confirm");
    await second.press("x");
    await expect.poll(async () => (await game.run("actionState", 1)).rerollsLeft).toBe(1);
    expect((await game.run("pilot", 1)).taken).toEqual([]);
  });

  await test.step("when the levelling pilot's pad unplugs, the other keeps its own and a free device takes over", async () => {
    await game.run("skip");
    await game.running();
    await game.levelUp(0);
    await first.unplug();
    await expect(game.screen("No controller")).toContainText("Pilot 1");
    await second.press("confirm");
    await expect(game.screen("Notices")).toContainText("already has a pilot");
    const keys = new Arrows(page);
    await keys.press("confirm");
    await game.cardsReady();
    await keys.press("confirm");
    await game.running();
    expect((await game.run("pilot", 0)).taken).toHaveLength(2);
    const [other, own] = await moved(game, second);
    expect([other, own! > 0]).toEqual([0, true]);
  });

  await test.step("RESTART keeps the party, and each pilot its device", async () => {
    const { seed } = await game.run("setup");
    await second.press("start");
    await second.activate(game.button("RESTART"));
    await second.activate(game.widget("confirm"));
    await expect.poll(async () => (await game.run("setup")).seed).not.toBe(seed);
    await game.running();
    const [other, own] = await moved(game, second);
    expect([other, own! > 0]).toEqual([0, true]);
  });

  await test.step("the pause menu opens on the pilot who paused, and asks before it drops one", async () => {
    await second.press("start");
    await game.button("DROP PILOT 2").click();
    await expect(game.screen("Drop pilot 2?")).toBeVisible();
    expect(await game.run("pilotIndexes")).toEqual([0, 1]);
    await second.activate(game.button("DROP"));
    await expect.poll(() => game.run("pilotIndexes")).toEqual([0]);
  });
});
