// What a screen reader is told of an arrangement: the widgets that mean something, without the boxes between them.
import { COMMON } from "../../messages/common.ts";
import { canFocus, isControl } from "../drive/focus.ts";
import { isEmpty, type Rect } from "../geometry.ts";
import { flatten, type Placed, visibleRect } from "../layout/layout.ts";
import type { Widget } from "../widgets.ts";

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Description {
  readonly key: string;
  readonly rect: Rect;
  /** One that is undefined is left out. */
  readonly attributes: Attributes;
  readonly text?: string;
  readonly pressable: boolean;
  readonly children: readonly Description[];
}

const HEADING_LEVELS: Readonly<Record<string, number>> = { display: 1, title: 1, heading: 2 };

function wordsIn(node: Placed): string {
  return flatten(node)
    .flatMap(({ widget }) => (widget.type === "text" ? [widget.text] : []))
    .join(" ");
}

function ariaOf(widget: Widget): Attributes {
  switch (widget.type) {
    case "text": {
      const level = HEADING_LEVELS[widget.style ?? "body"];
      return level ? { role: "heading", "aria-level": level } : {};
    }
    case "icon":
    case "plot":
      return widget.name ? { role: "img" } : {};
    case "bar":
      return widget.name ? { role: "progressbar", "aria-valuenow": Math.round(widget.value * 100) } : {};
    case "button":
      return { role: "button", "aria-current": widget.selected || undefined };
    case "tabs":
      return { role: "tablist" };
    case "toggle":
      return { role: "switch", "aria-label": widget.label, "aria-checked": widget.on };
    case "choice": {
      const place = widget.options.findIndex((option) => option.value === widget.value);
      const shown = widget.options[place]?.label;
      return { role: "spinbutton", "aria-label": widget.label, "aria-valuenow": place, "aria-valuetext": shown };
    }
    case "slider": {
      const { label, min, max, value, valueText } = widget;
      const range = { "aria-valuemin": min, "aria-valuemax": max, "aria-valuenow": value };
      return { role: "slider", "aria-label": label, ...range, "aria-valuetext": valueText };
    }
    case "prompt":
      return { role: "note", "aria-label": COMMON.prompt({ key: widget.glyph.label, action: widget.label }) };
    case "scroll":
      return { role: "group" };
    case "row":
    case "column":
    case "stack":
    case "grid":
      return { role: widget.name ? "group" : undefined, "aria-modal": widget.role === "dialog" || undefined };
  }
}

function contentOf(node: Placed, scope: ReadonlySet<Placed>): Pick<Description, "text" | "children"> {
  const { widget, children } = node;
  if (widget.type === "tabs") {
    const tab = (part: Placed, at: number): Description => {
      const attributes = { role: "tab", "aria-selected": widget.options[at]?.value === widget.value };
      return { key: part.key, rect: part.rect, attributes, text: wordsIn(part), pressable: true, children: [] };
    };
    return { children: children.map(tab) };
  }
  if (widget.type === "text" || widget.type === "prompt" || isControl(widget))
    return { text: wordsIn(node), children: [] };
  return { children: children.flatMap((child) => describe(child, scope)) };
}

/** Of the nodes that hold nothing to press, which read the same whatever takes the input. */
const inert = new WeakMap<Placed, Description[]>();

const isPressable = ({ widget }: Placed): boolean => isControl(widget) || widget.type === "prompt";

/** @param scope What takes input. Controls outside it, under a dialog, are left out. */
export function describe(node: Placed, scope: ReadonlySet<Placed>): Description[] {
  const known = inert.get(node);
  if (known) return known;
  const descriptions = describeAfresh(node, scope);
  if (!isPressable(node) && node.children.every((child) => inert.has(child))) inert.set(node, descriptions);
  return descriptions;
}

function describeAfresh(node: Placed, scope: ReadonlySet<Placed>): Description[] {
  const { widget, key } = node;
  const pressable = isPressable(node);
  if (pressable && !scope.has(node)) return [];
  const aria = ariaOf(widget);
  const role = widget.role ?? aria["role"];
  const content = contentOf(node, scope);
  if (role === undefined && content.text === undefined && widget.id === undefined) return [...content.children];
  const attributes = {
    ...aria,
    role,
    "aria-label": widget.name ?? aria["aria-label"],
    "aria-busy": widget.busy || undefined,
    "aria-disabled": (isControl(widget) && widget.disabled) || undefined,
    "data-id": widget.id,
    tabindex: canFocus(node) ? -1 : undefined,
  };
  // What is scrolled out of sight can still be read, but must not catch the clicks meant for what is drawn there.
  const hidden = isEmpty(visibleRect(node));
  return [
    { key, rect: hidden ? node.rect : visibleRect(node), attributes, pressable: pressable && !hidden, ...content },
  ];
}
