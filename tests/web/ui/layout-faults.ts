// Finds what a player would see as wrong in a laid-out screen.
import { isControl, scopeOf } from "../../../web/ui/drive/focus.ts";
import { bottom, inset, intersect, isEmpty, type Rect, right } from "../../../web/ui/geometry.ts";
import { Icons } from "../../../web/ui/icons/icons.ts";
import { flatten, type Placed, visibleRect } from "../../../web/ui/layout/layout.ts";
import { ARROW } from "../../../web/ui/layout/text.ts";
import { LOGO } from "../../../web/ui/theme.ts";
import type { Viewport } from "../../../web/ui/viewport.ts";
import { hasGlyph } from "./typeface.ts";

const ICONS = new Icons({});

const TOLERANCE = 0.1;
const TOUCH_TARGET_PX = 44;
const SMALLEST_TV_TEXT_PX = 26;

const words = (node: Placed): string =>
  flatten(node)
    .flatMap(({ widget }) => (widget.type === "text" ? [widget.text] : []))
    .join(" ");
const label = (node: Placed): string => `${node.widget.type} ${node.key} "${words(node).slice(0, 40)}"`;

function inside(inner: Rect, outer: Rect): boolean {
  const room = inset(outer, -TOLERANCE);
  return inner.x >= room.x && inner.y >= room.y && right(inner) <= right(room) && bottom(inner) <= bottom(room);
}

function* textFaults(node: Placed, { tv, pxPerUnit }: Viewport): Generator<string> {
  const { widget, paragraph, rect } = node;
  if (widget.type !== "text" || !paragraph) return;
  if (paragraph.broken) yield "has a word cut in two";
  if (paragraph.height > rect.height + TOLERANCE) yield "is clipped";
  if (tv && paragraph.type.size * pxPerUnit < SMALLEST_TV_TEXT_PX) yield "is too small for a TV";
  const missing = [...widget.text].filter((character) => !`${ARROW}\n`.includes(character) && !hasGlyph(character));
  if (missing.length > 0) yield `needs glyphs that the typeface lacks: ${missing.join("")}`;
  if (/undefined|NaN|\[object|\b(weapon|wm|evolve|crystals|aim):\w/.test(widget.text)) yield "shows a raw value";
}

function* ownFaults(node: Placed, viewport: Viewport): Generator<string> {
  const { widget, rect, children, scrolled } = node;
  yield* textFaults(node, viewport);
  if (widget.type === "icon" && ICONS.get(widget.icon).id !== widget.icon && widget.icon !== LOGO.icon)
    yield `has no drawing for "${widget.icon}"`;
  if (isControl(widget) && Math.min(rect.width, rect.height) * viewport.pxPerUnit < TOUCH_TARGET_PX - TOLERANCE) {
    yield "is too small to touch";
  }
  const room = scrolled ? { ...rect, y: rect.y - scrolled.by, height: rect.height + scrolled.most } : rect;
  for (const child of children) if (!inside(child.rect, room)) yield `does not hold ${label(child)}`;
}

function* overlaps(scope: Placed): Generator<string> {
  const shown = flatten(scope)
    .filter(({ widget }) => widget.type === "text" || widget.type === "icon")
    .map((node) => ({ node, rect: inset(visibleRect(node), TOLERANCE) }))
    .filter(({ rect }) => !isEmpty(rect));
  for (const [at, a] of shown.entries()) {
    for (const b of shown.slice(0, at)) {
      if (!isEmpty(intersect(a.rect, b.rect))) yield `${label(a.node)} overlaps ${label(b.node)}`;
    }
  }
}

/** Every widget lies inside its parent and the root inside the safe area, so all of them are in the safe area. */
export function layoutFaults(root: Placed, viewport: Viewport): string[] {
  const nodes = flatten(root);
  const ids = nodes.flatMap(({ widget }) => widget.id ?? []);
  return [
    ...(inside(root.rect, viewport.safe) ? [] : ["the root is outside the safe area"]),
    ...ids.filter((id, at) => ids.indexOf(id) !== at).map((id) => `the id ${id} is used twice`),
    ...nodes.flatMap((node) => [...ownFaults(node, viewport)].map((fault) => `${label(node)} ${fault}`)),
    ...overlaps(scopeOf(root)),
  ];
}
