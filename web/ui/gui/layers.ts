// Babylon layers, which lay a texture over the finished world.
import { Constants } from "@babylonjs/core/Engines/constants.js";
import "@babylonjs/core/Engines/Extensions/engine.alpha.js";
import { Layer } from "@babylonjs/core/Layers/layer.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import type { Scene } from "@babylonjs/core/scene.js";
// Otherwise Babylon fetches these when the first screen is already waiting for them.
import "@babylonjs/core/Shaders/layer.fragment.js";
import "@babylonjs/core/Shaders/layer.vertex.js";
import { middle, type Rect } from "../geometry.ts";
import { COLORS, unitRgb } from "../theme.ts";

/** It owns its texture, which is premultiplied and has its top row first. */
export class PlacedLayer<Picture extends Texture = Texture> extends Layer {
  constructor(
    scene: Scene,
    readonly picture: Picture,
  ) {
    super(picture.name, null, scene, false);
    this.texture = picture;
    this.alphaBlendingMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  }

  /** Both rectangles are in canvas pixels. */
  place(rect: Rect, canvas: Rect, opacity: number): void {
    const { x, y } = middle(rect);
    this.scale.set(rect.width / canvas.width, rect.height / canvas.height);
    this.offset.set((2 * x) / canvas.width - 1, 1 - (2 * y) / canvas.height);
    this.color.set(opacity, opacity, opacity, opacity);
    // A layer shows the part of a canvas-sized texture that lies behind it, so the texture is shrunk to that part.
    this.picture.uScale = canvas.width / rect.width;
    this.picture.uOffset = -rect.x / rect.width;
    this.picture.vScale = -canvas.height / rect.height;
    this.picture.vOffset = (canvas.height - rect.y) / rect.height;
  }
}

/** The colour of space. */
export function backdropLayer(scene: Scene): PlacedLayer {
  const texel = Uint8Array.from([...unitRgb(COLORS.space), 1], (share) => Math.round(share * 255));
  return new PlacedLayer(scene, RawTexture.CreateRGBATexture(texel, 1, 1, scene, false));
}
