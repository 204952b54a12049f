// The whole way through the game, with each device alone.
import {
  Arrows,
  Cursor,
  expect,
  FakePad,
  Fingers,
  type Game,
  type Hands,
  seedSave,
  test,
  TV_BACK,
  TWO_REROLLS,
} from "./support/index.ts";

interface Way {
  readonly hands: Hands;
  pause(): Promise<void>;
  /** Starts the ship to the right. */
  steer(): Promise<void>;
}

async function journey(game: Game, { hands, pause, steer }: Way): Promise<void> {
  await hands.activate(game.button("PLAY"));
  await expect(game.hud).toBeVisible();
  await game.calm();
  await game.running();
  const { x } = await game.run("pilot", 0);
  await steer();
  await expect.poll(async () => (await game.run("pilot", 0)).x).toBeGreaterThan(x + 10);

  await game.levelUp();
  await hands.activate(game.widget("reroll"));
  await expect(game.widget("reroll")).toHaveAccessibleName("REROLL 1");
  await game.cardsReady();
  await hands.activate(game.widget("skip"));
  await expect(game.widget("skip")).toHaveAccessibleName(/AGAIN/);
  await hands.activate(game.widget("skip"));
  await game.running();
  expect(await game.run("pilot", 0)).toMatchObject({ rerollsUsed: 1, levelupSkips: 1, taken: [] });

  await pause();
  await hands.activate(game.button("END RUN"));
  await hands.activate(game.widget("confirm"));
  await game.leave("Results", hands, "title");

  for (const name of ["Shop", "Settings"]) {
    await hands.activate(game.screen("Title").getByRole("button", { name }));
    await hands.activate(game.screen(name).getByRole("button", { name: "Back" }));
  }
  await expect(game.screen("Title")).toBeVisible();
}

/** The longest skip window, so that a slow machine's two presses fall within it. */
const PATIENT = { ...TWO_REROLLS, settings: { skipConfirmS: 5 } };

test("a pad alone plays from the title through a pick to the results, on the SIMD core in a worker", async ({
  game,
  page,
}) => {
  await game.open("?dev&seed=7");
  await expect(page.locator("html")).toHaveAttribute("data-core", "simd");
  await expect(page.locator("html")).toHaveAttribute("data-thread", "worker");
  const pad = await FakePad.plugIn(page);
  await pad.press("confirm");
  await expect(game.hud).toBeVisible();
  await game.calm();
  await pad.tilt(0, -1);
  await expect.poll(async () => (await game.run("pilot", 0)).y).toBeLessThan(-20);
  await pad.tilt(0, 0);

  await game.levelUp();
  const [best] = await game.run("rankUpgrades", (await game.run("offer"))!.ids);
  await pad.press("confirm");
  await game.running();
  expect(await game.run("pilot", 0)).toMatchObject({ level: 2, taken: [best] });

  await game.lose();
  await expect(game.screen("Results")).toContainText("SHIP LOST");
  await game.leave("Results", pad, "title");
  await expect(game.screen("Title")).toBeVisible();
});

test("four arrows and OK do everything, and Back works where it arrives", async ({ game, page }) => {
  await seedSave(game, PATIENT);
  await game.open("?dev&tv");
  const hands = new Arrows(page);
  await journey(game, { hands, pause: () => hands.press("confirm"), steer: () => hands.press("right") });
  await hands.activate(game.button("MODES"));
  await expect(game.screen("Modes")).toBeVisible();
  await hands.pressCode(TV_BACK.tizen);
  await expect(game.screen("Title")).toBeVisible();
});

test("a cursor with instant clicks does everything", async ({ game, page }) => {
  await seedSave(game, PATIENT);
  await game.open("?dev&tv");
  const hands = new Cursor(page);
  await journey(game, {
    hands,
    pause: () => hands.activate(game.button(/^pause$/i)),
    steer: () => page.mouse.move(780, 225),
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("touch does everything", async ({ game, page }) => {
    await seedSave(game, PATIENT);
    await game.open("?dev");
    const hands = new Fingers(page);
    const steer = async (): Promise<void> => {
      const { x } = await game.run("pilot", 0);
      await hands.send("touchStart", { x: 150, y: 500 });
      await hands.send("touchMove", { x: 230, y: 500 });
      await expect.poll(async () => (await game.run("pilot", 0)).x).toBeGreaterThan(x + 20);
      await hands.send("touchEnd");
    };
    await journey(game, { hands, steer, pause: () => hands.activate(game.button(/^pause$/i)) });
  });
});
