// The few strokes that every widget is painted with. Coordinates are in units.
import type { Point } from "../../input/intents.ts";
import { bottom, type Rect, right } from "../geometry.ts";
import { ICON_GRID, type Icons } from "../icons/icons.ts";
import type { Advance } from "../layout/text.ts";
import { withAlpha } from "../theme.ts";

export type Paint = string | CanvasGradient;

export function polygon(...corners: (readonly [number, number])[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** The interface's own shape: a rectangle with its top left and bottom right corners cut off, like a shard. */
export function shard(rect: Rect, cut: number): Path2D {
  const [x, y, toX, toY] = [rect.x, rect.y, right(rect), bottom(rect)];
  const c = Math.min(cut, rect.width / 2, rect.height / 2);
  return polygon([x + c, y], [toX, y], [toX, toY - c], [toX - c, toY], [x, toY], [x, y + c]);
}

export function slanted(rect: Rect): Path2D {
  const lean = Math.min(rect.height * 0.45, rect.width / 2);
  return polygon(
    [rect.x + lean, rect.y],
    [right(rect), rect.y],
    [right(rect) - lean, bottom(rect)],
    [rect.x, bottom(rect)],
  );
}

export function regular({ x, y }: Point, radius: number, sides: number): Path2D {
  const corner = (at: number): [number, number] => {
    const angle = (at / sides) * 2 * Math.PI;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  };
  return polygon(...Array.from({ length: sides }, (_, at) => corner(at)));
}

export function rounded(rect: Rect, radius: number): Path2D {
  const [x, y, toX, toY] = [rect.x, rect.y, right(rect), bottom(rect)];
  const r = Math.min(radius, rect.width / 2, rect.height / 2);
  const path = new Path2D();
  path.moveTo(x + r, y);
  path.arcTo(toX, y, toX, toY, r);
  path.arcTo(toX, toY, x, toY, r);
  path.arcTo(x, toY, x, y, r);
  path.arcTo(x, y, toX, y, r);
  path.closePath();
  return path;
}

/** A halo is a few wide, faint strokes: a blurred shadow around a large panel would cost many times more. */
const HALO_RINGS = 6;

export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly pxPerUnit: number,
    readonly advance: Advance,
    private readonly icons: Icons,
  ) {
    context.lineJoin = "round";
    context.lineCap = "round";
    // Otherwise each letter snaps to a whole pixel, and small text is unevenly spaced.
    context.textRendering = "geometricPrecision";
  }

  fill(path: Path2D, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill(path);
  }

  stroke(path: Path2D, paint: Paint, width: number): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  halo(path: Path2D, color: string, reach: number): void {
    for (let ring = HALO_RINGS; ring > 0; ring--) {
      this.stroke(
        path,
        withAlpha(color, 0.02 + 0.012 * (HALO_RINGS - ring)),
        (2 * reach * ring ** 1.5) / HALO_RINGS ** 1.5,
      );
    }
  }

  /** For small things: whatever `paint` draws gets a blurred shadow. */
  glowing(color: string, reach: number, paint: () => void): void {
    this.context.save();
    this.context.shadowColor = color;
    this.context.shadowBlur = reach * this.pxPerUnit;
    paint();
    this.context.restore();
  }

  /** Paints only inside `path`. */
  within(path: Path2D, paint: () => void): void {
    this.context.save();
    this.context.clip(path);
    paint();
    this.context.restore();
  }

  gradient(from: Point, to: Point, ...colors: string[]): CanvasGradient {
    const gradient = this.context.createLinearGradient(from.x, from.y, to.x, to.y);
    colors.forEach((color, at) => gradient.addColorStop(at / (colors.length - 1), color));
    return gradient;
  }

  downward(rect: Rect, ...colors: string[]): CanvasGradient {
    return this.gradient(rect, { x: rect.x, y: bottom(rect) }, ...colors);
  }

  across(rect: Rect, ...colors: string[]): CanvasGradient {
    return this.gradient(rect, { x: right(rect), y: rect.y }, ...colors);
  }

  icon(key: string, centre: Point, size: number, color: string): void {
    const { body, lines, solid } = this.icons.get(key);
    const { context } = this;
    context.save();
    context.translate(centre.x - size / 2, centre.y - size / 2);
    context.scale(size / ICON_GRID, size / ICON_GRID);
    // Lines thin a little as an icon grows, so that large ones stay sharp and small ones stay legible.
    const width = 1.9 * (ICON_GRID / size) ** 0.35;
    if (body) this.fill(new Path2D(body), withAlpha(color, 0.24));
    const strokes = new Path2D(body);
    strokes.addPath(new Path2D(lines));
    this.stroke(strokes, color, width);
    if (solid) this.fill(new Path2D(solid), color);
    context.restore();
  }
}
