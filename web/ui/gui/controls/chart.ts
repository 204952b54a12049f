import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { bottom, type Rect } from "../../geometry.ts";
import { downward, type PlotLook } from "../../skin/spec.ts";
import { COLORS, TONES, withAlpha } from "../../theme.ts";
import type { Series } from "../../widgets.ts";
import { type Context, contextOf, fill, polygon, rectOf, stroke, styleOf } from "./canvas.ts";

const RULES = [0, 0.5, 1];
const DASHES = [4, 3];

function drawSeries(context: Context, rect: Rect, { form, tone, points }: Series): void {
  const [ink, floor] = [TONES[tone], bottom(rect)];
  const placed = points.map(([x, y]) => [rect.x + x * rect.width, floor - y * rect.height] as const);
  const path = new Path2D();
  placed.forEach(([x, y], at) => {
    const from = placed[at - 1]?.[0] ?? rect.x;
    if (form === "bars") path.rect(from, y, (x - from) * 0.8, floor - y);
    else path.lineTo(x, y);
  });
  if (form === "bars") return fill(context, path, withAlpha(ink, 0.85));
  if (form === "area") {
    const under = polygon([rect.x, floor], ...placed, [rect.x + rect.width, floor]);
    fill(context, under, styleOf(context, downward(withAlpha(ink, 0.3), withAlpha(ink, 0.04)), rect));
  }
  context.setLineDash(form === "dashes" ? DASHES : []);
  stroke(context, path, ink, 1.5);
  context.setLineDash([]);
}

export class Chart extends Control {
  private series: PlotLook = [];

  show(series: PlotLook): this {
    this.series = series;
    this._markAsDirty();
    return this;
  }

  override _draw(given: ICanvasRenderingContext): void {
    const context = contextOf(given);
    const rect = rectOf(this._currentMeasure);
    const rules = new Path2D();
    for (const share of RULES) rules.rect(rect.x, rect.y + share * rect.height - 0.4, rect.width, 0.8);
    fill(context, rules, withAlpha(COLORS.edge, 0.35));
    for (const series of this.series) drawSeries(context, rect, series);
  }
}
