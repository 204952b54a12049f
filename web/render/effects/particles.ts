// The small pieces that effects are made of. Their randomness is the page's own, and never reaches the run.
import type { DrawContext } from "../draw-context.ts";
import type { Batch, Brush } from "../marks/batch.ts";
import { PENS, STREAKS } from "../marks/brushes.ts";
import type { Rgb } from "../palette.ts";
import type { Shape } from "../shapes/stock.ts";
import { TAU } from "../angles.ts";
import type { Point } from "../view.ts";

const between = (least: number, most: number): number => least + Math.random() * (most - least);

export interface Spray {
  readonly color: Rgb;
  /** At the highest quality. */
  readonly count: number;
  /** The distances from the centre at which the pieces start and, at most, end. */
  readonly from?: number;
  readonly to: number;
  readonly size: number;
  readonly lifeS: number;
  readonly delayS?: number;
  readonly opacity?: number;
  /** Without one, the pieces are sparks. */
  readonly shape?: Shape;
}

export function spray({ sheets: { effects }, particles, settings }: DrawContext, at: Point, pieces: Spray): void {
  const { color, from = 0, to, size, lifeS, delayS, opacity = 1, shape } = pieces;
  const count = Math.round(pieces.count * particles * (settings.reducedMotion ? 0.5 : 1));
  const start = Math.random() * TAU;
  for (let piece = 0; piece < count; piece++) {
    const angle = start + ((piece + Math.random() * 0.8) / count) * TAU;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [x, y] = [at.x + cos * from, at.y + sin * from];
    const travel = (to - from) * between(0.5, 1);
    const mark = shape
      ? effects
          .shape(shape, PENS.neon, color, x, y, size)
          .grow(size * 0.5)
          .turn(angle, between(-6, 6))
      : effects.streaks
          .add(STREAKS.spark, color, x, y, size)
          .turn(angle + (travel < 0 ? Math.PI : 0))
          .stretch(Math.abs(travel) * 0.45);
    mark
      .move(cos * travel, sin * travel)
      .opacity(opacity)
      .fade(lifeS * between(0.7, 1), delayS);
  }
}

/** A ring that runs from one radius to another. */
export function ripple(context: DrawContext, at: Point, brush: Brush, color: Rgb, from: number, to: number): Batch {
  return context.sheets.effects.rings.add(brush, color, at.x, at.y, from).grow(to);
}

/** A brief point of light, which reduced flashing leaves out. */
export function flare(
  { sheets, settings }: DrawContext,
  at: Point,
  color: Rgb,
  radius: number,
  lifeS: number,
  opacity = 1,
): void {
  if (settings.reducedFlashing) return;
  sheets.effects.streaks
    .add(STREAKS.flare, color, at.x, at.y, radius)
    .grow(radius * 0.6)
    .opacity(opacity)
    .fade(lifeS);
}

const KINK_PX = 26;
const MAX_KINKS = 12;

export function lightning(
  context: DrawContext,
  from: Point,
  to: Point,
  color: Rgb,
  width: number,
  opacity: number,
): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const kinks = Math.min(MAX_KINKS, Math.max(2, Math.round(Math.hypot(dx, dy) / KINK_PX)));
  let { x, y } = from;
  for (let kink = 1; kink <= kinks; kink++) {
    const aside = kink === kinks ? 0 : ((kink % 2 ? 1 : -1) * between(-0.15, 0.55)) / kinks;
    const [nextX, nextY] = [from.x + (dx * kink) / kinks - dy * aside, from.y + (dy * kink) / kinks + dx * aside];
    context.sheets.effects.streaks
      .add(STREAKS.lightning, color, nextX, nextY, width)
      .turn(Math.atan2(nextY - y, nextX - x))
      .stretch(Math.hypot(nextX - x, nextY - y))
      .grow(width * 0.6)
      .opacity(opacity)
      .fade(0.24);
    [x, y] = [nextX, nextY];
  }
}
