// Chooses the quality from the time between frames, which is all that a browser tells of its GPU.
import type { Quality } from "./quality.ts";

const LOWER: Readonly<Record<Quality, Quality>> = { high: "medium", medium: "low", low: "low" };
const HIGHER: Readonly<Record<Quality, Quality>> = { high: "high", medium: "high", low: "medium" };

/** Slower than a 50 Hz television, with room for jitter. */
const SLOW_FRAME_S = 1 / 42;
/** What battery saving holds a page to, whatever it draws. */
const CAPPED_FRAME_S = 1 / 30;
const WINDOW_S = 2;
/** A single stall, such as a hidden tab, counts for no more than this. */
const LONGEST_FRAME_S = 0.25;
/** How long frames must keep up before the next level up is tried, and how long a try must hold to be a success. */
const PROOF_S = 10;
/** Each failed try multiplies the wait for the next, so that a device between two levels does not hunt. */
const BACK_OFF = 4;
const LONGEST_WAIT_S = 640;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const isNearCap = (frameS: number, tolerance: number): boolean => Math.abs(frameS / CAPPED_FRAME_S - 1) < tolerance;

/** A GPU that falls behind gives a mix of short and long frames. A cap gives one length, which no level would shorten. */
function slowShare(framesS: readonly number[]): number {
  const totalS = sum(framesS);
  const steadyS = sum(framesS.filter((frameS) => isNearCap(frameS, 0.25)));
  const isCapped = steadyS > totalS * 0.8 && isNearCap(totalS / framesS.length, 0.1);
  return (isCapped ? totalS - steadyS : sum(framesS.filter((frameS) => frameS > SLOW_FRAME_S))) / totalS;
}

/** Steps down after two seconds of mostly slow frames, and tries a step up after a while without any. */
export class QualityGovernor {
  private choice: Quality | "auto" = "auto";
  private automatic: Quality = "high";
  private framesS: number[] = [];
  private keptUpS = 0;
  private sinceRiseS = Infinity;
  private waitS = PROOF_S;

  get quality(): Quality {
    return this.choice === "auto" ? this.automatic : this.choice;
  }

  /** Choosing "auto" afresh starts again from the top. */
  choose(choice: Quality | "auto"): void {
    if (choice === this.choice) return;
    this.choice = choice;
    this.automatic = "high";
    this.sinceRiseS = Infinity;
    this.waitS = PROOF_S;
  }

  watch(elapsedS: number): void {
    if (elapsedS <= 0) return;
    this.framesS.push(Math.min(elapsedS, LONGEST_FRAME_S));
    if (sum(this.framesS) < WINDOW_S) return;
    const slow = slowShare(this.framesS);
    this.framesS = [];
    this.keptUpS = slow < 0.2 ? this.keptUpS + WINDOW_S : 0;
    this.sinceRiseS += WINDOW_S;
    if (slow > 0.6) this.stepDown();
    else if (this.keptUpS >= this.waitS && this.automatic !== "high") this.stepUp();
  }

  private stepDown(): void {
    if (this.automatic === "low") return;
    const tryFailed = this.sinceRiseS <= PROOF_S;
    if (tryFailed) this.waitS = Math.min(LONGEST_WAIT_S, this.waitS * BACK_OFF);
    else if (this.sinceRiseS < Infinity) this.waitS = PROOF_S;
    this.automatic = LOWER[this.automatic];
    this.sinceRiseS = Infinity;
  }

  private stepUp(): void {
    this.automatic = HIGHER[this.automatic];
    this.keptUpS = 0;
    this.sinceRiseS = 0;
  }
}
