// Answers how large a widget is. Widths come first and heights follow from them, since text wraps.
// Rows, columns and grids all become bands: lines of cells, one under another.
import { sum } from "../../../host/base/sum.ts";
import { clamp } from "../geometry.ts";
import { remember } from "../same.ts";
import { SIZES } from "../theme.ts";
import type { Align, Text, Widget } from "../widgets.ts";
import { padOf, type Parts, partsOf } from "./parts.ts";
import { type Claim, gaps, offset, share, spread } from "./share.ts";
import { type Advance, type Paragraph, SLACK, textWidths, wrap } from "./text.ts";

export interface Metrics {
  readonly advance: Advance;
  readonly textScale: number;
  /** The least side of anything that can be pressed. */
  readonly target: number;
}

/** The least that a widget can do with, and what it would like. */
export type Span = Pick<Claim, "least" | "wanted">;

export interface Cell {
  readonly widget: Widget;
  readonly x: number;
  readonly width: number;
}

export interface Band extends Claim {
  readonly cells: readonly Cell[];
}

const PRESSED: readonly Widget["type"][] = ["button", "tabs", "choice", "toggle", "slider"];
const BAR_WIDTH: Span = { least: 24, wanted: 120 };

const exactly = (length: number): Span => ({ least: length, wanted: length });
const largest = (lengths: readonly number[]): number => Math.max(0, ...lengths);

function combine(spans: readonly Span[], total: (lengths: number[]) => number, extra: number): Span {
  return { least: total(spans.map((s) => s.least)) + extra, wanted: total(spans.map((s) => s.wanted)) + extra };
}

/** Remembers its answers for as long as their widgets last. */
export class Ruler {
  private readonly knownParts = new WeakMap<Widget, Parts | undefined>();
  private readonly widths = new WeakMap<Widget, Span>();
  private readonly heights = new WeakMap<Widget, Map<number, Span>>();

  constructor(private readonly metrics: Metrics) {}

  parts(widget: Widget): Parts | undefined {
    return remember(this.knownParts, widget, () => partsOf(widget, this.metrics.textScale));
  }

  paragraph(text: Text, width: number): Paragraph {
    return wrap(text, width, this.metrics.textScale, this.metrics.advance);
  }

  width(widget: Widget): Span {
    return remember(this.widths, widget, () => {
      const content = this.contentWidth(widget);
      const empty = this.parts(widget)?.children.length === 0 || widget.width === widget.height;
      const least = Math.max(content.least, this.floor(widget), empty ? (widget.width ?? 0) : 0);
      return { least, wanted: clamp(widget.width ?? content.wanted, least, widget.maxWidth ?? Infinity) };
    });
  }

  height(widget: Widget, width: number): Span {
    const known = remember(this.heights, widget, () => new Map<number, Span>());
    return remember(known, width, () => {
      const content = this.contentHeight(widget, width);
      const least = Math.max(
        widget.type === "scroll" ? Math.min(content.least, SIZES.minScroll) : content.least,
        this.floor(widget),
      );
      return { least, wanted: Math.max(least, widget.height ?? content.wanted) };
    });
  }

  /** How a child lies across a room of this width. */
  cell(widget: Widget, room: number, parentAlign: Align): Cell {
    const align = widget.alignSelf ?? parentAlign;
    const rigid = widget.width !== undefined || widget.type === "icon";
    const fills = align === "stretch" && !rigid;
    const width = Math.min(room, fills ? (widget.maxWidth ?? room) : this.width(widget).wanted);
    return { widget, width, x: align === "stretch" && rigid ? 0 : offset(align, room - width) };
  }

  bands(parts: Parts, room: number): Band[] {
    return this.lines(parts, room).map((cells) => {
      const heights = cells.map((cell) => this.height(cell.widget, cell.width));
      const columnGrow = parts.type === "column" ? (cells[0]?.widget.grow ?? 0) : 0;
      return { cells, ...combine(heights, largest, 0), grow: parts.type === "row" ? 1 : columnGrow };
    });
  }

