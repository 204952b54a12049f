// Gives every widget of a tree its rectangle. Pure: the renderers, the focus and the hit test all read its result.
import { between, bottom, clamp, inset, intersect, type Rect, right } from "../geometry.ts";
import { same } from "../same.ts";
import { SIZES } from "../theme.ts";
import type { Align, Widget } from "../widgets.ts";
import { padOf, type Parts } from "./parts.ts";
import { type Cell, lineGap, type Ruler } from "./ruler.ts";
import { gaps, offset, share, spread } from "./share.ts";
import { type Paragraph, SLACK } from "./text.ts";

export interface Placed {
  readonly widget: Widget;
  /** Its id, or else its path from the nearest widget that has one. */
  readonly key: string;
  readonly rect: Rect;
  /** What the lists around it let show. */
  readonly clip?: Rect;
  /** The id of the innermost list that holds it. */
  readonly within?: string;
  /** For a control, these are its parts. */
  readonly children: readonly Placed[];
  readonly paragraph?: Paragraph;
  /** For a list that overflows: how far it is scrolled, and how far it can be. */
  readonly scrolled?: { readonly by: number; readonly most: number };
}

type Setting = Pick<Placed, "clip" | "within">;
type Slot = readonly [Widget, Rect];

/**
 * @param scrolledBy How far each list is scrolled, by its id.
 * @param earlier A layout by the same ruler, scrolled alike. A widget that is where it was keeps its very node.
 */
export function layOut(
  root: Widget,
  area: Rect,
  ruler: Ruler,
  scrolledBy: (id: string) => number = () => 0,
  earlier?: Placed,
): Placed {
  function slot({ widget, x, width }: Cell, band: Rect, align: Align): Slot {
    const rigid = (widget.height !== undefined && !widget.grow) || widget.type === "icon" || widget.type === "bar";
    const fills = align === "stretch" && !rigid;
    const height = fills ? band.height : Math.min(band.height, ruler.height(widget, width).wanted);
    return [widget, { x: band.x + x, y: band.y + offset(align, band.height - height), width, height }];
  }

  function slots(parts: Parts, rect: Rect): Slot[] {
    const inner = inset(rect, ...padOf(parts));
    const bands = ruler.bands(parts, inner.width);
    if (parts.type === "stack") {
      return bands.flatMap(({ cells }) => cells.map((cell) => slot(cell, inner, cell.widget.anchor ?? "stretch")));
    }
    const heights = share(bands, inner.height - gaps(bands.length, lineGap(parts)));
    const tops = spread(heights, inner.height, lineGap(parts), parts.type === "row" ? "start" : parts.justify);
    return bands.flatMap(({ cells }, at) => {
      const band = { ...inner, y: inner.y + (tops[at] ?? 0), height: heights[at] ?? 0 };
      return cells.map((cell) => slot(cell, band, verticalAlign(parts, cell.widget)));
    });
  }

  function place([widget, rect]: Slot, path: string, setting: Setting, old: Placed | undefined): Placed {
    const key = widget.id ?? path;
    if (old?.widget === widget && old.key === key && isPlacedAt(old, rect, setting)) return old;
    const node = { widget, key, rect, ...setting, children: [] };
    const parts = ruler.parts(widget);
    if (!parts) return widget.type === "text" ? { ...node, paragraph: ruler.paragraph(widget, rect.width) } : node;
    const placeAll = (within: Rect, inner: Setting): Placed[] =>
      slots(parts, within).map((child, at) => place(child, `${key}/${at}`, inner, old?.children[at]));

    if (widget.type !== "scroll") return { ...node, children: placeAll(rect, setting) };
    if (ruler.contentHeight(widget, rect.width).wanted <= rect.height + SLACK) {
      return { ...node, children: placeAll(rect, { ...setting, within: widget.id }) };
    }
    const width = rect.width - SIZES.scrollGutter;
    const height = ruler.contentHeight(widget, width).wanted;
    const most = height - rect.height;
    const scrolled = { by: clamp(scrolledBy(widget.id), 0, most), most };
    const inner = { clip: intersect(windowOf(rect, scrolled), setting.clip), within: widget.id };
    return { ...node, scrolled, children: placeAll({ x: rect.x, y: rect.y - scrolled.by, width, height }, inner) };
  }

  return place(slot(ruler.cell(root, area.width, "stretch"), area, root.anchor ?? "stretch"), "", {}, earlier);
}

function isPlacedAt(node: Placed, rect: Rect, { clip, within }: Setting): boolean {
  return same(node.rect, rect) && same(node.clip, clip) && node.within === within;
}

function verticalAlign(parts: Parts, child: Widget): Align {
  if (parts.type === "row") return child.alignSelf ?? parts.align ?? "center";
  return parts.type === "grid" ? (parts.align ?? "stretch") : "stretch";
}

/** A list cuts only at an end that hides something, so that glows elsewhere stay whole. */
function windowOf(rect: Rect, { by, most }: NonNullable<Placed["scrolled"]>): Rect {
  const loose = inset(rect, -SIZES.bleed);
  return between(loose.x, by > 0 ? rect.y : loose.y, right(loose), by < most ? bottom(rect) : bottom(loose));
}

/** A node and all below it, in the order that they are drawn. */
export function flatten(node: Placed, into: Placed[] = []): Placed[] {
  into.push(node);
  for (const child of node.children) flatten(child, into);
  return into;
}

/** The part of a node that can be seen. */
export const visibleRect = (node: Placed): Rect => intersect(node.rect, node.clip);

/** The part of a prompt, toggle, slider or choice that is not text: its key, switch, track or stepper. */
export function workingPart({ children, rect }: Placed): Rect {
  return children.find(({ widget }) => widget.type !== "text")?.rect ?? rect;
}
