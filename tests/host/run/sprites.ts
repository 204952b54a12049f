import type { FrameParts, Sprite } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";

export function readSprites({ sprites, spriteCount }: FrameParts): Sprite[] {
  return LAYOUTS.FrameSprite.readAll(sprites, 0, spriteCount);
}
