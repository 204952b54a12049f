// Babylon's text block has no letter spacing and no direction, and finds its baseline in whole pixels.
import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { TextBlock } from "@babylonjs/gui/2D/controls/textBlock.js";
import { inset } from "../../geometry.ts";
import { type TextLook, textReach } from "../../skin/spec.ts";
import { fontFamily } from "../font.ts";
import { contextOf, rectOf } from "./canvas.ts";

/** One run of a line that the layout has broken. Its baseline is its foot. */
export class TextRun extends TextBlock {
  private tracking = 0;
  private direction: CanvasDirection = "ltr";
  private reach = 0;

  constructor() {
    super();
    this.textHorizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
    this.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_BOTTOM;
  }

  show(look: TextLook): this {
    const { size, weight, tracking } = look.type;
    this.text = look.text;
    this.fontFamily = fontFamily();
    this.fontSizeInPixels = size;
    this.fontWeight = String(weight);
    this.tracking = tracking * size;
    this.direction = look.rightToLeft ? "rtl" : "ltr";
    this.reach = textReach(look);
    return this;
  }

  /** The layout has measured it already. */
  protected override _breakLines(width: number): object[] {
    return [{ text: this.text, width }];
  }

  protected override _renderLines(given: ICanvasRenderingContext): void {
    const context = contextOf(given);
    const rect = rectOf(this._currentMeasure);
    // A tower of combining marks must not leave pixels where no repaint would clear them.
    const room = inset(rect, -this.reach);
    context.beginPath();
    context.rect(room.x, room.y, room.width, room.height);
    context.clip();

    context.letterSpacing = `${this.tracking}px`;
    context.direction = this.direction;
    context.textAlign = "left";
    // Hinting can widen small text, so it is held to the width that the layout gave it.
    const squeeze = Math.min(1, (rect.width + this.tracking) / context.measureText(this.text).width);
    if (squeeze < 1) context.transform(squeeze, 0, 0, 1, rect.x * (1 - squeeze), 0);
    this.fontOffset = { ascent: rect.height, height: rect.height, descent: 0 };
    super._renderLines(given);
  }
}
