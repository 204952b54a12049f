// The pilots' own effects give way as they cover more of the picture, so that threats read first. Their glows and
// fills go first and their lines last, because a line hides nothing, and a faint wide one is only a stain.
import type { Batch } from "./marks/batch.ts";
import type { Sheets } from "./marks/sheet.ts";
import type { View } from "./view.ts";

/** With this share of the picture covered, they are half way to their dimmest. */
const HALF_COVER = 0.3;
/** At this cover their glows and fills are half as thick, and go on thinning, or layer on layer would hide the field. */
const THICK_COVER = 0.35;
/** Under this much haze their lines fade too. */
const THIN_HAZE = 0.2;
/** Gas is thin, so its area counts for this share. */
const GAS_WEIGHT = 0.2;
/** So that the brightest pile of them stays under the ship and the hostile shots. */
const LEAST_LIGHT = 0.82;
/** It dims quickly and recovers slowly, or a weapon that pulses would pump the whole picture. */
const DIM_PER_S = 4;
const RECOVER_PER_S = 0.5;

export class Glare {
  /** From 0, with nothing in the way, towards 1. */
  private amount = 0;

  get haze(): number {
    const cover = (HALF_COVER * this.amount) / (1 - this.amount);
    return THICK_COVER / (THICK_COVER + cover);
  }

  get opacity(): number {
    return Math.min(1, (this.haze / THIN_HAZE) ** 0.6);
  }

  get light(): number {
    return 1 - this.amount * (1 - LEAST_LIGHT);
  }

  follow({ effects, shots }: Sheets, view: View, elapsedS: number): void {
    const lit: Batch[] = [effects.clouds, effects.streaks, effects.shapes, shots.streaks, shots.shapes];
    const area = lit.reduce((sum, batch) => sum + batch.area(), shots.clouds.area() * GAS_WEIGHT);
    const cover = area / (4 * view.halfWidth * view.halfHeight);
    const goal = cover / (cover + HALF_COVER);
    this.amount += (goal - this.amount) * Math.min(1, elapsedS * (goal > this.amount ? DIM_PER_S : RECOVER_PER_S));
  }
}
