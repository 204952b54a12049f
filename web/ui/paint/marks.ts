// Paints one widget. Its children and parts are marks of their own, painted after it.
import { bottom, clamp, inset, isCut, middle, type Rect, right } from "../geometry.ts";
import type { Mark } from "../gui/sheets.ts";
import { type Placed, workingPart } from "../layout/layout.ts";
import { COLORS, inkOf, mix, TONES, withAlpha } from "../theme.ts";
import type { Bar, Icon, Prompt, Tabs } from "../widgets.ts";
import { type Brush, regular, rounded, shard, slanted } from "./brush.ts";
import { focusRing, paintAlert, paintButton, paintLine, paintSurface } from "./glass.ts";
import { paintText } from "./lettering.ts";
import { LOGO, paintLogo } from "./logo.ts";

function paintIcon(brush: Brush, rect: Rect, { icon, plate }: Icon, ink: string): void {
  if (icon === LOGO.icon) return paintLogo(brush, rect);
  const size = Math.min(rect.width, rect.height);
  const centre = middle(rect);
  if (!plate) return brush.icon(icon, centre, size, ink);
  const hexagon = regular(centre, size / 2, 6);
  brush.halo(hexagon, ink, size / 9);
  brush.fill(hexagon, brush.downward(rect, mix(COLORS.glassBottom, ink, 0.24), COLORS.space));
  brush.stroke(hexagon, brush.downward(rect, ink, withAlpha(ink, 0.45)), 1.4);
  if (size >= 60) brush.stroke(regular(centre, size / 2 - 5, 6), withAlpha(ink, 0.2), 1);
  brush.glowing(ink, size / 8, () => brush.icon(icon, centre, size * 0.56, mix(ink, COLORS.white, 0.45)));
}

function paintBar(brush: Brush, rect: Rect, { value, segments = 1, knob }: Bar, ink: string): void {
  const gap = 3 - rect.height * 0.45;
  const width = (rect.width - gap * (segments - 1)) / segments;
  for (let at = 0; at < segments; at++) {
    const pip = { ...rect, x: rect.x + at * (width + gap), width };
    const filled = clamp(value * segments - at, 0, 1);
    brush.fill(slanted(pip), withAlpha(COLORS.track, 0.9));
    brush.stroke(slanted(pip), withAlpha(COLORS.edge, 0.4), 0.75);
    if (filled < 1e-3) continue;
    const lit = { ...pip, width: width * filled };
    const paint = brush.across(lit, mix(ink, COLORS.glassTop, segments > 1 ? 0 : 0.3), mix(ink, COLORS.white, 0.25));
    brush.glowing(withAlpha(ink, 0.7), 5, () => brush.fill(slanted(lit), paint));
  }
  if (!knob) return;
  const diamond = regular({ x: rect.x + rect.width * clamp(value, 0, 1), y: middle(rect).y }, 9, 4);
  brush.glowing(ink, 8, () => brush.fill(diamond, COLORS.white));
}

/** On is a filled track with its knob to the right and ticked, so that it does not depend on colour. */
function paintSwitch(brush: Brush, rect: Rect, on: boolean): void {
  const ink = on ? TONES.accent : COLORS.edge;
  const side = rect.height - 6;
  const knob = { x: on ? right(rect) - side - 3 : rect.x + 3, y: rect.y + 3, width: side, height: side };
  brush.fill(shard(rect, 6), withAlpha(on ? ink : COLORS.space, 0.4));
  brush.stroke(shard(rect, 6), ink, 1.2);
  brush.fill(shard(knob, 4), on ? COLORS.white : ink);
  if (on) brush.icon("check", middle(knob), side - 3, COLORS.glassBottom);
}

function paintTabs(brush: Brush, { rect, children }: Placed, { options, value }: Tabs, focused: boolean): void {
  const rule = new Path2D(`M${rect.x} ${bottom(rect)}H${right(rect)}`);
  brush.stroke(rule, brush.across(rect, withAlpha(COLORS.edge, 0), COLORS.edge, withAlpha(COLORS.edge, 0)), 1);
  const current = children[options.findIndex((option) => option.value === value)]?.rect;
  if (!current) return;
  brush.fill(shard(current, 9), brush.downward(current, withAlpha(TONES.accent, 0.04), withAlpha(TONES.accent, 0.24)));
  const underline = new Path2D(`M${current.x + 1} ${bottom(current)}H${right(current) - 9}`);
  brush.glowing(TONES.accent, 8, () => brush.stroke(underline, TONES.accent, 2.5));
  if (focused) focusRing(brush, current);
}

function paintPrompt(brush: Brush, node: Placed, prompt: Prompt): void {
  const cap = workingPart(node);
  const { shape, tint } = prompt.glyph;
  const radius = shape === "key" ? 4 : cap.height / (shape === "round" ? 2 : 3);
  if (prompt.lit) paintAlert(brush, node.rect, inkOf(prompt, "accent"));
  if (shape === "key") brush.fill(rounded({ ...cap, y: cap.y + 2 }, radius), withAlpha(COLORS.edge, 0.8));
  brush.fill(rounded(cap, radius), COLORS.glassTop);
  brush.stroke(rounded(cap, radius), tint ? TONES[tint] : TONES.muted, 1.3);
}

function paintScrollBar(brush: Brush, { rect, scrolled }: Placed, focused: boolean): void {
  if (!scrolled) return;
  const track = { ...rect, x: right(rect) - 4, width: 4 };
  const height = Math.max(18, (rect.height * rect.height) / (rect.height + scrolled.most));
  const thumb = { ...track, y: rect.y + ((rect.height - height) * scrolled.by) / scrolled.most, height };
  brush.fill(rounded(track, 2), COLORS.track);
  brush.fill(rounded(thumb, 2), TONES.accent);
  if (focused) focusRing(brush, inset(rect, -4));
}

function paintWidget(brush: Brush, { node, focused, dim }: Mark): void {
  const { widget, rect, paragraph } = node;
  const ink = dim ? TONES.muted : inkOf(widget, widget.type === "bar" ? "accent" : "normal");
  switch (widget.type) {
    case "text":
      return paragraph && paintText(brush, node, widget, paragraph, ink);
    case "icon":
      // At a list's edge a cut line of text is left out. Its icon, which is taller, goes at about the same moment.
      return isCut(inset(rect, rect.height / 4), node.clip) ? undefined : paintIcon(brush, rect, widget, ink);
    case "bar":
      return paintBar(brush, rect, widget, widget.tone === "danger" && !dim ? COLORS.alarm : ink);
    case "button":
      return paintButton(brush, rect, widget, focused);
    case "tabs":
      return paintTabs(brush, node, widget, focused);
    case "toggle":
      paintLine(brush, rect, focused);
      return paintSwitch(brush, workingPart(node), widget.on);
    case "choice":
    case "slider":
      return paintLine(brush, rect, focused);
    case "prompt":
      return paintPrompt(brush, node, widget);
    case "scroll":
      return paintScrollBar(brush, node, focused);
    default:
      return paintSurface(brush, rect, widget);
  }
}

export function paintMark(brush: Brush, mark: Mark): void {
  const { clip } = mark.node;
  if (clip) brush.within(shard(clip, 0), () => paintWidget(brush, mark));
  else paintWidget(brush, mark);
}
