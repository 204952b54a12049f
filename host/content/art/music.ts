// The entries that the music is made of, and the notation that they are written in.
import { z } from "zod";
import { word } from "../layout/fields.ts";
import { between, flag, hertz, id, nameOf, wave } from "./fields.ts";

export const STEPS_PER_BAR = 16;
export const BARS_PER_PHRASE = 8;

export const KEYS = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"] as const;

/** Each mode's seven degrees, in semitones above its key. */
export const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  "harmonic-minor": [0, 2, 3, 5, 7, 8, 11],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
} as const;

/** The degrees of three octaves, from the lowest. In a line, `-` holds the note before it and `.` is a rest. */
export const DEGREES = "abcdefg1234567ABCDEFG";

/** A bar is cut evenly among its characters. */
function bars(first: string, others: string, example: string): z.ZodString {
  const bar = `[${first}](?:[${others}]{3}|[${others}]{7}|[${others}]{15})`;
  const pattern = new RegExp(`^${bar}(?: +${bar}){0,${BARS_PER_PHRASE - 1}}$`);
  const allowed = `up to ${BARS_PER_PHRASE} bars of 4, 8 or 16 characters, such as "${example}"`;
  return z.string().max(200).regex(pattern, allowed);
}

const line = bars("1-7a-gA-G.", "1-7a-gA-G.-", "1-35 A--7-5.g");
const hits = bars("xo.", "xo.", "x.o. x.o.xxo.");
const chords = z
  .string()
  .regex(/^[1-7]{1,8}$/, 'a degree from 1 to 7 for each of up to 8 bars, such as "1637"')
  .describe("The degree that each bar's chord is built on.");
const mode = z.enum(Object.keys(MODES) as (keyof typeof MODES)[]);
const instrument = (about: string): z.ZodOptional<z.ZodString> => nameOf(`The instrument that plays ${about}.`);
const figures = (about: string): z.ZodArray<z.ZodString> =>
  z.array(line).min(1).max(8).describe(`${about} They take turns, and 1 is the root of the bar's chord.`);

const LAYER = z.strictObject({
  wave,
  gain: between(0.001, 0.5).describe("How loud it is."),
  times: between(0.25, 16).optional().describe("Its pitch, against the note's."),
  to_times: between(0.25, 16).optional().describe("What that glides to."),
  attack_s: between(0.001, 1).optional().describe("How long it takes to swell."),
  fade_s: between(0.03, 2).describe("How long it then takes to fade."),
  holds: flag("It lasts as long as the note is written before it fades."),
  cutoff_hz: z.tuple([hertz, hertz]).optional().describe("A low-pass filter that glides between these two."),
});

export const INSTRUMENT = z.strictObject({
  id,
  layers: z.array(LAYER).min(1).max(3).describe("Played together for each note. Each takes a voice."),
});

const DRUM = z.strictObject({
  sound: word.describe("The sound that it makes."),
  hits: hits.describe("x is a hit, and o a soft one."),
  fill: hits.optional().describe("Played instead in the last bar of a phrase."),
  from: between(0, 1).describe("The intensity at which it joins: 0 in the menus, 1 in a flood."),
});

export const BEAT = z.strictObject({ id, drums: z.array(DRUM).min(1).max(6) });

const SECTION = z.strictObject({
  chords,
  melody: line.optional().describe("Its theme, in which 1 is the key. Without one, a line is made up."),
});

const ACT = z.strictObject({
  key: z.enum(KEYS),
  mode,
  bpm: between(60, 170).describe("Beats a minute, of which a bar has four."),
  climbs: flag("Every sixteen bars it goes up a semitone and gets faster."),
  lead: instrument("the melody"),
  pad: instrument("the chords"),
  bass: instrument("the basslines"),
  pluck: instrument("the arpeggios"),
  beat: nameOf("Its drums."),
  basslines: figures("What the bass plays."),
  arpeggios: figures("What runs behind the melody."),
  sections: z.array(SECTION).min(1).max(3).describe("A verse, a chorus and a bridge, which are varied as they return."),
});

export const SCORE = z.strictObject({
  id,
  acts: z.array(ACT).min(1).max(6).describe("They share the length of a run evenly."),
});

export const MOTIF = z.strictObject({
  id: word.describe("The id of the boss that it is for."),
  mode,
  lead: instrument("it"),
  beat: nameOf("Its drums."),
  chords,
  melody: line.describe("1 is the key of the act that the boss arrives in."),
  bassline: line.describe("1 is the root of the bar's chord."),
});

export const RIFF = z.strictObject({
  id: word.describe("The id of the evolution that it is for."),
  instrument: instrument("it"),
  line: line.describe("It is heard for two bars at a time, and 1 is the root of the bar's chord."),
});
