// One sheet as a Babylon GUI texture, a texel to each canvas pixel.
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { between, bottom, type Rect, right, scaled } from "../geometry.ts";
import type { Icons } from "../icons/icons.ts";
import type { Advance } from "../layout/text.ts";
import { Brush } from "../paint/brush.ts";
import { paintMark } from "../paint/marks.ts";
import { lookOf, type Sheet } from "./sheets.ts";

/** Sizes are rounded up to this, so that a counter that gains a digit keeps its texture. */
const GRAIN_PX = 32;

/** Babylon's own controls are not used: layout, focus and hit-testing are ours, and every widget is custom-drawn. */
class Painting extends Control {
  paint: (context: CanvasRenderingContext2D) => void = () => undefined;

  override _draw(context: ICanvasRenderingContext): void {
    this.paint(context as unknown as CanvasRenderingContext2D);
  }
}

/** The whole canvas pixels that cover `bounds`. */
export function pixelRect(bounds: Rect, pxPerUnit: number): Rect {
  const exact = scaled(bounds, pxPerUnit);
  const rect = between(Math.floor(exact.x), Math.floor(exact.y), right(exact), bottom(exact));
  const coarse = (length: number): number => Math.ceil(length / GRAIN_PX) * GRAIN_PX;
  return { ...rect, width: coarse(rect.width), height: coarse(rect.height) };
}

export class SheetTexture {
  readonly texture: AdvancedDynamicTexture;
  private readonly painting = new Painting();
  private look = "";

  constructor(
    scene: Scene,
    public rect: Rect,
    private readonly advance: Advance,
    private readonly icons: Icons,
  ) {
    const sampling = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
    this.texture = new AdvancedDynamicTexture("sheet", rect.width, rect.height, scene, false, sampling);
    this.texture.premulAlpha = true;
    // Babylon asks for anisotropic filtering by default, and on some drivers that blurs even a texel-exact copy.
    this.texture.anisotropicFilteringLevel = 1;
    this.texture.useInvalidateRectOptimization = false;
    this.texture.disableTabNavigation = true;
    this.texture.addControl(this.painting);
  }

  /** It is painted again only if it would look different. */
  show(sheet: Sheet, rect: Rect, pxPerUnit: number): void {
    const look = `${rect.x} ${rect.y} ${pxPerUnit} ${lookOf(sheet)}`;
    if (look === this.look) return;
    this.look = look;
    this.rect = rect;
    this.painting.paint = (context) => {
      context.save();
      context.setTransform(pxPerUnit, 0, 0, pxPerUnit, -rect.x, -rect.y);
      const brush = new Brush(context, pxPerUnit, this.advance, this.icons);
      for (const mark of sheet.marks) paintMark(brush, mark);
      context.restore();
    };
    this.texture.markAsDirty();
  }
}
