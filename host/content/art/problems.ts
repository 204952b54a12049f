// The limits on art that a field's own range cannot state.
import { type Problem, repeats } from "../problem.ts";
import { MAX_REACH, outlineOf, segmentCount } from "./outline.ts";
import { type Art, ART_TABLES, type ArtEntry } from "./tables.ts";

/** Baking a shape takes time in proportion to its segments. */
export const MAX_SEGMENTS = 256;
/** A tone fades to nothing in its last hundredth of a second, so it must have swelled by then. */
const RELEASE_S = 0.01;
const SOURCES = ["points", "polygon", "star", "arc"] as const;

function* shapeProblems(shape: ArtEntry<"shapes">, path: Problem["path"]): Generator<Problem> {
  for (const part of ["body", "lines", "core"] as const) {
    for (const [place, figure] of (shape[part] ?? []).entries()) {
      const given = SOURCES.filter((source) => figure[source] !== undefined);
      const message = `found ${given.join(" and ") || "nothing to draw"}; allowed: one of ${SOURCES.join(", ")}`;
      if (given.length !== 1) yield { path: [...path, part, place], message };
    }
  }
  const segments = segmentCount(shape);
  if (segments < 1 || segments > MAX_SEGMENTS) {
    yield { path, message: `found ${segments} line segments; allowed: from 1 to ${MAX_SEGMENTS}` };
    return;
  }
  const { body, lines, core } = outlineOf(shape);
  const reach = Math.max(...[...body, ...lines, ...core].flat(2).map(Math.abs));
  // A number with hundreds of digits is infinite, and turning it gives NaN.
  if (!(reach <= MAX_REACH)) {
    yield { path, message: `found a point ${Number(reach.toFixed(3))} from the centre; allowed: up to ${MAX_REACH}` };
  }
}

function* soundProblems(sound: ArtEntry<"sounds">, path: Problem["path"]): Generator<Problem> {
  for (const key of ["tones", "evolved_tones", "second_evolved_tones"] as const) {
    for (const [place, { attack_s = 0, length_s }] of (sound[key] ?? []).entries()) {
      const message = `found ${attack_s}; allowed: over ${RELEASE_S} less than its length_s of ${length_s}`;
      if (attack_s + RELEASE_S >= length_s) yield { path: [...path, key, place, "attack_s"], message };
    }
  }
}

export function* artProblems(art: Art): Generator<Problem> {
  for (const table of ART_TABLES) {
    const ids = (art[table] ?? []).map(({ id }) => id);
    yield* repeats(ids, (place) => [table, place, "id"]);
  }
  for (const [row, shape] of (art.shapes ?? []).entries()) yield* shapeProblems(shape, ["shapes", row]);
  for (const [row, { body, lines, solid }] of (art.icons ?? []).entries()) {
    if (!(body ?? lines ?? solid)) yield { path: ["icons", row], message: "is empty; give body, lines or solid" };
  }
  for (const [row, sound] of (art.sounds ?? []).entries()) yield* soundProblems(sound, ["sounds", row]);
}
