import type { Page } from "@playwright/test";
import { frames } from "./frames.ts";
import { confirmReady, FocusHands } from "./hands.ts";

/** The standard mapping. */
export const PAD_BUTTONS = {
  confirm: 0,
  b: 1,
  x: 2,
  y: 3,
  previous: 4,
  next: 5,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export interface PadShape {
  readonly id: string;
  readonly mapping: string;
  readonly buttonCount: number;
  /** At rest. */
  readonly axes?: readonly number[];
}

const STANDARD: PadShape = { id: "Test Pad (STANDARD GAMEPAD)", mapping: "standard", buttonCount: 17 };

interface PadState {
  axes: number[];
  buttons: { pressed: boolean; value: number }[];
}

declare global {
  interface Window {
    fakePads: (PadState | null)[];
  }
}

/** Call it before the page loads. */
export async function installFakePads(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.fakePads = [];
    navigator.getGamepads = () => Array.from(window.fakePads, (pad) => (pad ?? null) as Gamepad | null);
  });
}

export class FakePad extends FocusHands {
  private constructor(
    private readonly page: Page,
    private readonly index: number,
  ) {
    super();
  }

  static async plugIn(page: Page, index = 0, shape = STANDARD): Promise<FakePad> {
    await page.evaluate(
      ({ buttonCount, axes = [0, 0, 0, 0], ...pad }) => {
        const buttons = Array.from({ length: buttonCount }, () => ({ pressed: false, value: 0 }));
        window.fakePads[pad.index] = { ...pad, axes: [...axes], buttons };
      },
      { ...shape, index, connected: true },
    );
    await frames(page);
    return new FakePad(page, index);
  }

  async unplug(): Promise<void> {
    await this.page.evaluate((index) => void (window.fakePads[index] = null), this.index);
    await frames(this.page);
  }

  /** Holds or lets go of a button, and waits until the page has seen it. */
  async hold(button: keyof typeof PAD_BUTTONS, pressed: boolean): Promise<void> {
    const change = { pad: this.index, button: PAD_BUTTONS[button], pressed };
    await this.page.evaluate(async ({ pad, button, pressed }) => {
      window.fakePads[pad]!.buttons[button] = { pressed, value: Number(pressed) };
      await new Promise(requestAnimationFrame);
    }, change);
  }

  /** Presses for exactly one frame each, without a round trip between, so that a slow machine sees no repeat. */
  async press(...buttons: (keyof typeof PAD_BUTTONS)[]): Promise<void> {
    if (buttons[0] === "confirm") await confirmReady(this.page);
    const presses = { pad: this.index, indexes: buttons.map((button) => PAD_BUTTONS[button]) };
    await this.page.evaluate(async ({ pad, indexes }) => {
      for (const index of indexes) {
        for (const pressed of [true, false]) {
          window.fakePads[pad]!.buttons[index] = { pressed, value: Number(pressed) };
          await new Promise(requestAnimationFrame);
        }
      }
    }, presses);
  }

  /** Presses a button, or pushes an axis, for one frame, by the browser's own numbering. */
  async pressRaw(part: { button: number } | { axis: number; to: number }): Promise<void> {
    await this.page.evaluate(
      async ({ index, part }) => {
        const pad = window.fakePads[index]!;
        const rest = [...pad.axes];
        for (const pressed of [true, false]) {
          if ("button" in part) pad.buttons[part.button] = { pressed, value: Number(pressed) };
          else pad.axes[part.axis] = pressed ? part.to : rest[part.axis]!;
          await new Promise(requestAnimationFrame);
        }
      },
      { index: this.index, part },
    );
  }

  async tilt(x: number, y: number): Promise<void> {
    await this.page.evaluate(({ pad, axes }) => void (window.fakePads[pad]!.axes = axes), {
      pad: this.index,
      axes: [x, y, 0, 0],
    });
    await frames(this.page, 1);
  }
}
