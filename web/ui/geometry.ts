import type { Point } from "../input/intents.ts";

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const right = (rect: Rect): number => rect.x + rect.width;
export const bottom = (rect: Rect): number => rect.y + rect.height;
export const middle = (rect: Rect): Point => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
export const area = (rect: Rect): number => rect.width * rect.height;
export const isEmpty = (rect: Rect): boolean => rect.width <= 0 || rect.height <= 0;

export function between(x: number, y: number, toX: number, toY: number): Rect {
  return { x, y, width: toX - x, height: toY - y };
}

/** Negative amounts grow it. */
export function inset(rect: Rect, vertical: number, horizontal = vertical): Rect {
  return between(rect.x + horizontal, rect.y + vertical, right(rect) - horizontal, bottom(rect) - vertical);
}

export function scaled(rect: Rect, factor: number): Rect {
  return { x: rect.x * factor, y: rect.y * factor, width: rect.width * factor, height: rect.height * factor };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= right(rect) && y >= rect.y && y <= bottom(rect);
}

/** Empty when they do not meet. */
export function intersect(a: Rect, b: Rect | undefined): Rect {
  if (!b) return a;
  return between(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.min(right(a), right(b)), Math.min(bottom(a), bottom(b)));
}

export function union(a: Rect, b: Rect): Rect {
  return between(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(right(a), right(b)), Math.max(bottom(a), bottom(b)));
}

/** Whether the top or the bottom of `clip` passes through it. */
export function isCut(rect: Rect, clip: Rect | undefined): boolean {
  return intersect(rect, clip).height < rect.height - 1;
}

/** The whole pixels that cover a rectangle that is given in units. */
export function pixelRect(rect: Rect, pxPerUnit: number): Rect {
  const exact = scaled(rect, pxPerUnit);
  return between(Math.floor(exact.x), Math.floor(exact.y), Math.ceil(right(exact)), Math.ceil(bottom(exact)));
}
