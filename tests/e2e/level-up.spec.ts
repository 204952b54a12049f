// Reroll and the two-press skip, through the real page and worker, with each row of the device table.
import type { Page } from "@playwright/test";
import type { Ruleset } from "../../host/run/api.ts";
import { Arrows, centerOf, expect, FakePad, Fingers, frames, type Game, test, TV_PLAY_PAUSE } from "./support/index.ts";

interface Way {
  reroll(): Promise<unknown>;
  skip(): Promise<unknown>;
  /** The labels of reroll with one left and of skip, before and after its first press. */
  readonly labels: readonly [reroll: string, skip: string, armed: string];
}

const PROMPTS = ["REROLL (1)", "SKIP +25% XP", "PRESS AGAIN TO SKIP"] as const;
const BUTTONS = ["REROLL 1", "SKIP +25% XP", "PRESS AGAIN TO SKIP"] as const;

// The longest skip window, so that a slow machine does not outlast it.
test.beforeEach(({ site }) => void site.replaced.set("overlay.json", '{ "LevelUpPanel.SKIP_CONFIRM_S": 5 }'));

async function rerollThenSkip(game: Game, ruleset: Ruleset, way: Way): Promise<void> {
  const [rerollLabel, skipLabel, armedLabel] = way.labels;
  const actions = game.screen("Level up").getByRole("status", { name: "Actions" });
  await game.start({ ruleset });
  await game.levelUp();
  const first = (await game.run("offer"))!;

  await way.reroll();
  await expect(actions).toContainText(rerollLabel);
  await game.cardsReady();
  expect((await game.run("offer"))!.ids.filter((id) => first.ids.includes(id))).toEqual([]);

  await expect(actions).toContainText(skipLabel);
  await way.skip();
  await expect(actions).toContainText(armedLabel);
  expect(await game.run("status")).toBe("levelup");
  await way.skip();
  await expect(game.screen("Level up")).toBeHidden();
  const { rerollsUsed, levelupSkips, taken, xp, xpToNext } = await game.run("pilot", 0);
  expect({ rerollsUsed, levelupSkips, taken }).toEqual({ rerollsUsed: 1, levelupSkips: 1, taken: [] });
  expect(xp).toBeGreaterThanOrEqual(xpToNext / 4);
}

test("a pad rerolls with X and skips with B twice", async ({ game, page }) => {
  await game.open("?dev");
  const pad = await FakePad.plugIn(page);
  await rerollThenSkip(game, "crystals", { reroll: () => pad.press("x"), skip: () => pad.press("b"), labels: PROMPTS });
});

test("a keyboard rerolls with R and skips with Backspace twice", async ({ game, page: { keyboard } }) => {
  await game.open("?dev");
  const way = { reroll: () => keyboard.press("r"), skip: () => keyboard.press("Backspace"), labels: PROMPTS };
  await rerollThenSkip(game, "reactions", way);
});

test("arrows and OK reach the buttons on both panels, and play/pause rerolls", async ({ game, page }) => {
  await game.open("?dev&tv");
  const arrows = new Arrows(page);
  const skip = () => arrows.activate(game.widget("skip"));
  await rerollThenSkip(game, "reactions", {
    reroll: () => arrows.activate(game.widget("reroll")),
    skip,
    labels: BUTTONS,
  });
  await rerollThenSkip(game, "crystals", {
    reroll: () => arrows.pressCode(TV_PLAY_PAUSE.tizen),
    skip,
    labels: BUTTONS,
  });
});

test("a pad with no B rerolls with play/pause and skips on the button", async ({ game, page }) => {
  await game.open("?dev");
  const remote = await FakePad.plugIn(page, 0, { id: "Touch surface", mapping: "", buttonCount: 3 });
  const skip = async (): Promise<void> => {
    while (!(await game.widget("skip").evaluate((button) => button === document.activeElement))) {
      await remote.tilt(1, 0);
      await remote.tilt(0, 0);
      await frames(page);
    }
    await remote.press("confirm");
  };
  await rerollThenSkip(game, "crystals", { reroll: () => remote.press("x"), skip, labels: BUTTONS });
});

/** As the best known Apple TV shell clicks: events of its own making, all in one instant. */
function shellClick(page: Page, at: { x: number; y: number }): Promise<void> {
  return page.evaluate(({ x, y }) => {
    const target = document.elementFromPoint(x, y)!;
    const init = { bubbles: true, clientX: x, clientY: y };
    for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, init));
    target.dispatchEvent(new MouseEvent("click", init));
  }, at);
}

test("a shell's instant click is one press, not two", async ({ game, page }) => {
  await game.open("?dev&tv");
  const click = (id: string) => async () => shellClick(page, await centerOf(game.widget(id)));
  await rerollThenSkip(game, "crystals", { reroll: click("reroll"), skip: click("skip"), labels: BUTTONS });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("touch rerolls on its button and skips with two taps", async ({ game, page }) => {
    await game.open("?dev");
    const fingers = new Fingers(page);
    const tap = (id: string) => () => fingers.activate(game.widget(id));
    await rerollThenSkip(game, "crystals", {
      reroll: tap("reroll"),
      skip: tap("skip"),
      labels: ["REROLL 1", "SKIP +25% XP", "TAP AGAIN"],
    });
  });
});
