import { NONE } from "../../assembly/abi.ts";
import { notesAt, stepLengthS, STEPS_PER_BAR, type Passage } from "./score.ts";
import type { Sound } from "./tone.ts";

export interface Mood {
  /** "held" is a run that is paused or has an offer open. */
  readonly scene: "menu" | "flight" | "held";
  /** From `RunInfo`, like the two below. */
  readonly pressure?: number;
  readonly stage?: number;
  readonly boss?: number;
}

/** Notes are handed over this early, which rides out slow frames. */
const LOOKAHEAD_S = 0.16;
/** In flight the music never drops to the menus' calm. */
const FLIGHT_FLOOR = 0.2;
/** The share of the way to its target that the intensity goes in a step: it swells quickly and ebbs slowly. */
const SWELL = 0.08;
const EBB = 0.02;

function targetOf({ scene, pressure = 0, boss = NONE }: Mood): number {
  if (scene === "menu") return 0;
  return boss === NONE ? FLIGHT_FLOOR + (1 - FLIGHT_FLOOR) * pressure : 1;
}

/** Keeps the beat, and leads the score's intensity after the pressure. */
export class Conductor {
  private step = 0;
  private nextStepS = 0;
  private intensity = 0;
  private passage: Passage = { intensity: 0, stage: 0, boss: false };

  advance(nowS: number, mood: Mood, play: (notes: Sound, atS: number) => void): void {
    // After a stall the music goes on from here, and does not rush through what it missed.
    if (this.nextStepS < nowS) this.nextStepS = nowS + 0.02;
    for (; this.nextStepS < nowS + LOOKAHEAD_S; this.nextStepS += stepLengthS(this.passage)) {
      const target = targetOf(mood);
      this.intensity += (target - this.intensity) * (target > this.intensity || mood.scene === "menu" ? SWELL : EBB);
      // Parts, harmony and tempo only change on a bar line.
      if (this.step % STEPS_PER_BAR === 0) {
        const boss = mood.scene !== "menu" && (mood.boss ?? NONE) !== NONE;
        this.passage = { intensity: this.intensity, stage: mood.stage ?? 0, boss };
      }
      const notes = notesAt(this.step++, this.passage);
      if (notes.length > 0) play(notes, this.nextStepS);
    }
  }
}
