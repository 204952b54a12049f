// Measures and wraps text.
import { sum } from "../../../host/base/sum.ts";
import { TYPE, type TypeStyle } from "../theme.ts";
import type { Text } from "../widgets.ts";
import { ended, graphemesOf, hardLinesOf, hasJoinedLetters, isRightToLeft, wordPartsOf, wordsOf } from "./breaks.ts";
import type { Claim } from "./share.ts";

/** The advance of a run of text, shaped as a whole, at a size of 1. */
export type Advance = (run: string, type: Pick<TypeStyle, "weight" | "tracking">) => number;

/** The typeface has no arrow, and a system's would not match it, so one is drawn, this many sizes wide. */
export const ARROW = "→";
const ARROW_ADVANCE = 1.05;

/** Sums of widths differ in their last bits from the width of the sum. */
export const SLACK = 0.01;

/** An arrow, or all the text between two. */
export interface Run {
  readonly text: string;
  readonly width: number;
}

export interface Line extends Run {
  /** In reading order. */
  readonly runs: readonly Run[];
}

export interface Paragraph {
  readonly type: TypeStyle;
  readonly lines: readonly Line[];
  readonly height: number;
  readonly rightToLeft: boolean;
  /** A word was too long for its line and had to be cut in two. */
  readonly broken: boolean;
}

/** Headings are large already, so they follow the text size setting only half way. */
function typeOf({ text, style = "body" }: Text, textScale: number): TypeStyle {
  const type = TYPE[style];
  const size = type.size * (type.size > TYPE.body.size ? Math.sqrt(textScale) : textScale);
  return { ...type, size, tracking: type.tracking > 0 && hasJoinedLetters(text) ? 0 : type.tracking };
}

/** A title shrinks, down to body size, before any word of it is cut. */
function smallestType({ style = "body" }: Text, type: TypeStyle): TypeStyle {
  return TYPE[style].tracking > 0 ? { ...type, size: TYPE.body.size } : type;
}

function lineOf(text: string, type: TypeStyle, advance: Advance): Line {
  const pieces = text.includes(ARROW) ? text.split(/(→)/).filter(Boolean) : [text];
  const runs = pieces.map((run) => ({
    text: run,
    width: (run === ARROW ? ARROW_ADVANCE : advance(run, type)) * type.size,
  }));
  return { text, runs, width: sum(runs.map(({ width }) => width)) };
}

function widest(pieces: readonly string[], type: TypeStyle, advance: Advance): number {
  return pieces.reduce((most, piece) => Math.max(most, lineOf(piece, type, advance).width), 0);
}

const unbreakablesOf = (text: string): string[] => wordsOf(text).flatMap(wordPartsOf).map(ended);

/** The width below which a word is cut, and the width at which no line wraps. */
export function textWidths(widget: Text, textScale: number, advance: Advance): Pick<Claim, "least" | "wanted"> {
  const type = typeOf(widget, textScale);
  return {
    least: widest(unbreakablesOf(widget.text), smallestType(widget, type), advance),
    wanted: widest(hardLinesOf(widget.text), type, advance),
  };
}

export function wrap(widget: Text, width: number, textScale: number, advance: Advance): Paragraph {
  const { text } = widget;
  const wanted = typeOf(widget, textScale);
  const hardLines = hardLinesOf(text);
  const paragraph = (type: TypeStyle, lines: readonly string[], broken: boolean): Paragraph => ({
    type,
    lines: lines.map((line) => lineOf(line, type, advance)),
    height: lines.length * type.size * type.leading,
    rightToLeft: isRightToLeft(text),
    broken,
  });
  if (widest(hardLines, wanted, advance) <= width + SLACK) return paragraph(wanted, hardLines, false);

  const unbreakables = unbreakablesOf(text);
  const shrink = Math.min(1, (width + SLACK / 2) / widest(unbreakables, wanted, advance));
  const type = { ...wanted, size: Math.max(smallestType(widget, wanted).size, wanted.size * shrink) };
  const fits = (line: string): boolean => lineOf(ended(line), type, advance).width <= width + SLACK;
  const lines = [wordsOf, wordPartsOf, graphemesOf].reduce(
    (sofar, divide) => sofar.flatMap((line) => (fits(line) ? [line] : fill(divide(line), fits))),
    hardLines,
  );
  return paragraph(type, lines.map(ended), !unbreakables.every(fits));
}

function fill([first = "", ...rest]: readonly string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = first;
  for (const piece of rest) {
    if (piece.trim() === "" || fits(line + piece)) line += piece;
    else {
      lines.push(line);
      line = piece;
    }
  }
  return [...lines, line];
}
