import { expect, type Locator, type Page } from "@playwright/test";
import type { Direction } from "../../../web/input/intents.ts";

/** One way to play. */
export interface Hands {
  /** Presses a button on screen, by whatever means the device has. */
  activate(target: Locator): Promise<void>;
}

/** Waits out the moment in which a new screen or dialog turns presses away. */
export async function screenReady(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector("main[data-waiting]"));
}

/** The same for confirm, which only a dialog turns away, or a screen with no focus. */
export async function confirmReady(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const waiting = document.querySelector("main[data-waiting]");
    return !waiting || (waiting.contains(document.activeElement) && !waiting.querySelector('[role="dialog"]'));
  });
}

const MAX_STEPS = 40;

/** The directions that lead from the focus to the target, the more direct first; none once the target has it. */
function waysTo(target: Locator): Promise<Direction[]> {
  return target.evaluate((element): Direction[] => {
    if (element === document.activeElement) return [];
    const to = element.getBoundingClientRect();
    const from = (document.activeElement ?? document.body).getBoundingClientRect();
    const vertical = to.top + to.bottom > from.top + from.bottom ? "down" : "up";
    const horizontal = to.left + to.right > from.left + from.right ? "right" : "left";
    const sameRow = to.top < from.bottom - 1 && from.top < to.bottom - 1;
    return sameRow ? [horizontal, vertical] : [vertical, horizontal];
  });
}

/** A device with four directions and a confirm button. */
export abstract class FocusHands implements Hands {
  abstract press(control: Direction | "confirm"): Promise<void>;

  /** Steps towards the target, and tries the other axis from any place where it has been before. */
  async focus(target: Locator): Promise<void> {
    const visits = new Map<string | null | undefined, number>();
    for (let step = 0; step < MAX_STEPS; step++) {
      const ways = await waysTo(target);
      if (ways.length === 0) return;
      const here = await target.page().evaluate(() => document.activeElement?.getAttribute("data-id"));
      const visit = visits.get(here) ?? 0;
      visits.set(here, visit + 1);
      await this.press(ways[visit % ways.length]!);
    }
    await expect(target).toBeFocused({ timeout: 1 });
  }

  async activate(target: Locator): Promise<void> {
    await this.focus(target);
    await this.press("confirm");
  }
}
