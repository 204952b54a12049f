// Panels and the bodies of controls.
import { bottom, inset, middle, type Rect, right } from "../geometry.ts";
import { COLORS, GLASS_OPACITY, inkOf, MAX_TINT, mix, TONES, withAlpha } from "../theme.ts";
import type { Box, Button } from "../widgets.ts";
import { type Brush, polygon, shard, slanted } from "./brush.ts";

const CUT = { panel: 14, control: 9, small: 6 };

interface Pane {
  readonly cut: number;
  readonly tint: string;
  /** How much of the tint is in the glass, from 0 to 1. */
  readonly glow: number;
  readonly opacity: number;
  readonly edge: string;
}

function pane(brush: Brush, rect: Rect, { cut, tint, glow, opacity, edge }: Pane): void {
  const path = shard(rect, cut);
  // A warm tint would cancel the blue of the glass and leave grey, so every tint leans towards violet first.
  const hue = mix(tint, COLORS.violet, 0.5);
  const top = withAlpha(mix(COLORS.glassTop, hue, MAX_TINT * glow), opacity);
  const foot = withAlpha(mix(COLORS.glassBottom, hue, MAX_TINT * glow), opacity);
  brush.fill(path, brush.downward(rect, top, foot));
  brush.stroke(path, brush.downward(rect, withAlpha(edge, 0.75), withAlpha(edge, 0.3)), 1);
}

/** Bright marks on the two cut corners. */
function corners(brush: Brush, rect: Rect, cut: number, color: string): void {
  const [x, y, toX, toY] = [rect.x, rect.y, right(rect), bottom(rect)];
  const arm = Math.min(18, rect.height / 4);
  const marks = `M${x} ${y + cut + arm}v${-arm}L${x + cut} ${y}h${arm}M${toX} ${toY - cut - arm}v${arm}L${toX - cut} ${toY}h${-arm}`;
  brush.stroke(new Path2D(marks), color, 2);
}

/** The focus is a thick, bright, glowing edge: it shows in greyscale too. */
export function focusRing(brush: Brush, rect: Rect, color: string = TONES.accent, cut = CUT.control): void {
  const path = shard(rect, cut);
  brush.halo(path, color, 9);
  brush.stroke(path, mix(color, COLORS.white, 0.55), 2.2);
}

export function paintSurface(brush: Brush, rect: Rect, box: Box): void {
  const ink = inkOf(box, "accent");
  const path = shard(rect, CUT.small);
  switch (box.surface) {
    case "glass":
    case "solid": {
      const solid = box.surface === "solid";
      const cut = rect.height < 70 ? CUT.control : CUT.panel;
      if (solid) brush.halo(shard(rect, cut), COLORS.space, 20);
      pane(brush, rect, {
        cut,
        tint: ink,
        glow: solid ? 0.3 : 0,
        opacity: solid ? 1 : GLASS_OPACITY,
        edge: COLORS.edge,
      });
      return corners(brush, rect, cut, withAlpha(ink, solid ? 1 : 0.7));
    }
    case "inset":
      brush.fill(path, withAlpha(COLORS.space, 0.55));
      return brush.stroke(path, withAlpha(COLORS.edge, 0.22), 1);
    case "ruled":
      return brush.stroke(
        new Path2D(`M${rect.x + 4} ${bottom(rect)}H${right(rect) - 4}`),
        withAlpha(COLORS.edge, 0.25),
        0.75,
      );
    case "highlight":
      brush.fill(path, brush.across(rect, withAlpha(ink, MAX_TINT), withAlpha(ink, 0.03)));
      return brush.stroke(path, brush.across(rect, ink, withAlpha(ink, 0.15)), 1);
    default:
      brush.fill(slanted(inset(rect, 0, -1)), mix(COLORS.glassBottom, ink, MAX_TINT));
      brush.stroke(slanted(inset(rect, 0, -1)), withAlpha(ink, 0.85), 1);
  }
}

/** Hazard stripes: a control that answers a press or waits for another must not look as if it had the focus. */
export function paintAlert(brush: Brush, rect: Rect, tint: string): void {
  const path = shard(rect, CUT.control);
  const stripes = new Path2D();
  for (let x = rect.x - rect.height; x < right(rect); x += 18) {
    stripes.moveTo(x, bottom(rect));
    stripes.lineTo(x + rect.height, rect.y);
  }
  brush.fill(path, COLORS.glassBottom);
  brush.within(path, () => brush.stroke(stripes, withAlpha(tint, MAX_TINT), 6));
  brush.stroke(path, tint, 1.2);
}

/** The body of a toggle, slider, choice or list item. */
export function paintLine(brush: Brush, rect: Rect, focused: boolean, tint: string = TONES.accent): void {
  const edge = mix(COLORS.edge, COLORS.glassTop, 0.45);
  pane(brush, rect, { cut: CUT.control, tint, glow: focused ? 1 : 0, opacity: focused ? 0.96 : 0.72, edge });
  if (focused) focusRing(brush, rect, tint);
}

/** A diagonal streak of light, as on a pane of glass. */
function sheen(brush: Brush, rect: Rect, cut: number): void {
  const reach = Math.min(rect.width, rect.height) * 0.9;
  const streak = polygon([rect.x, rect.y], [rect.x + reach * 1.1, rect.y], [rect.x, rect.y + reach]);
  const light = brush.gradient(rect, { x: rect.x + reach / 2, y: rect.y + reach / 2 }, "#ffffff00", "#ffffff0d");
  brush.within(shard(rect, cut), () => brush.fill(streak, light));
}

function paintCard(brush: Brush, rect: Rect, tint: string, lit: boolean): void {
  const cut = rect.height < 110 ? CUT.control + 2 : CUT.panel + 6;
  const edge = mix(COLORS.edge, tint, 0.5);
  pane(brush, rect, { cut, tint, glow: lit ? 1 : 0.25, opacity: lit ? 0.97 : GLASS_OPACITY, edge });
  sheen(brush, rect, cut);
  if (lit) {
    brush.within(shard(rect, cut), () => brush.halo(shard(rect, cut), tint, Math.min(16, rect.height / 8)));
    focusRing(brush, rect, tint, cut);
  }
  corners(brush, rect, cut, lit ? COLORS.white : withAlpha(tint, 0.8));
}

export function paintButton(brush: Brush, rect: Rect, button: Button, focused: boolean): void {
  const tint = inkOf(button, "accent");
  if (button.variant === "card") paintCard(brush, rect, tint, focused || button.lit === true);
  else if (button.variant === "item") paintLine(brush, rect, focused, tint);
  else if (button.variant !== "quiet" || focused) {
    const primary = button.variant === "primary" && !button.disabled;
    const edge = primary || button.tone ? tint : COLORS.edge;
    pane(brush, rect, { cut: CUT.control, tint, glow: focused || primary ? 1 : 0, opacity: GLASS_OPACITY, edge });
    if (primary) {
      brush.fill(
        shard(inset(rect, 1), CUT.control),
        brush.across(rect, COLORS.glassTop, COLORS.primary, COLORS.glassTop),
      );
      corners(brush, rect, CUT.control, tint);
    }
    if (button.lit) paintAlert(brush, rect, tint);
    if (focused) focusRing(brush, rect, tint);
  }
  if (button.selected) {
    const height = Math.min(rect.height - 18, 44);
    const mark = { x: rect.x + 3.5, y: middle(rect).y - height / 2 + 2, width: 3, height };
    brush.glowing(tint, 6, () => brush.fill(shard(mark, 1), tint));
  }
}
