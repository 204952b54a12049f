// Degrees of a scale, and the pitches that they stand for. A pitch is in semitones above the A at 440 Hz.
import { MODES } from "../../../host/content/art/music.ts";
import { cycle } from "./notation.ts";

export interface Scale {
  /** The pitch of its first degree, in any octave. */
  readonly key: number;
  readonly mode: keyof typeof MODES;
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** The same note, in the octave that begins at `lowest`. */
export const inOctave = (pitch: number, lowest: number): number => lowest + wrap(pitch - lowest, 12);

export const semitonesUp = ({ mode }: Scale, degree: number): number =>
  cycle(MODES[mode], wrap(degree, 7)) + 12 * Math.floor(degree / 7);

/** The pitch of a degree that is counted from `root`, with the root in the octave that begins at `lowest`. */
export function pitchOf(scale: Scale, root: number, degree: number, lowest: number): number {
  const rootUp = semitonesUp(scale, root);
  return inOctave(scale.key + rootUp, lowest) + semitonesUp(scale, root + degree) - rootUp;
}

export const isInChord = (degree: number, root: number): boolean => [0, 2, 4].includes(wrap(degree - root, 7));

/** The chord's nearest note. No degree is more than a step from one. */
export const intoChord = (degree: number, root: number): number =>
  [degree, degree - 1].find((near) => isInChord(near, root)) ?? degree + 1;

/** The minor key whose tunes go with a scale: its own, or for a major mode its relative's. */
export const minorKeyOf = (scale: Scale): number => scale.key - (semitonesUp(scale, 2) === 4 ? 3 : 0);
