// A pad, a finger and a remote, each with nothing else to help it.
import type { BrowserContextOptions, Locator } from "@playwright/test";
import type { Point } from "../../web/input/intents.ts";
import { Arrows, FakePad, Fingers, type Game, type Hands } from "../e2e/support/index.ts";

export interface Grip {
  readonly hands: Hands;
  steer(way: Point): Promise<void>;
  letGo(): Promise<void>;
  pick(card: Locator): Promise<void>;
  back(): Promise<void>;
}

interface Device {
  readonly context: BrowserContextOptions;
  readonly search: string;
  grip(game: Game): Promise<Grip>;
}

const THUMB = { x: 180, y: 480 };
const THUMB_REACH_PX = 45;
const SECOND_TAP_MS = 2500;

async function pad({ page }: Game): Promise<Grip> {
  const hands = await FakePad.plugIn(page);
  return {
    hands,
    steer: ({ x, y }) => hands.tilt(x, y),
    letGo: () => hands.tilt(0, 0),
    pick: (card) => hands.activate(card),
    back: () => hands.press("b"),
  };
}

async function touch(game: Game): Promise<Grip> {
  const hands = new Fingers(game.page);
  let isDown = false;
  return {
    hands,
    async steer({ x, y }) {
      if (!isDown) await hands.send("touchStart", THUMB);
      isDown = true;
      await hands.send("touchMove", { x: THUMB.x + x * THUMB_REACH_PX, y: THUMB.y + y * THUMB_REACH_PX });
    },
    async letGo() {
      if (isDown) await hands.send("touchEnd");
      isDown = false;
    },
    async pick(card) {
      await hands.activate(card);
      // The Crystals panel asks for a second tap.
      await card.waitFor({ state: "hidden", timeout: SECOND_TAP_MS }).catch(() => hands.activate(card));
    },
    back: () => hands.activate(game.button("Back")),
  };
}

async function remote(game: Game): Promise<Grip> {
  const hands = new Arrows(game.page);
  return {
    hands,
    steer: ({ x, y }) => hands.press(Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up"),
    letGo: async () => undefined,
    pick: (card) => hands.activate(card),
    back: () => hands.activate(game.button("Back")),
  };
}

export const DEVICES: Readonly<Record<string, Device>> = {
  pad: { context: { viewport: { width: 800, height: 450 } }, search: "", grip: pad },
  touch: {
    context: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
    search: "",
    grip: touch,
  },
  remote: { context: { viewport: { width: 800, height: 450 } }, search: "?tv", grip: remote },
};
