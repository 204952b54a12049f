// Writes out one bar of a piece for the whole band.
import { diceFor, oneOf } from "../../../host/base/dice.ts";
import { BARS_PER_PHRASE, STEPS_PER_BAR } from "../../../host/content/art/music.ts";
import { pitch, type Sound } from "../tone.ts";
import { leadAt, phraseAt } from "./form.ts";
import { minorKeyOf, pitchOf, type Scale } from "./harmony.ts";
import { type Bar, cycle, hitsOf, notesOf, rootOf } from "./notation.ts";
import type { Instrument, Piece, Riff } from "./repertoire.ts";
import { thinned } from "./variations.ts";

export interface Passage {
  readonly piece: Piece;
  /** Counted from the piece's beginning. */
  readonly bar: number;
  /** Another seed gives the same themes, varied and accompanied otherwise. */
  readonly seed: string;
  /** From 0, the menus, to 1. */
  readonly intensity: number;
  /** The one on the left and the one on the right. */
  readonly riffs: readonly (Riff | undefined)[];
}

export type Part = "lead" | "bass" | "drums" | "pad" | "riff" | "pluck";

/** One note or drum hit. */
export interface Stroke {
  readonly part: Part;
  readonly step: number;
  readonly sound: Sound;
  readonly gain: number;
  readonly pan: number;
  /** In semitones above the A at 440 Hz. A drum has none. */
  readonly pitch?: number;
}

export interface ArrangedBar {
  readonly stepS: number;
  /** The key that the other sounds are played in, in semitones from A. */
  readonly minorKey: number;
  /** The parts that matter most come first. */
  readonly strokes: readonly Stroke[];
}

/** The pitch at which the octave of each part's `1` begins. */
const LOWEST = { lead: -9, bass: -38, pad: -14, pluck: -7, riff: -7 };
/** The intensity from which a part plays all of its notes. */
const FULL_FROM = { bass: 0.4, pluck: 0.55 };
/** Below this the arpeggio keeps only the notes on the beat. */
const PLUCK_EIGHTHS_FROM = 0.3;
/** The bass has the root, which saves a voice. The pad adds the third, and the fifth or the seventh. */
const VOICINGS = [
  [2, 4],
  [2, 4],
  [2, 6],
];
const CLIMB = { bars: 16, bpm: 2, mostBpm: 16 };
const BREAK_INTENSITY_TIMES = 0.4;

function soundOf({ layers }: Instrument, hz: number, noteS: number): Sound {
  return layers.map(({ wave, gain, times = 1, to_times = times, attack_s = 0.004, fade_s, holds, cutoff_hz }) => {
    const holdS = holds ? Math.max(0, noteS - attack_s - fade_s / 2) : 0;
    const shaping = { attackS: attack_s, holdS, lengthS: attack_s + holdS + fade_s, cutoffHz: cutoff_hz };
    return { wave, gain, hz: hz * times, toHz: hz * to_times, ...shaping };
  });
}

/** Long notes leave no gaps, so at the same strength a calm bass would be louder than a driving one. */
const softly = (strokes: Stroke[]): Stroke[] => strokes.map((stroke) => ({ ...stroke, gain: 0.7 * stroke.gain }));

function drumsOf({ piece, bar }: Passage, intensity: number): Stroke[] {
  const inPhrase = bar % BARS_PER_PHRASE;
  return piece.drums.flatMap(({ sound, hits, fill = hits, from }) =>
    intensity < from
      ? []
      : hitsOf(inPhrase === BARS_PER_PHRASE - 1 ? fill : hits, inPhrase).map(({ step, soft }): Stroke => ({
          part: "drums",
          step,
          sound,
          gain: soft ? 0.5 : 1,
          pan: 0,
        })),
  );
}

export function arrange(passage: Passage): ArrangedBar {
  const { piece, bar } = passage;
  const { band } = piece;
  const phrase = phraseAt(bar);
  const section = cycle(piece.sections, phrase.section);
  const climbed = piece.climbs ? Math.floor(bar / CLIMB.bars) : 0;
  const scale: Scale = { key: piece.key + (section.shift ?? 0) + climbed, mode: piece.mode };
  const stepS = 60 / (piece.bpm + Math.min(climbed * CLIMB.bpm, CLIMB.mostBpm)) / 4;
  const inPhrase = bar % BARS_PER_PHRASE;
  const root = rootOf(section.chords, inPhrase);
  const intensity = passage.intensity * (phrase.treatment === "break" ? BREAK_INTENSITY_TIMES : 1);

  const seed = `${passage.seed}/${bar - inPhrase}`;
  // Each return of a section has the next pairing of bassline and arpeggio. Left to chance, three could be the same.
  const { basslines, arpeggios } = piece;
  const turn = diceFor(passage.seed, phrase.section)(basslines.length * arpeggios.length) + phrase.visit;
  const bass = notesOf(cycle(basslines, turn), inPhrase);
  const arpeggio = notesOf(cycle(arpeggios, (turn % basslines.length) + Math.floor(turn / basslines.length)), inPhrase);
  const voicing = oneOf(VOICINGS, diceFor(seed));

  const play = (part: keyof typeof LOWEST, instrument: Instrument, notes: Bar, from: number, pan = 0): Stroke[] =>
    notes.map(({ step, length, degree }) => {
      const semitones = pitchOf(scale, from, degree, LOWEST[part]);
      const sound = soundOf(instrument, pitch(semitones), length * stepS);
      return { part, step, sound, gain: step % 4 === 0 ? 1 : 0.8, pan, pitch: semitones };
    });
  const riffs = passage.riffs.flatMap((riff, side) =>
    riff ? play("riff", riff.instrument, notesOf(riff.line, inPhrase), root, side ? 0.5 : -0.5) : [],
  );
  // The arpeggio leaves room for the riffs.
  const pluckEvery = riffs.length > 0 || intensity < PLUCK_EIGHTHS_FROM ? 4 : intensity < FULL_FROM.pluck ? 2 : 1;
  const plucked = arpeggio.filter(({ step }) => step % pluckEvery === 0);
  const chord: Bar = [{ step: 0, length: STEPS_PER_BAR, degree: 0 }];
  const strokes = [
    ...play("lead", band.lead, leadAt(section, bar, root, seed), 0),
    ...(intensity < FULL_FROM.bass
      ? softly(play("bass", band.bass, thinned(bass), root))
      : play("bass", band.bass, bass, root)),
    ...drumsOf(passage, intensity),
    ...voicing.flatMap((degree, side) => play("pad", band.pad, chord, root + degree, side ? 0.35 : -0.35)),
    ...riffs,
    ...play("pluck", band.pluck, plucked, root, inPhrase % 2 ? 0.25 : -0.25),
  ];
  return { stepS, minorKey: minorKeyOf(scale), strokes };
}
