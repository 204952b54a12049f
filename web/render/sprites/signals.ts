// What the player has to react to: hostile shots, warnings and beacons.
import { HazardForm, WarningForm } from "../../../assembly/abi.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import type { Look } from "../looks.ts";
import { LANE, PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { GOLD, HOSTILE, type Rgb, WHITE } from "../palette.ts";
import { TAU, TWELVE_O_CLOCK } from "../angles.ts";
import { SIGNS } from "../shapes/stock.ts";
import type { Point } from "../view.ts";
import { stamp, stampShape, stampTail } from "./stamp.ts";

const MIN_HAZARD_RADIUS = 6;

export function drawHazard(sprite: Sprite, { sheets, view }: DrawContext): void {
  const radius = Math.max(sprite.radius, MIN_HAZARD_RADIUS * Math.sqrt(view.zoomOut));
  const isMine = sprite.form === HazardForm.Mine;
  // On a patch of night it stands out from any fight, and its tail tells it from a gem without colour.
  stamp(sheets.hazards.rings, sprite, RINGS.shade, HOSTILE, radius * 4.2);
  if (isMine) stamp(sheets.hazards.rings, sprite, RINGS.dashed, HOSTILE, radius * 1.7).opacity(0.5);
  else stampTail(sheets.signals, sprite, STREAKS.wake, HOSTILE, radius, 7).opacity(0.7);
  stampShape(sheets.hazards, sprite, isMine ? SIGNS.hostileMine : SIGNS.bullet, PENS.hostile, HOSTILE, radius).turn(
    sprite.angle,
    isMine ? 1.5 : 0,
  );
}

export function drawWarning(sprite: Sprite, { sheets: { signals } }: DrawContext): void {
  const { radius, progress } = sprite;
  const presence = Math.min(1, 0.35 + progress * 4);
  if (sprite.form === WarningForm.Line) {
    stamp(signals.lanes, sprite, LANE, HOSTILE, radius)
      .turn(sprite.angle)
      .stretch(sprite.length)
      .detail(progress)
      .opacity(presence);
  } else if (sprite.form === WarningForm.Circle) {
    stamp(signals.rings, sprite, RINGS.danger, HOSTILE, radius).opacity(presence);
    stamp(signals.rings, sprite, RINGS.danger, HOSTILE, 1 + radius * progress).opacity(0.8);
  } else {
    stampShape(signals, sprite, SIGNS.arrival, radius > 20 ? PENS.wire : PENS.neon, HOSTILE, radius * (2 - progress))
      .turn(progress * (TAU / 8))
      .opacity(presence);
  }
}

/** An arrow towards a place outside the picture, with a row of signs behind it that say what is there. */
export function drawPointer(
  { x, y }: Point,
  color: Rgb,
  signs: readonly Look[],
  { sheets: { signals }, view }: DrawContext,
): void {
  const tip = view.pointerTo(x, y);
  const angle = Math.atan2(y - view.y, x - view.x);
  const size = 15 * view.zoomOut;
  signals.shape(SIGNS.pointer, PENS.sign, color, tip.x, tip.y, size).turn(angle);
  for (const [place, sign] of signs.entries()) {
    const behindPx = size * (1.9 + place * 1.9);
    const [atX, atY] = [tip.x - Math.cos(angle) * behindPx, tip.y - Math.sin(angle) * behindPx];
    signals.shape(sign.shape, PENS.sign, sign.color, atX, atY, size * (place === 0 ? 0.8 : 0.6)).turn(TWELVE_O_CLOCK);
  }
}

export function drawBeacon(sprite: Sprite, context: DrawContext): void {
  const {
    sheets: { ground, signals },
    view,
  } = context;
  const { x, y, radius, progress } = sprite;
  if (view.sees(x, y, radius)) {
    ground.rings.add(RINGS.zone, GOLD, x, y, radius).opacity(0.6);
    signals.rings.add(RINGS.dashed, GOLD, x, y, radius + 8).turn(0, 0.3);
    signals.rings.add(RINGS.gauge, WHITE, x, y, radius).turn(TWELVE_O_CLOCK).detail(progress);
    signals.shape(SIGNS.beacon, PENS.neon, GOLD, x, y, 16);
  }
  if (!view.sees(x, y, 0)) drawPointer(sprite, GOLD, [{ shape: SIGNS.beacon, color: GOLD }], context);
}
