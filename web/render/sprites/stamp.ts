// Steady marks that ride on a sprite, and so are interpolated with it.
import type { Sprite } from "../../../host/run/frame.ts";
import type { Batch, Brush } from "../marks/batch.ts";
import type { Sheet } from "../marks/sheet.ts";
import type { Rgb } from "../palette.ts";
import type { Shape } from "../shapes/stock.ts";

export function stamp(batch: Batch, sprite: Sprite, brush: Brush, color: Rgb, radius: number): Batch {
  return batch.add(brush, color, sprite.x, sprite.y, radius).move(sprite.x - sprite.prevX, sprite.y - sprite.prevY);
}

export function stampShape(sheet: Sheet, sprite: Sprite, shape: Shape, pen: Brush, color: Rgb, radius: number): Batch {
  return sheet
    .shape(shape, pen, color, sprite.x, sprite.y, radius)
    .move(sprite.x - sprite.prevX, sprite.y - sprite.prevY);
}

/** A streak behind the sprite, as long as its last `ticks` steps. */
export function stampTail(
  sheet: Sheet,
  sprite: Sprite,
  brush: Brush,
  color: Rgb,
  radius: number,
  ticks: number,
): Batch {
  const [dx, dy] = [sprite.x - sprite.prevX, sprite.y - sprite.prevY];
  return stamp(sheet.streaks, sprite, brush, color, radius)
    .turn(Math.atan2(dy, dx))
    .stretch(Math.sqrt(dx * dx + dy * dy) * ticks);
}
