import { beforeEach, expect, test, vi } from "vitest";
import type { Rect } from "../../../web/ui/geometry.ts";
import { ScreenLayers, type Surface } from "../../../web/ui/gui/screen-layers.ts";
import { MOTION } from "../../../web/ui/theme.ts";
import { column, text } from "../../../web/ui/widgets.ts";
import { drive } from "./support.ts";

const textures = vi.hoisted(() => new Set<object>());

vi.mock("../../../web/ui/gui/sheet-texture.ts", () => ({
  SheetTexture: class {
    rect: Rect | undefined;
    constructor() {
      textures.add(this);
    }
    show(_specs: unknown, needed: Rect): void {
      this.rect = needed;
    }
    dispose(): void {
      textures.delete(this);
    }
  },
}));

const surface = { canvas: { x: 0, y: 0, width: 4000, height: 4000 }, pxPerUnit: 1 } as Surface;
const GONE_S = 2;

/** A screen whose only sheet came in, and went at `GONE_S`. */
function afterNews(fadesOut: boolean): ScreenLayers {
  const screen = new ScreenLayers(undefined as never);
  const news = text("News", { id: "news", enter: { effect: "pop" }, fadesOut });
  for (const [nowS, child] of [news, news, undefined].entries()) {
    const { driver } = drive({ name: "HUD", view: () => column({}, child), handle: () => undefined });
    screen.show(driver.arrangement.root!, undefined, surface, nowS);
    screen.pose(nowS, false);
  }
  return screen;
}

beforeEach(() => textures.clear());

test("news fades out, and then frees its texture", () => {
  const screen = afterNews(true);
  const opacitiesAt = (share: number): number[] => {
    screen.pose(GONE_S + share * MOTION.leaveS, false);
    return screen.layers.map(({ opacity }) => opacity);
  };
  expect(opacitiesAt(0)).toEqual([1]);
  expect([opacitiesAt(0.5), screen.atRest]).toEqual([[expect.closeTo(0.25)], false]);
  expect([opacitiesAt(1.1), screen.atRest, textures.size]).toEqual([[], true, 0]);
});

test("any other sheet goes at once", () => {
  expect([afterNews(false).layers, textures.size]).toEqual([[], 0]);
});

test("a screen that is dropped in mid-fade keeps no texture", () => {
  const screen = afterNews(true);
  expect(textures.size).toBe(1);
  screen.dispose();
  expect(textures.size).toBe(0);
});
