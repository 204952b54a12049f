// The pilots' own effects give way as they cover more of the picture, so that threats read first.
import type { Batch } from "./marks/batch.ts";
import type { Sheets } from "./marks/sheet.ts";
import type { View } from "./view.ts";

/** With this share of the picture covered, they are half way to their dimmest. */
const HALF_COVER = 0.3;
/** At this cover they are half as opaque, and go on thinning, or layer on layer of them would hide the horde. */
const THICK_COVER = 0.9;
const LEAST_OPACITY = 0.12;
/** So that the brightest pile of them stays under the ship and the hostile shots. */
const LEAST_LIGHT = 0.62;
/** It dims quickly and recovers slowly, or a weapon that pulses would pump the whole picture. */
const DIM_PER_S = 4;
const RECOVER_PER_S = 0.5;

export class Glare {
  /** From 0, with nothing in the way, towards 1. */
  private amount = 0;

  get opacity(): number {
    const cover = (HALF_COVER * this.amount) / (1 - this.amount);
    return Math.max(THICK_COVER / (THICK_COVER + cover), LEAST_OPACITY);
  }

  get light(): number {
    return 1 - this.amount * (1 - LEAST_LIGHT);
  }

  follow({ ground, effects, shots }: Sheets, view: View, elapsedS: number): void {
    const lit: Batch[] = [ground.clouds, effects.clouds, effects.streaks, effects.shapes, shots.streaks, shots.shapes];
    const cover = lit.reduce((area, batch) => area + batch.area(), 0) / (4 * view.halfWidth * view.halfHeight);
    const goal = cover / (cover + HALF_COVER);
    this.amount += (goal - this.amount) * Math.min(1, elapsedS * (goal > this.amount ? DIM_PER_S : RECOVER_PER_S));
  }
}
