import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { Gpu } from "../gpu/pass.ts";
import { Target } from "../gpu/target.ts";
import { NOISE_PX, NOISE_SHADER } from "./shaders.ts";

/** The tiling texture that the nebula, the planets and every cloud are made of. */
export class Noise {
  readonly texture: ThinTexture;
  private readonly target: Target;
  private readonly effect: Effect;
  private isBaked = false;

  constructor(private readonly gpu: Gpu) {
    this.target = gpu.own(new Target(gpu.engine, NOISE_PX, NOISE_PX, "repeat"));
    this.texture = this.target.texture;
    this.effect = gpu.compile(NOISE_SHADER);
  }

  /** Only the first call does anything. */
  bake(): void {
    if (!this.isBaked) this.target.fill(() => this.gpu.drawQuad(this.gpu.use(this.effect, "opaque")));
    this.isBaked = true;
  }
}
