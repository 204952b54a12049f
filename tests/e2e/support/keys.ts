import type { Page } from "@playwright/test";
import { frames } from "./frames.ts";
import { confirmReady, FocusHands } from "./hands.ts";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", confirm: "Enter" } as const;

/** The key codes that TV makers give their remotes' other buttons. */
export const TV_BACK = { tizen: 10009, webos: 461, android: 4 } as const;
export const TV_PLAY_PAUSE = { tizen: 10252, play: 415, pause: 19, media: 179 } as const;

/** Four arrows and OK: a TV remote on a page in TV mode, and part of a keyboard otherwise. */
export class Arrows extends FocusHands {
  constructor(private readonly page: Page) {
    super();
  }

  async press(control: keyof typeof KEYS): Promise<void> {
    if (control === "confirm") await confirmReady(this.page);
    await this.page.keyboard.press(KEYS[control]);
    await frames(this.page, 1);
  }

  /** Presses a key that has a key code and no name. */
  async pressCode(windowsVirtualKeyCode: number): Promise<void> {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const type of ["rawKeyDown", "keyUp"] as const) {
      await devtools.send("Input.dispatchKeyEvent", { type, windowsVirtualKeyCode });
    }
    await devtools.detach();
    await frames(this.page, 1);
  }
}
