// Which widgets can take the focus, and where a step moves it.
import type { Direction } from "../../input/intents.ts";
import { bottom, isEmpty, middle, type Rect, right } from "../geometry.ts";
import { flatten, type Placed, visibleRect } from "../layout/layout.ts";
import type { Button, Choice, Slider, Tabs, Toggle, Widget } from "../widgets.ts";

export type ControlWidget = Button | Tabs | Choice | Toggle | Slider;

export function isControl(widget: Widget): widget is ControlWidget {
  return ["button", "tabs", "choice", "toggle", "slider"].includes(widget.type);
}

export function canFocus({ widget, scrolled }: Placed): boolean {
  if (widget.type === "scroll") return widget.reach === "focus" && scrolled !== undefined;
  return isControl(widget) && widget.focusable !== false;
}

/** The part of the tree that takes input: the last modal box, or else all of it. */
export function scopeOf(root: Placed): Placed {
  const modals = flatten(root).filter(({ widget }) => "modal" in widget && widget.modal);
  return modals.pop() ?? root;
}

/** Where the focus goes when it has no place: the widget that asks for it, else the first that is not a way out. */
export function firstFocus(candidates: readonly Placed[], lastResort: string): Placed | undefined {
  return (
    candidates.find(({ widget }) => isControl(widget) && widget.autofocus) ??
    candidates.find(({ key }) => key !== lastResort) ??
    candidates[0]
  );
}

interface Bearing {
  readonly node: Placed;
  /** From edge to edge in the direction of the step. Negative for what lies behind. */
  readonly ahead: number;
  /** The gap to the side. Zero for what is in line. */
  readonly aside: number;
  readonly offCentre: number;
}

const transposed = ({ x, y, width, height }: Rect): Rect => ({ x: y, y: x, width: height, height: width });

function bearing(from: Rect, node: Placed, to: Rect, direction: Direction): Bearing {
  const vertical = direction === "up" || direction === "down";
  const [a, b] = vertical ? [from, to] : [transposed(from), transposed(to)];
  return {
    node,
    ahead: direction === "down" || direction === "right" ? b.y - bottom(a) : a.y - bottom(b),
    aside: Math.max(0, b.x - right(a) + 1, a.x - right(b) + 1),
    offCentre: Math.abs(middle(a).x - middle(b).x),
  };
}

function nearest(bearings: readonly Bearing[]): Placed | undefined {
  const cost = ({ ahead, aside, offCentre }: Bearing): number => ahead + 3 * aside + offCentre / 100;
  return [...bearings].sort((a, b) => cost(a) - cost(b))[0]?.node;
}

/**
 * The nearest widget in a direction. A list is walked to its end before the focus leaves it, and is entered only where
 * it shows. With `wraps`, a step past the last widget comes round to the first in the same line.
 */
export function neighbour(
  from: Placed,
  all: readonly Placed[],
  direction: Direction,
  wraps: boolean,
): Placed | undefined {
  const others = all.filter((node) => node !== from);
  const sideways = direction === "left" || direction === "right";
  const bearings = (nodes: Placed[], rectOf: (node: Placed) => Rect): Bearing[] =>
    nodes.map((node) => bearing(rectOf(from), node, rectOf(node), direction));
  const onward = (found: Bearing[]): Bearing[] => found.filter(({ ahead }) => ahead > -1);

  const fellows = others.filter((node) => from.within !== undefined && node.within === from.within);
  const showing = others.filter((node) => !fellows.includes(node) && !isEmpty(visibleRect(node)));
  const inList = bearings(fellows, (node) => node.rect);
  const outside = bearings(showing, visibleRect);
  const inLine = (found: Bearing[]): Bearing[] => found.filter(({ aside }) => aside === 0);
  return (
    nearest(onward(sideways ? inLine(inList) : inList)) ??
    nearest(onward(outside)) ??
    (wraps ? nearest(inLine([...inList, ...outside])) : undefined)
  );
}
