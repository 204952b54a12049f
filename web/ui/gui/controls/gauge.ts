// Babylon's slider, with a leaning track that may be cut into pips. Without its thumb it is a bar.
import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import { Slider } from "@babylonjs/gui/2D/controls/sliders/slider.js";
import { clamp, middle, type Rect } from "../../geometry.ts";
import { across, GAUGE, type GaugeLook } from "../../skin/spec.ts";
import { COLORS, mix, withAlpha } from "../../theme.ts";
import { type Context, contextOf, fill, glowing, rectOf, regular, slanted, stroke, styleOf } from "./canvas.ts";

/** The slider counts in pips: its `maximum` is how many there are. */
export class Gauge extends Slider {
  show({ value, segments, knob, ink }: GaugeLook): this {
    this.maximum = segments;
    this.value = value * segments;
    this.displayThumb = knob;
    this.color = ink;
    this.thumbColor = COLORS.white;
    this.background = withAlpha(COLORS.track, 0.9);
    this.borderColor = withAlpha(COLORS.edge, 0.4);
    return this;
  }

  override _draw(given: ICanvasRenderingContext): void {
    const context = contextOf(given);
    const rect = rectOf(this._currentMeasure);
    const gap = 3 - rect.height * 0.45;
    const width = (rect.width - gap * (this.maximum - 1)) / this.maximum;
    for (let at = 0; at < this.maximum; at++) {
      this.drawPip(context, { ...rect, x: rect.x + at * (width + gap), width }, clamp(this.value - at, 0, 1));
    }
    if (!this.displayThumb) return;
    const centre = { x: rect.x + (rect.width * this.value) / this.maximum, y: middle(rect).y };
    const diamond = regular(centre, GAUGE.knobRadius, 4);
    glowing(context, { color: this.color, reach: GAUGE.knobGlow }, () => fill(context, diamond, this.thumbColor));
  }

  private drawPip(context: Context, pip: Rect, filled: number): void {
    fill(context, slanted(pip), this.background);
    stroke(context, slanted(pip), this.borderColor, 0.75);
    if (filled < 1e-3) return;
    const lit = { ...pip, width: pip.width * filled };
    const paint = across(
      mix(this.color, COLORS.glassTop, this.maximum > 1 ? 0 : 0.3),
      mix(this.color, COLORS.white, 0.25),
    );
    const glow = { color: withAlpha(this.color, 0.7), reach: GAUGE.glow };
    glowing(context, glow, () => fill(context, slanted(lit), styleOf(context, paint, lit)));
  }
}
