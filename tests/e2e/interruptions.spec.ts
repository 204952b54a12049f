// What goes wrong in mid-run. One page serves several cases, since loading it is the slow part.
import {
  Arrows,
  centerOf,
  expect,
  FakePad,
  Fingers,
  frames,
  type Game,
  seedSave,
  storedSave,
  test,
} from "./support/index.ts";

const skipArmed = (game: Game): Promise<void> => expect(game.screen("Level up")).toContainText("AGAIN");

async function standsWhereItIs(game: Game): Promise<void> {
  await game.running();
  // A ship may glide for a moment after its stick is let go.
  await expect(async () => {
    const { x } = await game.run("pilot", 0);
    await game.running();
    expect((await game.run("pilot", 0)).x).toBeCloseTo(x, 1);
  }).toPass();
}

test("offers, pauses and endings that fall together", async ({ game, page }) => {
  await seedSave(game, { settings: { skipConfirmS: 5 } });
  await game.open("?dev");
  const keys = new Arrows(page);

  await test.step("a confirm that is held as the panel opens picks nothing", async () => {
    await game.start();
    await page.keyboard.down("Enter");
    await game.levelUp();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await game.standsStill();
    expect(await game.run("status")).toBe("levelup");
  });

  await test.step("a doubled press on RESUME does not pick from the offer underneath", async () => {
    await page.keyboard.press("KeyP");
    await expect(game.button("RESUME")).toBeFocused();
    // The second press comes in the frame that shows the cards again, however slow frames are.
    await page.evaluate(async () => {
      const pressEnter = () => {
        for (const type of ["keydown", "keyup"])
          dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter" }));
      };
      pressEnter();
      while (!document.querySelector('[data-id^="card:"]')) await new Promise(requestAnimationFrame);
      pressEnter();
    });
    await game.cardsReady();
    expect(await game.run("pilot", 0)).toMatchObject({ pendingLevelups: 1, taken: [] });
  });

  await test.step("restarting with an offer open and skip armed gives a clean run", async () => {
    await page.keyboard.press("Backspace");
    await skipArmed(game);
    await page.keyboard.press("KeyP");
    await keys.activate(game.button("RESTART"));
    await keys.activate(game.widget("confirm"));
    await expect(game.hud).toBeVisible();
    await game.calm();
    await game.levelUp();
    await page.keyboard.press("Backspace");
    await skipArmed(game);
    expect(await game.run("pilot", 0)).toMatchObject({ level: 2, levelupSkips: 0, pendingLevelups: 1 });
  });

  await test.step("three levels in one tick give three offers and one READY", async () => {
    await game.start();
    const bars = await page.evaluate(async () => {
      const run = Reflect.get(window, "shardwake");
      const sizes: number[] = [];
      for (let level = 0; level < 4; level++) {
        sizes.push((await run.pilot(0)).xpToNext);
        await run.dev.grantXp(sizes[level]! + 0.001);
        await run.step();
        await run.pick(await run.autopilotPick());
      }
      return sizes;
    });
    await game.start();
    // The page may be a frame behind, and still have the last run's READY to show.
    await game.running();
    const shown = await game.watchScreens();
    await game.run("dev.grantXp", bars[0]! + bars[1]! + bars[2]! + bars[3]! / 2);
    for (const taken of [1, 2, 3]) {
      await expect(game.screen("Level up")).toContainText(`LEVEL ${taken + 1}`);
      await game.cardsReady();
      await keys.press("confirm");
      await expect.poll(async () => (await game.run("pilot", 0)).taken.length).toBe(taken);
    }
    await game.running();
    expect((await shown()).filter((name) => name === "Ready")).toHaveLength(1);
    expect((await game.run("pilot", 0)).xp).toBeCloseTo(bars[3]! / 2, 1);
  });

  await test.step("a pad that answers a lone pilot's offer, and is mashed on, does not join as a second", async () => {
    const pad = await FakePad.plugIn(page);
    await game.levelUp();
    await pad.press("confirm");
    await game.running();
    await pad.press("confirm", "confirm");
    await game.running();
    expect(await game.run("pilotCount")).toBe(1);
  });

  await test.step("the proxy's pause and resume show on the page", async () => {
    await game.run("pause");
    await keys.activate(game.button("SETTINGS"));
    await expect(game.screen("Settings")).toBeVisible();
    await game.run("resume");
    await expect(game.hud).toBeVisible();
    await game.running();
  });

  await test.step("losing the focus with a key down pauses, and leaves no key stuck", async () => {
    await page.keyboard.down("ArrowRight");
    await expect.poll(async () => (await game.run("pilot", 0)).x).toBeGreaterThan(10);
    await page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await expect(game.screen("Paused")).toBeVisible();
    await game.standsStill();
    await keys.press("confirm");
    await standsWhereItIs(game);
    await page.keyboard.up("ArrowRight");
  });

  await test.step("a hidden tab pauses, lets go of its keys, and owes no ticks when it is shown", async () => {
    const setHidden = (hidden: boolean): Promise<unknown> =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await page.keyboard.down("ArrowLeft");
    await game.running();
    await setHidden(true);
    await expect(game.screen("Paused")).toBeVisible();
    await game.standsStill();
    const tick = await game.run("tick");
    await setHidden(false);
    await game.standsStill();
    expect(await game.run("tick")).toBe(tick);
    await keys.press("confirm");
    await standsWhereItIs(game);
    await page.keyboard.up("ArrowLeft");
  });

  await test.step("an ending wins over a pause, and is banked once", async () => {
    await game.start({ seed: 8 });
    const runs = async (): Promise<number> => (await storedSave(game)).bankedRuns.length;
    const before = await runs();
    await game.run("pause");
    await game.lose();
    await expect(game.screen("Results")).toBeVisible();
    await expect(game.screen("Paused")).toBeHidden();
    expect(await runs()).toBe(before + 1);
  });
});

