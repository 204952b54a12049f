// Cuts an arrangement into sheets: the parts that get a texture each. A sheet moves and fades on the GPU, so an entrance
// repaints nothing, and it is no larger than its content, so the HUD lays no texture over the middle of the world.
import { inset, intersect, isEmpty, type Rect, union } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { remember } from "../same.ts";
import { BACKDROP_OPACITY, SIZES } from "../theme.ts";
import type { Common } from "../widgets.ts";
import { skinOf } from "./skin.ts";
import { clipped, group, type LeafSpec, type Spec } from "./spec.ts";

export interface Entrance extends NonNullable<Common["enter"]> {
  readonly key: string;
}

export interface Sheet {
  readonly key: string;
  /** Its own entrance and those of the sheets that it lies on. */
  readonly entrances: readonly Entrance[];
  readonly fadesOut: boolean;
  /** How much it darkens all that is under it, from 0 to 1. */
  readonly backdrop: number;
  /** Lowest first. */
  specs: readonly Spec[];
  /** All that its widgets can touch, wherever the focus is. Nothing for a sheet that only holds other sheets. */
  bounds: Rect | undefined;
}

function canShow({ widget, scrolled }: Placed): boolean {
  if (widget.type === "scroll") return scrolled !== undefined;
  const isBox = widget.type === "row" || widget.type === "column" || widget.type === "stack" || widget.type === "grid";
  return !isBox || widget.surface !== undefined;
}

const backdropOf = ({ widget }: Placed): number =>
  "backdrop" in widget && widget.backdrop ? BACKDROP_OPACITY[widget.backdrop] : 0;

/** The specs, behind the window of the list that holds `node`, if one does. */
const inWindow = (node: Placed | undefined, specs: Spec[]): Spec[] =>
  node?.clip && specs.length > 0 ? [clipped("window", node.clip, specs)] : specs;

/** Most widgets are neither focused nor dim, and keep their skin for as long as they keep their node. */
const plainSkins = new WeakMap<Placed, LeafSpec[]>();

/** Lowest first. */
export function sheetsOf(root: Placed, focus: string | undefined): Sheet[] {
  const sheets: Sheet[] = [];

  function addSheet(node: Placed, under: readonly Entrance[], inDisabled: boolean): void {
    const { widget, key } = node;
    const entrances = widget.enter ? [...under, { ...widget.enter, key }] : under;
    const fadesOut = widget.fadesOut === true;
    const sheet: Sheet = { key, entrances, fadesOut, backdrop: backdropOf(node), specs: [], bounds: undefined };
    sheets.push(sheet);
    sheet.specs = inWindow(node, specsOf(node, sheet, inDisabled));
  }

  function specsOf(node: Placed, sheet: Sheet, inDisabled: boolean): Spec[] {
    const { widget, key } = node;
    const dim = inDisabled || ("disabled" in widget && widget.disabled === true);
    const inner = node.children.flatMap((child, at) => {
      // What a stack lays on top must also cover the sheets below it.
      const covers = (widget.type === "stack" && at > 0) || backdropOf(child) > 0;
      if (!covers && !child.widget.island && !child.widget.enter) return specsOf(child, sheet, dim);
      addSheet(child, sheet.entrances, dim);
      return [];
    });
    const reach = intersect(inset(node.rect, -SIZES.bleed), node.clip);
    if (!canShow(node) || isEmpty(reach)) return inner;
    sheet.bounds = union(reach, sheet.bounds ?? reach);
    const dress = (): LeafSpec[] => skinOf(node, { focused: key === focus, dim });
    const skin = key === focus || dim ? dress() : remember(plainSkins, node, dress);
    const specs = [...skin, ...(node.scrolled ? inWindow(node.children[0], inner) : inner)];
    return specs.length > 1 ? [group(key, specs)] : specs;
  }

  addSheet(root, [], false);
  return sheets;
}
