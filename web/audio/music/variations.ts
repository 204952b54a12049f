// The ways in which a theme comes back changed.
import { type Dice, diceFor, oneOf } from "../../../host/base/dice.ts";
import { BARS_PER_PHRASE } from "../../../host/content/art/music.ts";
import { intoChord } from "./harmony.ts";
import { type Bar, cycle, notesOf } from "./notation.ts";

/** Each long note gives its end to a short one, which leads on to the next. */
export function ornamented(bar: Bar, dice: Dice): Bar {
  return bar.flatMap((note, at) => {
    if (note.length < 4 || dice(4) === 0) return note;
    const leap = (bar[at + 1]?.degree ?? note.degree) - note.degree;
    const degree = Math.abs(leap) > 1 ? note.degree + leap - Math.sign(leap) : note.degree + (leap > 0 ? -1 : 1);
    const length = note.length - 2;
    return [
      { ...note, length },
      { step: note.step + length, length: 2, degree },
    ];
  });
}

/** Only the first note of each half of the bar, held through it. */
export function thinned(bar: Bar): Bar {
  return [0, 8].flatMap((from) => {
    const first = bar.find(({ step }) => step >= from && step < from + 8);
    return first ? { ...first, length: from + 8 - first.step } : [];
  });
}

const RHYTHMS = ["1--1--1-", "1-11-.1-", "1.11-11-", ".111-1-.", "1--11-1-", "11-1--.1", "1---.111", "1-1--111"];
/** The idea that each bar of a phrase takes up. One that returns over another chord is what makes a line a tune. */
const IDEAS = [0, 1, 0, 2, 0, 1, 3];
const MOVES = [-2, -1, -1, 1, 1, 2];
const RANGE = { lowest: 0, highest: 9 };

/** A made-up line, mostly in steps, which is on the chord wherever it lingers, and ends its phrase on a long note. */
export function improvised(seed: string, bar: number, root: number): Bar {
  const isLast = bar % BARS_PER_PHRASE === BARS_PER_PHRASE - 1;
  const dice = diceFor(seed, isLast ? "end" : cycle(IDEAS, bar % BARS_PER_PHRASE));
  let degree = 3 + diceFor(seed)(3) + dice(2);
  return notesOf(isLast ? "1-1----." : oneOf(RHYTHMS, dice), 0).map((note) => {
    const move = oneOf(MOVES, dice);
    degree += degree + move < RANGE.lowest || degree + move > RANGE.highest ? -move : move;
    return { ...note, degree: note.length > 2 || note.step % 8 === 0 ? intoChord(degree, root) : degree };
  });
}
