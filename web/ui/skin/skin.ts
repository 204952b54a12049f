// The controls that draw one widget. Its children and parts have skins of their own, which lie over it.
import { bottom, clamp, inset, isCut, type Rect, right } from "../geometry.ts";
import { type Placed, workingPart } from "../layout/layout.ts";
import { COLORS, inkOf, TONES, withAlpha } from "../theme.ts";
import type { Bar, Prompt, Tabs } from "../widgets.ts";
import { alert, buttonSkin, CUT, focusRing, lineSkin, rule, shard, surfaceSkin } from "./glass.ts";
import { textSkin } from "./lettering.ts";
import { across, chart, downward, gauge, iconImage, type LeafSpec, rectangle } from "./spec.ts";

export interface WidgetState {
  readonly focused: boolean;
  /** It is, or is inside, a disabled control. */
  readonly dim: boolean;
}

function barSkin(rect: Rect, bar: Bar, dim: boolean): LeafSpec {
  const { value, segments = 1, knob = false, tone } = bar;
  const lit = tone === "danger" ? COLORS.alarm : inkOf(bar, "accent");
  return gauge(rect, { value: clamp(value, 0, 1), segments, knob, ink: dim ? TONES.muted : lit });
}

/** On is a filled track with its knob to the right and ticked, so that it does not depend on colour. */
function switchSkin(rect: Rect, on: boolean): LeafSpec[] {
  const ink = on ? TONES.accent : COLORS.edge;
  const side = rect.height - 6;
  const knob = { x: on ? right(rect) - side - 3 : rect.x + 3, y: rect.y + 3, width: side, height: side };
  return [
    shard(rect, CUT.small, { fill: withAlpha(on ? ink : COLORS.space, 0.4), edge: { paint: ink, width: 1.2 } }),
    shard(knob, 4, { fill: on ? COLORS.white : ink }),
    ...(on ? [iconImage(inset(knob, 1.5), { icon: "check", ink: COLORS.glassBottom, plate: false })] : []),
  ];
}

function tabsSkin({ rect, children }: Placed, { options, value }: Tabs, focused: boolean): LeafSpec[] {
  const base = rule(rect, 1, across(withAlpha(COLORS.edge, 0), COLORS.edge, withAlpha(COLORS.edge, 0)));
  const current = children[options.findIndex((option) => option.value === value)]?.rect;
  if (!current) return [base];
  const underline = { x: current.x, y: bottom(current) - 1.25, width: current.width - CUT.control + 1, height: 2.5 };
  return [
    base,
    shard(current, CUT.control, { fill: downward(withAlpha(TONES.accent, 0.04), withAlpha(TONES.accent, 0.24)) }),
    rectangle(underline, { fill: TONES.accent, radius: 1.25, glow: { color: TONES.accent, reach: 8 } }),
    ...(focused ? [focusRing(current)] : []),
  ];
}

function promptSkin(node: Placed, prompt: Prompt): LeafSpec[] {
  const cap = workingPart(node);
  const { shape, tint } = prompt.glyph;
  const radius = shape === "key" ? 4 : cap.height / (shape === "round" ? 2 : 3);
  return [
    ...(prompt.lit ? [alert(node.rect, inkOf(prompt, "accent"))] : []),
    ...(shape === "key" ? [rectangle({ ...cap, y: cap.y + 2 }, { fill: withAlpha(COLORS.edge, 0.8), radius })] : []),
    rectangle(cap, { fill: COLORS.glassTop, radius, edge: { paint: TONES[tint ?? "muted"], width: 1.3 } }),
  ];
}

function scrollBarSkin({ rect, scrolled }: Placed, focused: boolean): LeafSpec[] {
  if (!scrolled) return [];
  const track = { ...rect, x: right(rect) - 4, width: 4 };
  const height = Math.max(18, (rect.height * rect.height) / (rect.height + scrolled.most));
  const thumb = { ...track, y: rect.y + ((rect.height - height) * scrolled.by) / scrolled.most, height };
  return [
    rectangle(track, { fill: COLORS.track, radius: 2 }),
    rectangle(thumb, { fill: TONES.accent, radius: 2 }),
    ...(focused ? [focusRing(inset(rect, -4))] : []),
  ];
}

/** Lowest first. */
export function skinOf(node: Placed, { focused, dim }: WidgetState): LeafSpec[] {
  const { widget, rect, paragraph } = node;
  const ink = (): string => (dim ? TONES.muted : inkOf(widget));
  switch (widget.type) {
    case "text":
      return paragraph ? textSkin(node, widget, paragraph, ink()) : [];
    case "icon":
      // At a list's edge a cut line of text is left out. Its icon, which is taller, goes at about the same moment.
      if (isCut(inset(rect, rect.height / 4), node.clip)) return [];
      return [iconImage(rect, { icon: widget.icon, ink: ink(), plate: widget.plate === true })];
    case "bar":
      return [barSkin(rect, widget, dim)];
    case "plot":
      return [chart(rect, widget.series)];
    case "button":
      return buttonSkin(rect, widget, focused);
    case "tabs":
      return tabsSkin(node, widget, focused);
    case "toggle":
      return [...lineSkin(rect, focused), ...switchSkin(workingPart(node), widget.on)];
    case "choice":
    case "slider":
      return lineSkin(rect, focused);
    case "prompt":
      return promptSkin(node, widget);
    case "scroll":
      return scrollBarSkin(node, focused);
    case "row":
    case "column":
    case "stack":
    case "grid":
      return widget.surface ? [surfaceSkin(rect, widget, widget.surface)] : [];
  }
}
