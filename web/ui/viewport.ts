// The one scale from units to CSS pixels, and the safe area that every screen is laid out in.
import { between, clamp, type Rect, scaled } from "./geometry.ts";
import type { SizeClass } from "./screen.ts";
import { TYPE } from "./theme.ts";

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** In CSS pixels. */
export interface Display {
  readonly width: number;
  readonly height: number;
  /** What a notch or a home bar covers. */
  readonly insets?: Insets;
  readonly tv: boolean;
  readonly textScale: number;
}

export interface Viewport {
  readonly pxPerUnit: number;
  /** In units. */
  readonly safe: Rect;
  readonly size: SizeClass;
  readonly tv: boolean;
  readonly textScale: number;
}

type Room = readonly [width: number, height: number];

const TV = { width: 1920, height: 1080, sidePx: 96, endPx: 60, bodyPx: 29 };
const LEAST_ROOM: Readonly<Record<SizeClass, Room>> = { wide: [860, 520], short: [720, 390], narrow: [390, 720] };
/** A monitor is near, so it shows more than a TV before everything starts to grow. */
const MONITOR_ROOM: Room = [1080, 600];
/** Below this scale body text would be under 14 px, so a phone layout takes over. */
const MIN_WIDE_SCALE = 0.875;
const MAX_PHONE_SCALE = 1.25;

const fit = (area: Rect, [width, height]: Room): number => Math.min(area.width / width, area.height / height);

function safeAreaPx({ width, height, insets, tv }: Display): Rect {
  const margin = clamp(Math.min(width, height) * 0.025, 8, 48);
  const side = (covered = 0): number => Math.max(covered, tv ? (width * TV.sidePx) / TV.width : margin);
  const end = (covered = 0): number => Math.max(covered, tv ? (height * TV.endPx) / TV.height : margin);
  return between(side(insets?.left), end(insets?.top), width - side(insets?.right), height - end(insets?.bottom));
}

function scaleOf(display: Display, area: Rect): [SizeClass, number] {
  const widest = fit(area, LEAST_ROOM.wide);
  if (widest >= MIN_WIDE_SCALE) {
    const tvScale = (fit({ x: 0, y: 0, ...display }, [TV.width, TV.height]) * TV.bodyPx) / TYPE.body.size;
    return ["wide", Math.max(Math.min(1, widest), display.tv ? tvScale : fit(area, MONITOR_ROOM))];
  }
  const size = area.width > area.height ? "short" : "narrow";
  // A window with no area yet, as in a hidden frame, still needs a scale that can be divided by.
  return [size, clamp(fit(area, LEAST_ROOM[size]), 0.1, MAX_PHONE_SCALE)];
}

export function viewportOf(display: Display): Viewport {
  const area = safeAreaPx(display);
  const [size, pxPerUnit] = scaleOf(display, area);
  return { pxPerUnit, safe: scaled(area, 1 / pxPerUnit), size, tv: display.tv, textScale: display.textScale };
}
