// Where text may be divided, from the best place to the worst, and what its script asks of it.
import { LineBreaker } from "linebreak";
import { splitGraphemes } from "unicode-segmenter/grapheme";

const HARD_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const JOINED_SCRIPT = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Mongolian}\p{sc=Devanagari}\p{sc=Bengali}]/u;
const FIRST_LETTER_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export const hardLinesOf = (text: string): string[] => text.split(HARD_BREAK);

/** By the Unicode line breaking rules (UAX #14). A word keeps the spaces that follow it. */
export const wordsOf = (text: string): string[] => Array.from(new LineBreaker(text), ({ substring }) => substring);

/** A file name or a key can be longer than a line. It then breaks after a full stop or an underscore. */
export const wordPartsOf = (word: string): string[] => word.replace(/([._])(?=[a-z])/gi, "$1\n").split("\n");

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
