import { SpriteFlag } from "../../../assembly/abi.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import { PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { PICKUP_SHAPES } from "../shapes/signs.ts";
import { stamp, stampShape, stampTail } from "./stamp.ts";

const GEM_RADII = [5, 7.5, 10.5];
const COIN_RADIUS = 6.5;
const PRIZE_RADIUS = 11;

export function drawPickup(sprite: Sprite, { sheets, looks, timeS, settings }: DrawContext): void {
  const look = looks.pickups[sprite.kind];
  const shape = look?.shape[sprite.form] ?? look?.shape[0];
  if (!look || !shape) return;
  const isGem = look.shape === PICKUP_SHAPES.gem;
  const isPrize = !isGem && look.shape !== PICKUP_SHAPES.gold;
  const radius = isPrize ? PRIZE_RADIUS : isGem ? (GEM_RADII[sprite.form] ?? PRIZE_RADIUS) : COIN_RADIUS;
  if (sprite.flags & SpriteFlag.Attracted)
    stampTail(sheets.shots, sprite, STREAKS.tail, look.color, radius, 3.5).opacity(0.7);
  if (!isPrize) {
    stampShape(sheets.ground, sprite, shape, PENS.gem, look.color, radius);
    return;
  }
  // The rare ones are worth a detour, so they show above the horde.
  const pulse = settings.reducedMotion ? 0 : Math.sin(timeS * 4) * 2;
  stamp(sheets.signals.rings, sprite, RINGS.shade, look.color, radius * 2.8);
  stamp(sheets.signals.rings, sprite, RINGS.bubble, look.color, radius * 1.75 + pulse).opacity(0.8);
  stampShape(sheets.signals, sprite, shape, PENS.bright, look.color, radius);
}
