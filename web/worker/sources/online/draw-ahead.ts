import { Layer, ShotForm, SpriteFlag } from "../../../../assembly/abi.ts";
import { splitFrame, type Sprite } from "../../../../host/run/frame.ts";
import { LAYOUTS } from "../../../../host/wasm/records.ts";
import type { Input } from "../../../../host/run/api.ts";

export interface Ahead {
  /** How far ahead in pixels, at this tick and the one before. */
  readonly now: Input;
  readonly before: Input;
  readonly stick: Input;
}

function moved(sprite: Sprite, { now, before }: Ahead): Sprite {
  const { x, y, prevX, prevY } = sprite;
  return { ...sprite, x: x + now.x, y: y + now.y, prevX: prevX + before.x, prevY: prevY + before.y };
}

function steered(ship: Sprite, { x, y }: Input): Sprite {
  if (ship.flags & SpriteFlag.Down) return ship;
  if (x === 0 && y === 0) return { ...ship, flags: ship.flags & ~SpriteFlag.Thrusting };
  return { ...ship, angle: Math.atan2(y, x), flags: ship.flags | SpriteFlag.Thrusting };
}

/** Moves a pilot's ship, and the blades that circle it, in a copy of the frame. The run knows nothing of it. */
export function drawAhead(frame: ArrayBuffer, seat: number, ahead: Ahead): void {
  const { FrameSprite } = LAYOUTS;
  const { sprites, spriteCount } = splitFrame(frame);
  for (let at = 0; at < spriteCount * FrameSprite.size; at += FrameSprite.size) {
    const field = (name: keyof Sprite): number => FrameSprite.get(sprites, at, name);
    const isShip = field("layer") === Layer.Pilot;
    const isBlade = field("layer") === Layer.Shot && field("form") === ShotForm.Blade;
    if (field("owner") !== seat || !(isShip || isBlade)) continue;
    const sprite = moved(FrameSprite.read(sprites, at), ahead);
    FrameSprite.write(sprites, at, isShip ? steered(sprite, ahead.stick) : sprite);
  }
}
