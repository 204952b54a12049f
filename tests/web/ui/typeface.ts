// The metrics of the bundled typeface, read from the files that the page loads.
import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";
import type { Advance } from "../../../web/ui/layout/text.ts";

const { resolve } = createRequire(import.meta.url);
const open = (weight: number): Font =>
  openSync(resolve(`@fontsource/oxanium/files/oxanium-latin-${weight}-normal.woff2`)) as Font;

const FONTS = { 500: open(500), 700: open(700) };
const known = new Map<string, number>();

export const advance: Advance = (run, weight) => {
  const font = FONTS[weight];
  if (!known.has(weight + run)) known.set(weight + run, font.layout(run).advanceWidth / font.unitsPerEm);
  return known.get(weight + run)!;
};

export const hasGlyph = (character: string): boolean => FONTS[500].hasGlyphForCodePoint(character.codePointAt(0)!);
