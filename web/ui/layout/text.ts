// Measures and wraps text.
import { sum } from "../geometry.ts";
import { TYPE, type TypeStyle, type Weight } from "../theme.ts";
import type { TextStyle } from "../widgets.ts";

/** The advance of a run of text in the typeface, at a size of 1. */
export type Advance = (run: string, weight: Weight) => number;

/** The typeface has no arrow, so the painter draws one this many sizes wide. */
export const ARROW = "→";
export const ARROW_ADVANCE = 1.05;

/** Sums of widths differ in their last bits from the width of the sum. */
export const SLACK = 0.01;

export interface Line {
  readonly text: string;
  readonly width: number;
}

export interface Paragraph {
  readonly type: TypeStyle;
  readonly lines: readonly Line[];
  readonly height: number;
  /** A word was too long for its line and had to be cut in two. */
  readonly broken: boolean;
}

/** Headings are large already, so they follow the text size setting only half way. */
export function typeOf(style: TextStyle | undefined, textScale: number): TypeStyle {
  const type = TYPE[style ?? "body"];
  return { ...type, size: type.size * (type.size > TYPE.body.size ? Math.sqrt(textScale) : textScale) };
}

/** The pieces that are drawn one at a time: letters where they are spaced out, else the runs between arrows. */
export function runsOf(text: string, type: TypeStyle): string[] {
  if (type.tracking > 0) return [...text];
  return text.includes(ARROW) ? text.split(/(→)/) : [text];
}

export function runWidth(run: string, type: TypeStyle, advance: Advance): number {
  return ((run === ARROW ? ARROW_ADVANCE : advance(run, type.weight)) + type.tracking) * type.size;
}

function textWidth(text: string, type: TypeStyle, advance: Advance): number {
  const runs = runsOf(text, type).map((run) => runWidth(run, type, advance));
  return Math.max(0, sum(runs) - type.tracking * type.size);
}

export function widest(pieces: readonly string[], type: TypeStyle, advance: Advance): number {
  return Math.max(0, ...pieces.map((piece) => textWidth(piece, type, advance)));
}

/** A file name or a key can be longer than a line. It then breaks after a full stop, a slash or an underscore. */
export const wordsOf = (text: string): string[] => text.replace(/([./_])(?=[a-z])/gi, "$1 ").split(/[ \n]/);

/** A title shrinks, down to body size, before any word of it is cut. */
export function smallestType(type: TypeStyle): TypeStyle {
  return type.tracking > 0 ? { ...type, size: TYPE.body.size } : type;
}

export function wrap(text: string, wanted: TypeStyle, width: number, advance: Advance): Paragraph {
  const whole = textWidth(text, wanted, advance);
  if (whole <= width + SLACK && !text.includes("\n")) {
    return { type: wanted, lines: [{ text, width: whole }], height: wanted.size * wanted.leading, broken: false };
  }
  const shrink = Math.min(1, (width + SLACK / 2) / widest(wordsOf(text), wanted, advance));
  const type = { ...wanted, size: Math.max(smallestType(wanted).size, wanted.size * shrink) };
  const fits = (line: string): boolean => textWidth(line, type, advance) <= width + SLACK;
  const lines = text
    .split("\n")
    .flatMap((paragraph) => fill(paragraph.split(" "), " ", fits))
    .flatMap((line) => (fits(line) ? [line] : fill(wordsOf(line), "", fits)))
    .flatMap((line) => (fits(line) ? [line] : fill([...line], "", fits)));
  return {
    type,
    lines: lines.map((line) => ({ text: line, width: textWidth(line, type, advance) })),
    height: lines.length * type.size * type.leading,
    broken: !wordsOf(text).every(fits),
  };
}

function fill([first = "", ...rest]: readonly string[], joint: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = first;
  for (const piece of rest) {
    if (fits(line + joint + piece)) line += joint + piece;
    else {
      lines.push(line);
      line = piece;
    }
  }
  return [...lines, line];
}
