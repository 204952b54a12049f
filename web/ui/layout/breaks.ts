// Where text may be divided, from the best place to the worst, and what its script asks of it.
import { LineBreaker } from "linebreak";
import { splitGraphemes } from "unicode-segmenter/grapheme";

const HARD_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const JOINED_SCRIPT = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Mongolian}\p{sc=Devanagari}\p{sc=Bengali}]/u;
const FIRST_LETTER_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export const hardLinesOf = (text: string): string[] => text.split(HARD_BREAK);

// Japanese and Chinese have no spaces, and the Unicode rules let them break after almost any character. The group that
// ends each of these patterns is a stretch that reads badly when it is divided.
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const UNSPACED_WORDS = [
  // A short label is one word, and so is a short run of katakana or of ideographs.
  /^(.{2,3})$/gu,
  /(?:^|[^\p{sc=Katakana}ー])([\p{sc=Katakana}ー]{2,7})(?![\p{sc=Katakana}ー])/gu,
  /(?:^|\P{sc=Han})(\p{sc=Han}{2,3})(?!\p{sc=Han})/gu,
];
const UNSPACED_PHRASES = [
  ...UNSPACED_WORDS,
  // Hiragana end the word before them, a number keeps its unit, and a clause's last character does not stand alone.
  /([\p{L}\p{N}%]\p{sc=Hiragana}+)/gu,
  /(\p{N} ?\p{sc=Han})/gu,
  /(\p{sc=Han}{2})(?=[、。，：；！？…]|$)/gu,
];

/** By the Unicode line breaking rules (UAX #14), but not inside what `kept` finds. */
function divide(text: string, kept: readonly RegExp[]): string[] {
  const pieces = Array.from(new LineBreaker(text), ({ substring }) => substring);
  if (!UNSPACED_SCRIPT.test(text)) return pieces;
  const stretches = kept.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ 0: match, 1: stretch = "", index }) => {
      const end = index + match.length;
      return { start: end - stretch.length, end };
    }),
  );
  const joined: string[] = [];
  let at = 0;
  for (const piece of pieces) {
    joined.push(stretches.some(({ start, end }) => start < at && at < end) ? joined.pop() + piece : piece);
    at += piece.length;
  }
  return joined;
}

/** A word keeps the spaces that follow it. In Japanese and Chinese it is a short phrase. */
export const wordsOf = (text: string): string[] => divide(text, UNSPACED_PHRASES);

/** A file name or a key can be longer than a line. It then breaks after a full stop or an underscore, and a phrase between its words. */
export const wordPartsOf = (word: string): string[] =>
  UNSPACED_SCRIPT.test(word) ? divide(word, UNSPACED_WORDS) : word.replace(/([._])(?=[a-z])/gi, "$1\n").split("\n");

/** What a reader takes for one character each (UAX #29): a letter with its marks, or a whole emoji. */
export const graphemesOf = (text: string): string[] => [...splitGraphemes(text)];

/** The first graphemes of a text, or with a negative count the last. */
export function cutTo(text: string, count: number): string {
  const graphemes = graphemesOf(text);
  return (count < 0 ? graphemes.slice(count) : graphemes.slice(0, count)).join("");
}

/** As it shows at the end of a line: with no space after it, and with its soft hyphen made visible. */
export const ended = (line: string): string => line.trimEnd().replace(/\u00ad$/, "-");

/** Space between the letters would tear such text apart. */
export const hasJoinedLetters = (text: string): boolean => JOINED_SCRIPT.test(text);

export const isRightToLeft = (text: string): boolean => FIRST_LETTER_RIGHT_TO_LEFT.test(text);
