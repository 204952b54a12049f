// The metrics of the bundled typeface, read from the files that the page loads.
import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";
import { graphemesOf } from "../../../web/ui/layout/breaks.ts";
import type { Advance } from "../../../web/ui/layout/text.ts";
import { remember } from "../../../web/ui/same.ts";
import type { Weight } from "../../../web/ui/theme.ts";

const { resolve } = createRequire(import.meta.url);
const open = (subset: string, weight: Weight): Font =>
  openSync(resolve(`@fontsource/oxanium/files/oxanium-${subset}-${weight}-normal.woff2`)) as Font;

const subsets = (weight: Weight): Font[] => [open("latin", weight), open("latin-ext", weight)];
const FONTS = { 500: subsets(500), 700: subsets(700) };
/** Chinese and Japanese, with their punctuation and the full-width forms. Every device that shows them has a font for them. */
const FULL_WIDTH = /[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff60]/;
/** In sizes. A system's font draws what the typeface lacks, and its full-width glyphs are square. */
const FALLBACK_ADVANCE = 1;
const known = new Map<string, number>();

const has = (font: Font, text: string): boolean =>
  [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0)!));

function advanceIn(fonts: readonly Font[], run: string): number {
  const font = fonts.find((each) => has(each, run));
  if (font) return font.layout(run).advanceWidth / font.unitsPerEm;
  const graphemes = graphemesOf(run);
  return graphemes.length > 1 ? graphemes.reduce((sum, each) => sum + advanceIn(fonts, each), 0) : FALLBACK_ADVANCE;
}

export const advance: Advance = (run, { weight, tracking }) => {
  if (!known.has(weight + run)) known.set(weight + run, advanceIn(FONTS[weight], run));
  return known.get(weight + run)! + (tracking > 0 ? tracking * Math.max(0, graphemesOf(run).length - 1) : 0);
};

const drawable = new Map<string, boolean>();

export const hasGlyph = (character: string): boolean =>
  remember(drawable, character, () => FULL_WIDTH.test(character) || FONTS[500].some((font) => has(font, character)));
