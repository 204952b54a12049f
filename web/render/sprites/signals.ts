// What the player has to react to: hostile shots, warnings and beacons.
import { HazardForm, WarningForm } from "../../../assembly/abi.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import { LANE, PENS, RINGS } from "../marks/brushes.ts";
import { GOLD, HOSTILE, WHITE } from "../palette.ts";
import { TAU, TWELVE_O_CLOCK } from "../angles.ts";
import { SIGNS } from "../shapes/stock.ts";
import { stamp, stampShape } from "./stamp.ts";

const MIN_HAZARD_RADIUS = 6;

export function drawHazard(sprite: Sprite, { sheets, view }: DrawContext): void {
  const radius = Math.max(sprite.radius, MIN_HAZARD_RADIUS * Math.sqrt(view.zoomOut));
  const isMine = sprite.form === HazardForm.Mine;
  stampShape(sheets.hazards, sprite, isMine ? SIGNS.hostileMine : SIGNS.bullet, PENS.hostile, HOSTILE, radius)
    .turn(sprite.angle, isMine ? 1.5 : 0)
    .opacity(Math.min(1, 0.4 + (1 - sprite.progress) * 12));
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

export function drawBeacon(sprite: Sprite, { sheets: { ground, signals }, view }: DrawContext): void {
  const { x, y, radius, progress } = sprite;
  if (view.sees(x, y, radius)) {
    ground.rings.add(RINGS.zone, GOLD, x, y, radius).opacity(0.6);
    signals.rings.add(RINGS.dashed, GOLD, x, y, radius + 8).turn(0, 0.3);
    signals.rings.add(RINGS.gauge, WHITE, x, y, radius).turn(TWELVE_O_CLOCK).detail(progress);
    signals.shape(SIGNS.beacon, PENS.neon, GOLD, x, y, 16);
  }
  if (view.sees(x, y, 0)) return;
  const pointer = view.pointerTo(x, y);
  const angle = Math.atan2(y - view.y, x - view.x);
  const size = 15 * view.zoomOut;
  signals.shape(SIGNS.pointer, PENS.sign, GOLD, pointer.x, pointer.y, size).turn(angle);
  const [behindX, behindY] = [pointer.x - Math.cos(angle) * size * 1.7, pointer.y - Math.sin(angle) * size * 1.7];
  signals.shape(SIGNS.beacon, PENS.sign, GOLD, behindX, behindY, size * 0.7);
}
