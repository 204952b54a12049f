// Which pixels differ between two states of a sheet. Babylon's own account of this is one rectangle around everything
// that changed, and around the whole parent of any control that came or went: on a focus move, most of the panel.
import { area, intersect, isEmpty, pixelRect, type Rect, union } from "../geometry.ts";
import { type Spec, touchedBy } from "./spec.ts";

/** A patch of its own costs about as much as repainting this many more pixels. */
const PATCH_COST_PX = 96 * 96;

/** What each control shows, as a text that differs whenever its pixels would, and where. */
export type Footprints = ReadonlyMap<string, Rect>;

export function footprintsOf(specs: readonly Spec[]): Footprints {
  const footprints = new Map<string, Rect>();
  function visit(spec: Spec, clip: Rect | undefined): void {
    if (spec.kind === "container") {
      for (const child of spec.children) visit(child, spec.clips ? intersect(spec.rect, clip) : clip);
    } else {
      const touched = intersect(touchedBy(spec), clip);
      footprints.set(JSON.stringify([spec, touched]), touched);
    }
  }
  for (const spec of specs) visit(spec, undefined);
  return footprints;
}

const onlyIn = (these: Footprints, others: Footprints): Rect[] =>
  [...these].flatMap(([look, rect]) => (others.has(look) || isEmpty(rect) ? [] : [rect]));

/** Joins every two rectangles that are cheaper to repaint as one. */
function joined(rects: readonly Rect[]): Rect[] {
  const patches: Rect[] = [];
  function add(rect: Rect): void {
    const at = patches.findIndex((patch) => area(union(patch, rect)) <= area(patch) + area(rect) + PATCH_COST_PX);
    if (at < 0) patches.push(rect);
    else add(patches.splice(at, 1).reduce(union, rect));
  }
  for (const rect of [...rects].sort((a, b) => area(b) - area(a))) add(rect);
  return patches;
}

/** The rectangles to repaint, in whole canvas pixels. */
export function patchesBetween(before: Footprints, after: Footprints, pxPerUnit: number): Rect[] {
  return joined([...onlyIn(before, after), ...onlyIn(after, before)].map((rect) => pixelRect(rect, pxPerUnit)));
}
