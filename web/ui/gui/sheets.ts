// Cuts an arrangement into sheets: the parts that get a texture each. A sheet is painted again only when its own marks
// change, and it moves and fades on the GPU, so neither a ticking counter nor an entrance repaints anything large.
import { inset, intersect, isEmpty, type Rect, union } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { BACKDROP_OPACITY, SIZES } from "../theme.ts";
import type { Common } from "../widgets.ts";

/** One widget to paint. */
export interface Mark {
  readonly node: Placed;
  readonly focused: boolean;
  /** It is, or is inside, a disabled control. */
  readonly dim: boolean;
}

export interface Entrance extends NonNullable<Common["enter"]> {
  readonly key: string;
}

export interface Sheet {
  readonly key: string;
  readonly marks: Mark[];
  /** Its own entrance and those of the sheets that it lies on. */
  readonly entrances: readonly Entrance[];
  /** How much it darkens all that is under it, from 0 to 1. */
  readonly backdrop: number;
}

function leavesMark({ widget, scrolled }: Placed): boolean {
  if (widget.type === "scroll") return scrolled !== undefined;
  const isBox = widget.type === "row" || widget.type === "column" || widget.type === "stack" || widget.type === "grid";
  return !isBox || widget.surface !== undefined;
}

const reachOf = (node: Placed): Rect => intersect(inset(node.rect, -SIZES.bleed), node.clip);

/** Lowest first. */
export function sheetsOf(root: Placed, focus: string | undefined): Sheet[] {
  const sheets: Sheet[] = [];

  function visit(node: Placed, parent: Sheet | undefined, apart: boolean, inDisabled: boolean): void {
    const { widget, key } = node;
    const backdrop = "backdrop" in widget && widget.backdrop ? BACKDROP_OPACITY[widget.backdrop] : 0;
    let sheet = parent;
    if (!sheet || apart || widget.island || widget.enter || backdrop > 0) {
      const entrances = [...(parent?.entrances ?? []), ...(widget.enter ? [{ ...widget.enter, key }] : [])];
      sheet = { key, marks: [], entrances, backdrop };
      sheets.push(sheet);
    }
    const dim = inDisabled || ("disabled" in widget && widget.disabled === true);
    if (leavesMark(node) && !isEmpty(reachOf(node))) sheet.marks.push({ node, focused: key === focus, dim });
    // What a stack lays on top must also cover the sheets below it.
    node.children.forEach((child, at) => visit(child, sheet, widget.type === "stack" && at > 0, dim));
  }

  visit(root, undefined, true, false);
  return sheets;
}

/** All that a sheet's marks can touch, in units. Nothing for a sheet with no marks. */
export function boundsOf({ marks }: Sheet): Rect | undefined {
  return marks.length > 0 ? marks.map(({ node }) => reachOf(node)).reduce(union) : undefined;
}

/** Differs whenever the sheet would look different. */
export function lookOf({ marks }: Sheet): string {
  return JSON.stringify(marks, (key, value: unknown) => (key === "children" || key === "busy" ? undefined : value));
}
