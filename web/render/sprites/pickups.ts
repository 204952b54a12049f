import { SpriteFlag } from "../../../assembly/abi.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import { PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { stamp, stampShape, stampTail } from "./stamp.ts";

export function drawPickup(sprite: Sprite, { sheets, looks, timeS, settings }: DrawContext): void {
  const look = looks.pickups[sprite.kind];
  const size = look?.sizes[sprite.form] ?? look?.sizes[0];
  if (!look || !size) return;
  const { shape, radiusPx: radius } = size;
  if (sprite.flags & SpriteFlag.Attracted)
    stampTail(sheets.shots, sprite, STREAKS.tail, look.color, radius, 3.5).opacity(0.7);
  if (!look.isRare) {
    stampShape(sheets.ground, sprite, shape, PENS.gem, look.color, radius);
    return;
  }
  // The rare ones are worth a detour, so they show above the horde.
  const pulse = settings.reducedMotion ? 0 : Math.sin(timeS * 4) * 2;
  stamp(sheets.signals.rings, sprite, RINGS.shade, look.color, radius * 2.8);
  stamp(sheets.signals.rings, sprite, RINGS.bubble, look.color, radius * 1.75 + pulse).opacity(0.8);
  stampShape(sheets.signals, sprite, shape, PENS.bright, look.color, radius);
}
