import { EMBLEMS } from "./emblems.ts";
import { ENEMY_SHAPES, FALLBACK_ENEMY } from "./enemies.ts";
import type { Outline } from "./outline.ts";
import { FALLBACK_SHIP, SEAT_OUTLINES, SHIP_MARKER, SHIP_SHAPES } from "./ships.ts";
import { SHOTS } from "./shots.ts";
import { ELEMENT_SHAPES, FALLBACK_ELEMENT, FALLBACK_PICKUP, GLYPHS, PICKUP_SHAPES, SIGNS } from "./signs.ts";

/** Every outline, in the order of the atlas's cells. */
export const CATALOGUE: readonly Outline[] = [
  ...Object.values(ENEMY_SHAPES).flatMap((shape) => (shape.crest ? [shape, shape.crest] : [shape])),
  ...Object.values(PICKUP_SHAPES).flat(),
  ...[SHIP_SHAPES, SHOTS, ELEMENT_SHAPES, SIGNS, GLYPHS, EMBLEMS].flatMap((set) => Object.values<Outline>(set)),
  ...SEAT_OUTLINES,
  ...FALLBACK_PICKUP,
  SHIP_MARKER,
  FALLBACK_ENEMY,
  FALLBACK_SHIP,
  FALLBACK_ELEMENT,
];

const cells = new Map(CATALOGUE.map((outline, cell) => [outline, cell]));

export function cellOf(outline: Outline): number {
  const cell = cells.get(outline);
  if (cell === undefined) throw new Error("An outline has to be in the catalogue before it can be drawn.");
  return cell;
}
