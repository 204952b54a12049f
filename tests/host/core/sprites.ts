import type { FrameParts, Sprite } from "../../../host/core/frame.ts";
import { LAYOUTS } from "../../../host/core/records.ts";

export function readSprites({ sprites, spriteCount }: FrameParts): Sprite[] {
  return LAYOUTS.FrameSprite.readAll(sprites, 0, spriteCount);
}
