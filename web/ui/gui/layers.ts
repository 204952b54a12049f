// Lays the interface's textures over the finished world.
import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import { Gpu } from "../../render/gpu/pass.ts";
import type { Rect } from "../geometry.ts";
import { COLORS, unitRgb } from "../theme.ts";
import { LAYER_SHADER } from "./shaders.ts";

export interface Layer {
  /** Premultiplied, with its top row first. Without one, the layer is the colour of space. */
  readonly picture?: ThinTexture;
  /** In canvas pixels. */
  readonly rect: Rect;
  readonly opacity: number;
}

/** Babylon's own layers need the scene rendered for a camera, which costs a frame more than drawing them does. */
export class LayerPainter {
  private readonly gpu: Gpu;
  private readonly effect: Effect;
  private readonly space: ThinTexture;

  constructor(engine: Engine) {
    const texel = Uint8Array.from([...unitRgb(COLORS.space), 1], (share) => Math.round(share * 255));
    this.gpu = new Gpu(engine);
    this.effect = this.gpu.compile(LAYER_SHADER);
    this.space = this.gpu.own(RawTexture.CreateRGBATexture(texel, 1, 1, engine, false));
  }

  get ready(): boolean {
    return this.gpu.ready;
  }

  draw({ picture = this.space, rect, opacity }: Layer, { width, height }: Rect): void {
    const effect = this.gpu.use(this.effect);
    effect.setTexture("picture", picture);
    effect.setFloat4("place", rect.x / width, rect.y / height, rect.width / width, rect.height / height);
    effect.setFloat("opacity", opacity);
    this.gpu.drawQuad(effect);
  }

  dispose(): void {
    this.gpu.dispose();
  }
}
