// The glass frame and its relatives. No Babylon control has cut corners, leaning sides or a halo.
import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { bottom, middle, type Rect, right } from "../../geometry.ts";
import type { FrameLook } from "../../skin/spec.ts";
import {
  type Context,
  contextOf,
  fill,
  gradientBetween,
  halo,
  polygon,
  rectOf,
  slanted,
  stroke,
  styleOf,
} from "./canvas.ts";

const STRIPE = { width: 6, pitch: 18 };
const CORNER = { width: 2, longestArm: 18 };

function outlineOf(rect: Rect, { outline, cut = 0 }: FrameLook): Path2D {
  const [x, y, toX, toY] = [rect.x, rect.y, right(rect), bottom(rect)];
  const arrow = (tail: number, tip: number): Path2D => {
    const [shaft, barb] = [middle(rect).y, tip - (Math.sign(tip - tail) * rect.height) / 2];
    return new Path2D(`M${tail} ${shaft}H${tip}M${barb} ${y}L${tip} ${shaft}L${barb} ${toY}`);
  };
  switch (outline) {
    case "shard": {
      const c = Math.min(cut, rect.width / 2, rect.height / 2);
      return polygon([x + c, y], [toX, y], [toX, toY - c], [toX - c, toY], [x, toY], [x, y + c]);
    }
    case "slanted":
      return slanted(rect);
    case "arrow-right":
      return arrow(x, toX);
    case "arrow-left":
      return arrow(toX, x);
  }
}

function drawStripes(context: Context, rect: Rect, color: string): void {
  const stripes = new Path2D();
  for (let x = rect.x - rect.height; x < right(rect); x += STRIPE.pitch) {
    stripes.moveTo(x, bottom(rect));
    stripes.lineTo(x + rect.height, rect.y);
  }
  stroke(context, stripes, color, STRIPE.width);
}

function drawSheen(context: Context, rect: Rect): void {
  const { x, y } = rect;
  const reach = Math.min(rect.width, rect.height) * 0.9;
  const light = gradientBetween(context, rect, { x: x + reach / 2, y: y + reach / 2 }, ["#ffffff00", "#ffffff0d"]);
  fill(context, polygon([x, y], [x + reach * 1.1, y], [x, y + reach]), light);
}

function drawCorners(context: Context, rect: Rect, cut: number, color: string): void {
  const [x, y, toX, toY] = [rect.x, rect.y, right(rect), bottom(rect)];
  const arm = Math.min(CORNER.longestArm, rect.height / 4);
  const first = `M${x} ${y + cut + arm}v${-arm}L${x + cut} ${y}h${arm}`;
  const second = `M${toX} ${toY - cut - arm}v${arm}L${toX - cut} ${toY}h${-arm}`;
  stroke(context, new Path2D(first + second), color, CORNER.width);
}

export class Frame extends Control {
  private look: FrameLook = { outline: "shard" };

  show(look: FrameLook): this {
    this.look = look;
    return this;
  }

  override _draw(given: ICanvasRenderingContext): void {
    const context = contextOf(given);
    const { look } = this;
    const rect = rectOf(this._currentMeasure);
    const outline = outlineOf(rect, look);
    if (look.halo) halo(context, outline, look.halo);
    if (look.fill) fill(context, outline, styleOf(context, look.fill, rect));
    if (look.stripes ?? look.sheen ?? look.innerHalo) {
      context.save();
      context.clip(outline);
      if (look.stripes) drawStripes(context, rect, look.stripes);
      if (look.sheen) drawSheen(context, rect);
      if (look.innerHalo) halo(context, outline, look.innerHalo);
      context.restore();
    }
    if (look.edge) stroke(context, outline, styleOf(context, look.edge.paint, rect), look.edge.width);
    if (look.corners) drawCorners(context, rect, look.cut ?? 0, look.corners);
  }
}
