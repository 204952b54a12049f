export type Quality = "low" | "medium" | "high";

export interface QualityLevel {
  /** Whether a very large canvas, such as a 4K television's, has its resolution divided. */
  readonly reducesCanvas: boolean;
  /** On a larger canvas the world is drawn at this many pixels and scaled up, under a GUI that is not. */
  readonly maxWorldPixels: number;
  readonly hordeGlow: boolean;
  /** Whether a run's grid bends, and its sky has far worlds. */
  readonly scenery: boolean;
  /** The share of sparks and debris that is drawn. */
  readonly particles: number;
}

export const QUALITY_LEVELS: Readonly<Record<Quality, QualityLevel>> = {
  high: { reducesCanvas: false, maxWorldPixels: Infinity, hordeGlow: true, scenery: true, particles: 1 },
  medium: { reducesCanvas: true, maxWorldPixels: 1920 * 1080, hordeGlow: true, scenery: true, particles: 0.6 },
  low: { reducesCanvas: true, maxWorldPixels: 1280 * 720, hordeGlow: false, scenery: false, particles: 0.3 },
};

const MAX_PIXEL_RATIO = 3;
const MAX_CANVAS_PIXELS = 3840 * 2160;
/** A reduced canvas keeps at least this many, so that text stays sharp. */
const MIN_REDUCED_PIXELS = 1600 * 900;

/** Canvas pixels to a CSS pixel. A reduction is by a whole factor, so that the canvas stays on the screen's grid. */
export function pixelRatioFor(cssPixels: number, deviceRatio: number, { reducesCanvas }: QualityLevel): number {
  const full = Math.min(deviceRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_CANVAS_PIXELS / cssPixels));
  const factor = Math.floor(full * Math.sqrt(cssPixels / MIN_REDUCED_PIXELS));
  return reducesCanvas && factor > 1 ? full / factor : full;
}
