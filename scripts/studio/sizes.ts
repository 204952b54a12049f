import type { BrowserContextOptions } from "@playwright/test";
import { Arrows, Cursor, Fingers, type Game, type Hands } from "../../tests/e2e/support/index.ts";

export interface Size {
  readonly context: BrowserContextOptions;
  /** Added to the page's address. */
  readonly search: string;
  hands(game: Game): Hands;
}

const handheld = (width: number, height: number): Size => ({
  context: { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  search: "",
  hands: ({ page }) => new Fingers(page),
});

export const SIZES: Readonly<Record<string, Size>> = {
  phone: handheld(375, 667),
  "phone-sideways": handheld(667, 375),
  tablet: handheld(985, 615),
  desktop: { context: { viewport: { width: 1280, height: 720 } }, search: "", hands: ({ page }) => new Cursor(page) },
  tv: { context: { viewport: { width: 1920, height: 1080 } }, search: "&tv", hands: ({ page }) => new Arrows(page) },
};
