// The music: which notes fall on each sixteenth. Parts join one by one as the intensity rises.
import { noise, pitch, saw, sine, square, triangle, type Tone } from "./tone.ts";

export const STEPS_PER_BAR = 16;

export interface Passage {
  /** From 0, the menus, to 1. */
  readonly intensity: number;
  readonly stage: number;
  readonly boss: boolean;
}

/** In semitones from A. */
type Chord = readonly [root: number, third: number, fifth: number];

const Am: Chord = [0, 3, 7];
const Bb: Chord = [1, 5, 8];
const C: Chord = [3, 7, 10];
const Dm: Chord = [5, 8, 12];
const Em: Chord = [-5, -2, 2];
const E: Chord = [-5, -1, 2];
const F: Chord = [-4, 0, 3];
const G: Chord = [-2, 2, 5];

/** A chord a bar. Each stage starts on another of these, and moves to the next every sixteen bars. */
const PROGRESSIONS: readonly (readonly Chord[])[] = [
  [Am, Am, F, G, Am, Am, Dm, Em],
  [Am, C, G, Dm, F, C, G, G],
  [F, G, Am, Am, F, G, Em, Am],
  [Dm, Am, F, C, Dm, Am, G, Em],
  [Am, Em, F, Dm, Am, G, F, E],
];
const BOSS_PROGRESSION = [Am, Am, Bb, Am, F, Dm, Bb, E];

/** A pattern has a character for each step. A digit is a note of the chord, counted upwards through its octaves. */
const ARPEGGIOS = ["0123212301243210", "0213042130241320", "0.23.12.0.24.32."];
const MELODY = ["3..2..3.4.....3.", "2.....1.2..0....", "3..2..3.5...4.3.", "4.....2.3......."];
const CALM_BASS = "0.......0.....0.";
const DRIVING_BASS = "0.00.030.00.0.30";

export const stepLengthS = ({ boss }: Passage): number => 60 / (boss ? 132 : 115) / 4;

const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

/** The pitch that a pattern asks for on a step, or undefined for a rest. */
function noteOf(pattern: string, step: number, chord: Chord, octave: number): number | undefined {
  const degree = parseInt(pattern.charAt(step % STEPS_PER_BAR), 10);
  return Number.isNaN(degree) ? undefined : pitch(cycle(chord, degree) + 12 * (Math.floor(degree / 3) + octave));
}

function pad(step: number, chord: Chord, passage: Passage): Tone[] {
  if (step % STEPS_PER_BAR !== 0) return [];
  const barS = stepLengthS(passage) * STEPS_PER_BAR;
  const shaping = { attackS: barS * 0.4, cutoffHz: [500, 900 + 1400 * passage.intensity] } as const;
  // The bass has the root, which saves a voice.
  return chord.slice(1).map((note) => saw(pitch(note - 12), pitch(note - 11.94), barS * 1.8, 0.09, shaping));
}

function bass(step: number, chord: Chord, { intensity }: Passage): Tone[] {
  const driving = intensity > 0.45;
  const hz = noteOf(driving ? DRIVING_BASS : CALM_BASS, step, chord, -3);
  if (!hz) return [];
  return [saw(hz, hz, driving ? 0.24 : 1.1, 0.24, { cutoffHz: [320 + 900 * intensity, 130] })];
}

function sparkle(step: number, chord: Chord, { intensity, stage }: Passage): Tone[] {
  const every = intensity > 0.55 ? 1 : intensity > 0.1 ? 2 : 3;
  const hz = noteOf(cycle(ARPEGGIOS, stage + Math.floor(step / (STEPS_PER_BAR * 8))), step, chord, 0);
  if (!hz || (step % STEPS_PER_BAR) % every !== 0) return [];
  return [triangle(hz, hz, 0.18 * every, step % 4 === 0 ? 0.1 : 0.065)];
}

function melody(step: number, chord: Chord, { intensity }: Passage): Tone[] {
  const bar = Math.floor(step / STEPS_PER_BAR);
  // It rests for eight bars in every sixteen, so that it does not wear thin.
  const hz = intensity > 0.7 && bar % 16 < 8 ? noteOf(cycle(MELODY, bar), step, chord, -1) : undefined;
  return hz ? [square(hz, hz, 0.6, 0.085, { attackS: 0.015, cutoffHz: [3200, 800] })] : [];
}

function drums(step: number, { intensity }: Passage): Tone[] {
  const isFill = intensity > 0.7 && step % (STEPS_PER_BAR * 8) >= STEPS_PER_BAR * 8 - 3;
  const tones: Tone[] = [];
  if (intensity > 0.1 && step % (intensity > 0.35 ? 4 : 8) === 0) tones.push(sine(135, 38, 0.24, 0.5));
  if (intensity > 0.45 && (step % 8 === 4 || isFill)) tones.push(noise(2100, 1300, 0.17, 0.3));
  if (intensity > 0.25 && step % 4 === 2) tones.push(noise(9000, 8000, intensity > 0.8 ? 0.11 : 0.05, 0.13));
  return tones;
}

export function notesAt(step: number, passage: Passage): Tone[] {
  const bar = Math.floor(step / STEPS_PER_BAR);
  const chord = cycle(passage.boss ? BOSS_PROGRESSION : cycle(PROGRESSIONS, passage.stage + Math.floor(bar / 16)), bar);
  return [...[pad, bass, sparkle, melody].flatMap((part) => part(step, chord, passage)), ...drums(step, passage)];
}
