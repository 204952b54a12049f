// Panels, and the bodies of what can be pressed.
import { bottom, inset, middle, type Rect } from "../geometry.ts";
import { COLORS, GLASS_OPACITY, inkOf, MAX_TINT, mix, TONES, withAlpha } from "../theme.ts";
import type { Box, Button } from "../widgets.ts";
import { across, downward, frame, type FrameLook, type LeafSpec, type Paint, rectangle } from "./spec.ts";

export const CUT = { panel: 14, control: 9, small: 6 };

interface Pane {
  readonly cut: number;
  readonly tint: string;
  /** How much of the tint is in the glass, from 0 to 1. */
  readonly glow: number;
  readonly opacity: number;
  readonly edge: string;
}

function pane({ cut, tint, glow, opacity, edge }: Pane): FrameLook {
  // A warm tint would cancel the blue of the glass and leave grey, so every tint leans towards violet first.
  const hue = mix(tint, COLORS.violet, 0.5);
  const tinted = (glass: string): string => withAlpha(mix(glass, hue, MAX_TINT * glow), opacity);
  return {
    outline: "shard",
    cut,
    fill: downward(tinted(COLORS.glassTop), tinted(COLORS.glassBottom)),
    edge: { paint: downward(withAlpha(edge, 0.75), withAlpha(edge, 0.3)), width: 1 },
  };
}

export function shard(rect: Rect, cut: number, look: Omit<FrameLook, "outline" | "cut">): LeafSpec {
  return frame(rect, { outline: "shard", cut, ...look });
}

/** A line along the foot of a rectangle. */
export function rule(over: Rect, thickness: number, fill: Paint): LeafSpec {
  return rectangle({ ...over, y: bottom(over) - thickness / 2, height: thickness }, { fill });
}

/** The focus is a thick, bright, glowing edge: it shows in greyscale too. */
export function focusRing(rect: Rect, color: string = TONES.accent, cut = CUT.control, corners?: string): LeafSpec {
  const edge = { paint: mix(color, COLORS.white, 0.55), width: 2.2 };
  return shard(rect, cut, { halo: { color, reach: 9 }, edge, corners });
}

export function surfaceSkin(rect: Rect, box: Box, surface: NonNullable<Box["surface"]>): LeafSpec {
  const ink = inkOf(box, "accent");
  const cut = rect.height < 70 ? CUT.control : CUT.panel;
  const glass = { cut, tint: ink, edge: COLORS.edge };
  switch (surface) {
    case "glass":
      return frame(rect, { ...pane({ ...glass, glow: 0, opacity: GLASS_OPACITY }), corners: withAlpha(ink, 0.7) });
    case "solid": {
      const halo = { color: COLORS.space, reach: 20 };
      return frame(rect, { ...pane({ ...glass, glow: 0.3, opacity: 1 }), halo, corners: ink });
    }
    case "inset": {
      const edge = { paint: withAlpha(COLORS.edge, 0.22), width: 1 };
      return shard(rect, CUT.small, { fill: withAlpha(COLORS.space, 0.55), edge });
    }
    case "ruled":
      return rule(inset(rect, 0, 4), 0.75, withAlpha(COLORS.edge, 0.25));
    case "highlight": {
      const edge = { paint: across(ink, withAlpha(ink, 0.15)), width: 1 };
      return shard(rect, CUT.small, { fill: across(withAlpha(ink, MAX_TINT), withAlpha(ink, 0.03)), edge });
    }
    case "pill": {
      const edge = { paint: withAlpha(ink, 0.85), width: 1 };
      return frame(inset(rect, 0, -1), { outline: "slanted", fill: mix(COLORS.glassBottom, ink, MAX_TINT), edge });
    }
  }
}

/** Hazard stripes: a control that answers a press or waits for another must not look as if it had the focus. */
export function alert(rect: Rect, tint: string): LeafSpec {
  const edge = { paint: tint, width: 1.2 };
  return shard(rect, CUT.control, { fill: COLORS.glassBottom, stripes: withAlpha(tint, MAX_TINT), edge });
}

/** The body of a toggle, slider, choice or list item. */
export function lineSkin(rect: Rect, focused: boolean, tint: string = TONES.accent): LeafSpec[] {
  const glass = { cut: CUT.control, tint, edge: mix(COLORS.edge, COLORS.glassTop, 0.45) };
  if (!focused) return [frame(rect, pane({ ...glass, glow: 0, opacity: 0.72 }))];
  return [frame(rect, pane({ ...glass, glow: 1, opacity: 0.96 })), focusRing(rect, tint)];
}

function cardSkin(rect: Rect, tint: string, lit: boolean): LeafSpec[] {
  const cut = rect.height < 110 ? CUT.control + 2 : CUT.panel + 6;
  const glass = { cut, tint, edge: mix(COLORS.edge, tint, 0.5) };
  const body = { ...pane({ ...glass, glow: lit ? 1 : 0.25, opacity: lit ? 0.97 : GLASS_OPACITY }), sheen: true };
  if (!lit) return [frame(rect, { ...body, corners: withAlpha(tint, 0.8) })];
  const innerHalo = { color: tint, reach: Math.min(16, rect.height / 8) };
  return [frame(rect, { ...body, innerHalo }), focusRing(rect, tint, cut, COLORS.white)];
}

function plainButtonSkin(rect: Rect, button: Button, tint: string, focused: boolean): LeafSpec[] {
  const primary = button.variant === "primary" && !button.disabled;
  const edge = primary || button.tone ? tint : COLORS.edge;
  const glow = focused || primary ? 1 : 0;
  const specs = [frame(rect, pane({ cut: CUT.control, tint, glow, opacity: GLASS_OPACITY, edge }))];
  if (primary) {
    const fill = across(COLORS.glassTop, COLORS.primary, COLORS.glassTop);
    specs.push(shard(inset(rect, 1), CUT.control, { fill }), shard(rect, CUT.control, { corners: tint }));
  }
  if (button.lit) specs.push(alert(rect, tint));
  if (focused) specs.push(focusRing(rect, tint));
  return specs;
}

function buttonBody(rect: Rect, button: Button, tint: string, focused: boolean): LeafSpec[] {
  if (button.variant === "card") return cardSkin(rect, tint, focused || button.lit === true);
  if (button.variant === "item") return lineSkin(rect, focused, tint);
  return button.variant === "quiet" && !focused ? [] : plainButtonSkin(rect, button, tint, focused);
}

export function buttonSkin(rect: Rect, button: Button, focused: boolean): LeafSpec[] {
  const tint = inkOf(button, "accent");
  const body = buttonBody(rect, button, tint, focused);
  if (!button.selected) return body;
  const height = Math.min(rect.height - 18, 44);
  const mark = { x: rect.x + 3.5, y: middle(rect).y - height / 2 + 2, width: 3, height };
  return [...body, rectangle(mark, { fill: tint, radius: 1, glow: { color: tint, reach: 6 } })];
}
