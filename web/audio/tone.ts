// What the mixer plays, and the vocabulary that the music is written in.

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
  /** A low-pass filter that opens or closes between these two. */
  readonly cutoffHz?: readonly [number, number];
}

export type Sound = readonly Tone[];

type Shaping = Pick<Tone, "delayS" | "attackS" | "cutoffHz">;
type Make = (hz: number, toHz: number, lengthS: number, gain: number, shaping?: Shaping) => Tone;

const maker =
  (wave: Tone["wave"]): Make =>
  (hz, toHz, lengthS, gain, shaping) => ({ wave, hz, toHz, lengthS, gain, ...shaping });

export const sine = maker("sine");
export const triangle = maker("triangle");
export const square = maker("square");
export const saw = maker("sawtooth");
export const noise = maker("noise");

/** @param semitones Above the A at 440 Hz. */
export const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);
