import { Layer } from "../../../assembly/abi.ts";
import type { FrameParts, Sprite } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import type { DrawContext } from "../draw-context.ts";
import { drawBody, drawSite, drawTrait } from "./field.ts";
import { drawPickup } from "./pickups.ts";
import { drawShot } from "./shots.ts";
import { drawBeacon, drawHazard, drawWarning } from "./signals.ts";

const { size, offsets } = LAYOUTS.FrameSprite;
/** Room for glow and tails, and for the camera's step before the next frame. */
const CULL_MARGIN = 120;

/** Spelled out, because there can be thousands each frame and the layout's own reader goes field by name. */
function readSprite(view: DataView, at: number): Sprite {
  return {
    x: view.getFloat32(at + offsets.x, true),
    y: view.getFloat32(at + offsets.y, true),
    prevX: view.getFloat32(at + offsets.prevX, true),
    prevY: view.getFloat32(at + offsets.prevY, true),
    radius: view.getFloat32(at + offsets.radius, true),
    angle: view.getFloat32(at + offsets.angle, true),
    length: view.getFloat32(at + offsets.length, true),
    progress: view.getFloat32(at + offsets.progress, true),
    layer: view.getUint8(at + offsets.layer),
    kind: view.getUint8(at + offsets.kind),
    form: view.getUint8(at + offsets.form),
    flags: view.getUint8(at + offsets.flags),
    owner: view.getInt32(at + offsets.owner, true),
  };
}

const DRAW: Readonly<Partial<Record<number, (sprite: Sprite, context: DrawContext) => void>>> = {
  [Layer.Shot]: drawShot,
  [Layer.Pickup]: drawPickup,
  [Layer.Hazard]: drawHazard,
  [Layer.Warning]: drawWarning,
  [Layer.Terrain]: drawBody,
  [Layer.Trait]: drawTrait,
};

const FIGHT: readonly number[] = [Layer.Shot, Layer.Hazard, Layer.Warning];

/**
 * Draws all of a frame's sprites but the ships and their mounts, which it returns.
 * @param isWon The shots and warnings go, which would otherwise hang over the victory.
 */
export function drawSprites(
  frame: FrameParts,
  context: DrawContext,
  isWon: boolean,
): { pilots: Sprite[]; mounts: Sprite[] } {
  const [pilots, mounts]: [Sprite[], Sprite[]] = [[], []];
  for (let index = 0; index < frame.spriteCount; index++) {
    const sprite = readSprite(frame.sprites, index * size);
    if (isWon && FIGHT.includes(sprite.layer)) continue;
    if (sprite.layer === Layer.Pilot) pilots.push(sprite);
    else if (sprite.layer === Layer.Mount) mounts.push(sprite);
    else if (sprite.layer === Layer.Beacon) drawBeacon(sprite, context);
    else if (sprite.layer === Layer.Site) drawSite(sprite, context);
    else if (context.view.sees(sprite.x, sprite.y, sprite.radius + sprite.length + CULL_MARGIN)) {
      DRAW[sprite.layer]?.(sprite, context);
    }
  }
  return { pilots, mounts };
}