test("when the WebGL context is lost with a panel open, the run waits and the picture comes back", async ({
  game,
  page,
}) => {
  await game.open("?dev");
  await game.start({ ruleset: "reactions" });
  await game.levelUp();
  const before = await game.lightShare(game.cards.first());
  const loser = await page.evaluateHandle(() => {
    const canvas = document.querySelector("canvas")!;
    return (canvas.getContext("webgl2") ?? canvas.getContext("webgl"))!.getExtension("WEBGL_lose_context")!;
  });
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.locator("#splash")).toContainText("Waiting for the graphics");
  await page.keyboard.press("KeyR");
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(page.locator("#splash")).toBeHidden();

  await expect.poll(() => game.lightShare(game.cards.first())).toBeGreaterThan(before * 0.8);
  expect(await game.run("pilot", 0)).toMatchObject({ pendingLevelups: 1, rerollsUsed: 0 });
  await game.cardsReady();
  await page.keyboard.press("Enter");
  await game.running();
});

test.describe("on a phone with three pixels to the point", () => {
  test.use({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  test("fingers pick only what they mean to", async ({ game, page }) => {
    await seedSave(game, { settings: { quality: "low" } });
    await game.open("?dev");
    await game.start({ ruleset: "reactions" });
    const fingers = new Fingers(page);

    await test.step("a cancelled touch pauses", async () => {
      await fingers.send("touchStart", { x: 100, y: 400 });
      await fingers.send("touchMove", { x: 180, y: 400 });
      await fingers.send("touchCancel");
      await fingers.activate(game.button("RESUME"));
      await standsWhereItIs(game);
    });

    await test.step("a steering finger that lifts over a card picks nothing", async () => {
      await fingers.send("touchStart", { x: 187, y: 333 });
      await game.levelUp();
      await fingers.send("touchMove", await centerOf(game.cards.nth(1)));
      await fingers.send("touchEnd");
      await frames(page, 3);
      expect(await game.run("status")).toBe("levelup");
    });

    await test.step("after a rotation, the card that is drawn is the card that is picked", async () => {
      await page.setViewportSize({ width: 667, height: 375 });
      await expect
        .poll(() => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.width))
        .toBe(667 * 3);
      await frames(page);
      const id = (await game.cards.last().getAttribute("data-id"))!.replace(/^card:\d+:/, "");
      await expect(async () => {
        await fingers.activate(game.cards.last());
        expect((await game.run("pilot", 0)).taken).toEqual([id]);
      }).toPass();
    });
  });
});
