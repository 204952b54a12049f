// What the mixer plays.

/** One voice: a source, perhaps a filter, and a fade. */
export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** The pitch glides from the first to the second. For noise it is the middle of the band. */
  readonly hz: number;
  readonly toHz: number;
  readonly lengthS: number;
  readonly gain: number;
  readonly delayS?: number;
  readonly attackS?: number;
  /** How long it lasts, sagging a little, between its swell and its fade. */
  readonly holdS?: number;
  /** A low-pass filter that opens or closes between these two. */
  readonly cutoffHz?: readonly [number, number];
}

export type Sound = readonly Tone[];

/** @param semitones Above the A at 440 Hz. */
export const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);
