// Ships, enemies and bosses. Their icons are made from the outlines that fly, so a menu shows what a run does.
import { ENEMY_SHAPES } from "../../render/shapes/enemies.ts";
import type { Outline, Path } from "../../render/shapes/outline.ts";
import { SHIP_SHAPES } from "../../render/shapes/ships.ts";
import { type Drawing, ICON_GRID, type IconSet } from "./drawing.ts";

/** From the middle of the grid to the furthest point, which leaves room for the stroke. */
const REACH = 11.5;

/** Turned to face up, and as large as fits. */
function drawingOf({ body = [], lines = [], core = [] }: Outline): Drawing {
  const scale = REACH / Math.max(...[...body, ...lines].flat().map(([x, y]) => Math.hypot(x, y)));
  const onGrid = (offset: number): string => (ICON_GRID / 2 + offset * scale).toFixed(2);
  const traced = (paths: readonly Path[], ending: string): string =>
    paths.map((path) => `M${path.map(([x, y]) => `${onGrid(y)} ${onGrid(-x)}`).join("L")}${ending}`).join("");
  return { body: traced(body, "Z"), lines: traced(lines, ""), solid: traced(core, "Z") };
}

export const FLEET: IconSet = Object.fromEntries(
  Object.entries({ ...SHIP_SHAPES, ...ENEMY_SHAPES }).map(([shape, outline]) => [shape, drawingOf(outline)]),
);
