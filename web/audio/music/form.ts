// The order in which a piece's sections come, and what the lead does with each.
import { diceFor } from "../../../host/base/dice.ts";
import { BARS_PER_PHRASE } from "../../../host/content/art/music.ts";
import { type Bar, cycle, notesOf } from "./notation.ts";
import type { Section } from "./repertoire.ts";
import { improvised, ornamented, thinned } from "./variations.ts";

/** A `break` is the theme in long notes, with most of the band resting. */
export type Treatment = "plain" | "ornamented" | "improvised" | "break" | "rest";

export interface Phrase {
  readonly section: number;
  readonly treatment: Treatment;
  /** How often this section has come before. */
  readonly visit: number;
}

const [VERSE, CHORUS, BRIDGE] = [0, 1, 2];

/** It outlasts an act, and no two neighbours come together again. */
const FORM: readonly (readonly [number, Treatment])[] = [
  [VERSE, "plain"],
  [VERSE, "ornamented"],
  [CHORUS, "plain"],
  [BRIDGE, "improvised"],
  [VERSE, "break"],
  [CHORUS, "ornamented"],
  [VERSE, "improvised"],
  [BRIDGE, "rest"],
  [CHORUS, "plain"],
  [VERSE, "ornamented"],
  [BRIDGE, "improvised"],
  [CHORUS, "break"],
  [VERSE, "plain"],
  [CHORUS, "improvised"],
  [VERSE, "rest"],
  [BRIDGE, "improvised"],
  [CHORUS, "ornamented"],
  [CHORUS, "improvised"],
  [BRIDGE, "break"],
];

export function phraseAt(bar: number): Phrase {
  const place = Math.floor(bar / BARS_PER_PHRASE);
  const [section, treatment] = cycle(FORM, place);
  const before = Array.from({ length: place }, (_, earlier) => cycle(FORM, earlier)[0]);
  return { section, treatment, visit: before.filter((other) => other === section).length };
}

/** @param seed The same throughout a phrase, and in no other. */
export function leadAt({ melody, themeSeed }: Section, bar: number, root: number, seed: string): Bar {
  const { treatment } = phraseAt(bar);
  if (treatment === "rest") return [];
  if (treatment === "improvised") return improvised(seed, bar, root);
  const notes = melody ? notesOf(melody, bar % BARS_PER_PHRASE) : improvised(themeSeed ?? seed, bar, root);
  if (treatment === "break") return thinned(notes);
  return treatment === "ornamented" ? ornamented(notes, diceFor(seed, bar)) : notes;
}
