import type { CDPSession, Locator, Page } from "@playwright/test";
import type { Point } from "../../../web/input/intents.ts";
import { boxOf } from "./box.ts";
import { frames } from "./frames.ts";
import { type Hands, screenReady } from "./hands.ts";

export async function centerOf(target: Locator): Promise<Point> {
  const box = await boxOf(target);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A mouse; or, in TV mode, a shell's cursor, whose clicks go down and up at once. */
export class Cursor implements Hands {
  constructor(private readonly page: Page) {}

  async activate(target: Locator): Promise<void> {
    const { x, y } = await centerOf(target);
    await screenReady(this.page);
    await this.page.mouse.click(x, y);
    await frames(this.page, 1);
  }
}

/** Needs a context with `hasTouch`. */
export class Fingers implements Hands {
  private devtools?: Promise<CDPSession>;

  constructor(private readonly page: Page) {}

  async activate(target: Locator): Promise<void> {
    const { x, y } = await centerOf(target);
    await screenReady(this.page);
    await this.page.touchscreen.tap(x, y);
    await frames(this.page, 1);
  }

  /** @param points Where every finger is now; none for an end or a cancel. */
  async send(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...points: Point[]): Promise<void> {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await (await this.devtools).send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(this.page, 1);
  }
}
