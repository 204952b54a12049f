import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { RenderTargetWrapper } from "@babylonjs/core/Engines/renderTargetWrapper.js";
import { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";

/** A texture that is drawn into. */
export class Target {
  readonly texture: ThinTexture;
  private readonly wrapper: RenderTargetWrapper;

  constructor(
    private readonly engine: Engine,
    readonly width: number,
    readonly height: number,
    edges: "clamp" | "repeat" = "clamp",
  ) {
    this.wrapper = engine.createRenderTargetTexture(
      { width, height },
      { generateDepthBuffer: false, samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE },
    );
    this.texture = new ThinTexture(this.wrapper.texture);
    // Babylon's default of 4 does nothing for a flat picture, and makes a small shape ten times as dear without a GPU.
    this.texture.anisotropicFilteringLevel = 1;
    const wrap = edges === "repeat" ? Constants.TEXTURE_WRAP_ADDRESSMODE : Constants.TEXTURE_CLAMP_ADDRESSMODE;
    this.texture.wrapU = wrap;
    this.texture.wrapV = wrap;
  }

  fill(draw: () => void): void {
    this.engine.bindFramebuffer(this.wrapper);
    draw();
    this.engine.restoreDefaultFramebuffer();
  }

  dispose(): void {
    this.wrapper.dispose();
  }
}
