export type Quality = "low" | "medium" | "high";

export interface QualityLevel {
  /** On a larger canvas the world is drawn at this many pixels and scaled up. The GUI never is. */
  readonly maxPixels: number;
  readonly hordeGlow: boolean;
  /** The share of sparks and debris that is drawn. */
  readonly particles: number;
}

export const QUALITY_LEVELS: Readonly<Record<Quality, QualityLevel>> = {
  high: { maxPixels: Infinity, hordeGlow: true, particles: 1 },
  medium: { maxPixels: 1920 * 1080, hordeGlow: true, particles: 0.6 },
  low: { maxPixels: 1280 * 720, hordeGlow: false, particles: 0.3 },
};

const LOWER: Readonly<Record<Quality, Quality>> = { high: "medium", medium: "low", low: "low" };
/** Slower than a 50 Hz television, with room for jitter. */
const SLOW_FRAME_S = 1 / 42;
const WINDOW_S = 2;
/** A single stall, such as a hidden tab, counts for no more than this. */
const LONGEST_FRAME_S = 0.25;

/** Steps the quality down when most of the last two seconds went on slow frames. It never steps up, so it cannot hunt. */
export class QualityGovernor {
  private choice: Quality | "auto" = "auto";
  private automatic: Quality = "high";
  private watchedS = 0;
  private slowS = 0;

  get quality(): Quality {
    return this.choice === "auto" ? this.automatic : this.choice;
  }

  /** Choosing "auto" afresh starts again from the top. */
  choose(choice: Quality | "auto"): void {
    if (choice !== this.choice) this.automatic = "high";
    this.choice = choice;
  }

  watch(elapsedS: number): void {
    const frameS = Math.min(elapsedS, LONGEST_FRAME_S);
    this.watchedS += frameS;
    if (frameS > SLOW_FRAME_S) this.slowS += frameS;
    if (this.watchedS < WINDOW_S) return;
    if (this.slowS > this.watchedS * 0.6) this.automatic = LOWER[this.automatic];
    this.watchedS = 0;
    this.slowS = 0;
  }
}