  contentHeight(widget: Widget, width: number): Span {
    if (widget.type === "text") return exactly(this.paragraph(widget, width).height);
    if (widget.type === "icon") return exactly(widget.size ?? SIZES.icon);
    const parts = this.parts(widget);
    if (!parts) return exactly(widget.height ?? SIZES.bar);
    const [padY, padX] = padOf(parts);
    const bands = this.bands(parts, width - 2 * padX);
    if (parts.type === "stack") return combine(bands, largest, 2 * padY);
    return combine(bands, sum, 2 * padY + gaps(bands.length, lineGap(parts)));
  }

  private floor(widget: Widget): number {
    return PRESSED.includes(widget.type) ? this.metrics.target : 0;
  }

  private contentWidth(widget: Widget): Span {
    if (widget.type === "icon") return exactly(widget.size ?? SIZES.icon);
    if (widget.type === "text") return textWidths(widget, this.metrics.textScale, this.metrics.advance);
    const parts = this.parts(widget);
    if (!parts) return BAR_WIDTH;
    const spans = parts.children.map((child) => this.width(child));
    const pad = 2 * padOf(parts)[1];
    const one = combine(spans, largest, pad);
    if (parts.type === "grid") {
      const count = parts.columns ?? spans.length;
      const across = (length: number): number => (length - pad) * count + gaps(count, parts.gap) + pad;
      const wanted = Math.max(one.wanted, this.leastColumn(parts) + pad);
      return { least: parts.columns ? across(one.least) : one.least, wanted: across(wanted) };
    }
    if (parts.type !== "row") return one;
    const all = combine(spans, sum, pad + gaps(spans.length, parts.gap));
    return parts.wrap ? { least: one.least, wanted: all.wanted } : all;
  }

  private leastColumn({ minColumnWidth = 0, children }: Parts): number {
    return largest([1, minColumnWidth * this.metrics.textScale, ...children.map((child) => this.width(child).least)]);
  }

  private lines(parts: Parts, room: number): Cell[][] {
    if (parts.type === "grid") return this.gridLines(parts, room);
    if (parts.type !== "row") return parts.children.map((child) => [this.cell(child, room, parts.align ?? "stretch")]);
    const lines = parts.wrap ? this.wrapped(parts, room) : [parts.children];
    return lines.map((line) => this.rowCells(line, parts, room));
  }

  private gridLines(parts: Parts, room: number): Cell[][] {
    const { children, gap = 0 } = parts;
    const count =
      parts.columns ?? clamp(Math.floor((room + gap + SLACK) / (this.leastColumn(parts) + gap)), 1, children.length);
    const width = (room - gaps(count, gap)) / count;
    return Array.from({ length: Math.ceil(children.length / count) }, (_, line) =>
      children.slice(line * count, (line + 1) * count).map((widget, at) => ({ widget, width, x: at * (width + gap) })),
    );
  }

  private wrapped({ children, gap = 0 }: Parts, room: number): Widget[][] {
    const lines: Widget[][] = [];
    let used = Infinity;
    for (const child of children) {
      const { wanted } = this.width(child);
      used += gap + wanted;
      if (used > room + SLACK) {
        lines.push([]);
        used = wanted;
      }
      lines[lines.length - 1]?.push(child);
    }
    return lines;
  }

  private rowCells(line: readonly Widget[], { gap = 0, justify }: Parts, room: number): Cell[] {
    const claims = line.map((child): Claim => {
      const { least, wanted } = this.width(child);
      const grow = child.grow ?? 0;
      return { least, wanted: grow > 0 ? 0 : wanted, most: child.maxWidth, grow };
    });
    const widths = share(claims, room - gaps(line.length, gap));
    // Where even the least that each needs is too much, the widest gives way: a cut word is better than a lost one.
    const excess = sum(widths) + gaps(line.length, gap) - room;
    const widestAt = widths.indexOf(largest(widths));
    if (excess > SLACK) widths[widestAt] = Math.max(0, largest(widths) - excess);
    const starts = spread(widths, room, gap, justify);
    return line.map((widget, at) => ({ widget, x: starts[at] ?? 0, width: widths[at] ?? 0 }));
  }
}

/** The space between one band and the next. */
export function lineGap({ rowGap, gap = 0 }: Parts): number {
  return rowGap ?? gap;
}
