// What each widget is made of. A control is laid out as a row of ordinary widgets, so that one engine sizes them all.
import type { Glyph } from "../../input/intents.ts";
import {
  bar,
  type Box,
  type Button,
  type Choice,
  column,
  type Flow,
  icon,
  present,
  row,
  type Slider,
  type Tabs,
  text,
  type Widget,
} from "../widgets.ts";

export interface Parts extends Flow, Pick<Box, "wrap" | "columns" | "minColumnWidth"> {
  readonly type: Box["type"];
}

const CONTROL_PAD = [5, 14] as const;

function buttonParts(button: Button): Parts {
  if (button.variant === "card") return { gap: 8, pad: 14, ...button, type: "column" };
  const iconOnly = button.children.length === 1 && button.children[0]?.type === "icon";
  return { gap: 10, pad: iconOnly ? 5 : CONTROL_PAD, ...button, type: "row" };
}

function labelled(label: string, ...parts: Widget[]): Parts {
  return row({ gap: 12, pad: CONTROL_PAD }, label !== "" && text(label, { grow: 1 }), ...parts);
}

function tabsParts({ options, value }: Tabs): Parts {
  const tab = (label: string, current: boolean): Widget =>
    row({ pad: [11, 11], justify: "center" }, text(label, { style: "strong", tone: current ? "normal" : "muted" }));
  return row(
    { wrap: true, justify: "center", align: "stretch" },
    ...options.map((o) => tab(o.label, o.value === value)),
  );
}

function choiceParts({ label, options, value }: Choice): Parts {
  const shown = options.find((option) => option.value === value)?.label ?? "";
  const arrow = (key: string): Widget => icon(key, { size: 16, tone: "accent" });
  const current = text(shown, { style: "strong", align: "center", grow: 1 });
  return labelled(label, row({ gap: 6, grow: 1, maxWidth: 230 }, arrow("back"), current, arrow("next")));
}

function sliderParts({ label, value, min, max, valueText }: Slider, textScale: number): Parts {
  const track = bar((value - min) / (max - min), {
    grow: 1,
    maxWidth: label === "" ? undefined : 220,
    height: 6,
    knob: true,
  });
  return labelled(label, track, text(valueText, { style: "strong", align: "end", width: 52 * textScale }));
}

function glyphPart(glyph: Glyph, textScale: number): Widget {
  const side = 24 * textScale;
  const tone = glyph.tint;
  const face = glyph.icon
    ? icon(glyph.icon, { size: 16 * textScale, tone })
    : text(glyph.label, { style: "label", tone });
  const square = glyph.icon !== undefined || glyph.label.length === 1;
  return row({ height: side, justify: "center", ...(square ? { width: side } : { pad: [0, 7] }) }, face);
}

/** Nothing for text, icons, bars and plots, which have no children. */
export function partsOf(widget: Widget, textScale: number): Parts | undefined {
  switch (widget.type) {
    case "text":
    case "icon":
    case "bar":
    case "plot":
      return undefined;
    case "scroll":
      return { ...widget, type: "column" };
    case "button":
      return buttonParts(widget);
    case "tabs":
      return tabsParts(widget);
    case "choice":
      return choiceParts(widget);
    case "toggle":
      return labelled(widget.label, column({ width: 46, height: 22 }));
    case "slider":
      return sliderParts(widget, textScale);
    case "prompt": {
      const label = text(widget.label, { style: "label", tone: widget.tone });
      return { type: "row", gap: 7, pad: [3, 8], children: present([glyphPart(widget.glyph, textScale), label]) };
    }
    case "row":
    case "column":
    case "stack":
    case "grid":
      return widget;
  }
}

export function padOf({ pad = 0 }: Flow): readonly [vertical: number, horizontal: number] {
  return typeof pad === "number" ? [pad, pad] : pad;
}
