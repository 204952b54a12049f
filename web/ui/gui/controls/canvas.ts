// What our own controls draw with. Lengths are in units.
import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import type { Measure } from "@babylonjs/gui/2D/measure.js";
import type { Point } from "../../../input/intents.ts";
import { bottom, type Rect, right } from "../../geometry.ts";
import type { Glow, Paint } from "../../skin/spec.ts";
import { withAlpha } from "../../theme.ts";

export type Context = CanvasRenderingContext2D;
type Style = string | CanvasGradient;

/** A halo is a few wide, faint strokes: a blurred shadow around a large panel would cost many times more. */
const HALO_RINGS = 6;

/** Babylon's type for a context leaves out paths as objects and the spacing of text. */
export function contextOf(context: ICanvasRenderingContext | Context | null): Context {
  if (context instanceof CanvasRenderingContext2D) return context;
  throw new Error("This browser gave no 2D canvas to draw the interface on.");
}

/** Clears a canvas, and makes it show these pixels of a picture that is drawn in units. */
export function openWindow(context: Context, pixels: Rect, pxPerUnit: number): void {
  const { canvas } = context;
  if (canvas.width !== pixels.width) canvas.width = pixels.width;
  if (canvas.height !== pixels.height) canvas.height = pixels.height;
  context.resetTransform();
  context.clearRect(0, 0, pixels.width, pixels.height);
  context.setTransform(pxPerUnit, 0, 0, pxPerUnit, -pixels.x, -pixels.y);
  context.lineJoin = "round";
  context.lineCap = "round";
  // Otherwise each letter snaps to a whole pixel, and small text is unevenly spaced.
  context.textRendering = "geometricPrecision";
}

/** Gives a canvas's pixels back at once. iOS counts those of an uncollected canvas against a hard cap. */
export function freePixels({ canvas }: Context): void {
  canvas.width = canvas.height = 0;
}

export const rectOf = ({ left, top, width, height }: Measure): Rect => ({ x: left, y: top, width, height });

export function gradientBetween(context: Context, from: Point, to: Point, colors: readonly string[]): CanvasGradient {
  const gradient = context.createLinearGradient(from.x, from.y, to.x, to.y);
  colors.forEach((color, at) => gradient.addColorStop(at / (colors.length - 1), color));
  return gradient;
}

export function styleOf(context: Context, paint: Paint, rect: Rect): Style {
  if (typeof paint === "string") return paint;
  const end = paint.toward === "down" ? { x: rect.x, y: bottom(rect) } : { x: right(rect), y: rect.y };
  return gradientBetween(context, rect, end, paint.colors);
}

export function polygon(...corners: (readonly [number, number])[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function slanted(rect: Rect): Path2D {
  const [x, y, toX, toY] = [rect.x, rect.y, right(rect), bottom(rect)];
  const lean = Math.min(rect.height * 0.45, rect.width / 2);
  return polygon([x + lean, y], [toX, y], [toX - lean, toY], [x, toY]);
}

export function regular({ x, y }: Point, radius: number, sides: number): Path2D {
  const corner = (at: number): [number, number] => {
    const angle = (at / sides) * 2 * Math.PI;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  };
  return polygon(...Array.from({ length: sides }, (_, at) => corner(at)));
}

export function fill(context: Context, path: Path2D, style: Style): void {
  context.fillStyle = style;
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, style: Style, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(path);
}

export function halo(context: Context, path: Path2D, { color, reach }: Glow): void {
  for (let ring = HALO_RINGS; ring > 0; ring--) {
    const alpha = 0.02 + 0.012 * (HALO_RINGS - ring);
    stroke(context, path, withAlpha(color, alpha), 2 * reach * (ring / HALO_RINGS) ** 1.5);
  }
}

/** For small things: whatever `draw` draws gets a blurred shadow. */
export function glowing(context: Context, { color, reach }: Glow, draw: () => void): void {
  context.save();
  context.shadowColor = color;
  // A shadow ignores the transform.
  context.shadowBlur = reach * context.getTransform().a;
  draw();
  context.restore();
}
