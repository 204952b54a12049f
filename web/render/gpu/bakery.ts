import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { ATLAS_COLUMNS, ATLAS_PX, BAKE_SHADER } from "../shapes/atlas.ts";
import { CATALOGUE } from "../shapes/catalogue.ts";
import { segmentsOf } from "../shapes/outline.ts";
import { NOISE_PX, NOISE_SHADER } from "../sky/shaders.ts";
import type { Gpu } from "./pass.ts";
import { Target } from "./target.ts";

/** Behind the menus the atlas is baked a little at a time, so that neither they nor the first run stall. */
const IDLE_CELLS_PER_FRAME = 6;

/** Makes the only two textures that the world uses. */
export class Bakery {
  readonly atlas: Target;
  readonly noise: Target;
  private readonly shapeEffect: Effect;
  private readonly noiseEffect: Effect;
  private bakedCells = 0;

  constructor(private readonly gpu: Gpu) {
    this.atlas = gpu.own(new Target(gpu.engine, ATLAS_PX, ATLAS_PX));
    this.noise = gpu.own(new Target(gpu.engine, NOISE_PX, NOISE_PX, "repeat"));
    this.shapeEffect = gpu.compile(BAKE_SHADER);
    this.noiseEffect = gpu.compile(NOISE_SHADER);
  }

  bake(shapesNeeded: boolean): void {
    if (this.bakedCells === CATALOGUE.length) return;
    if (this.bakedCells === 0) this.noise.fill(() => this.gpu.drawQuad(this.gpu.use(this.noiseEffect, "opaque")));
    const end = Math.min(CATALOGUE.length, shapesNeeded ? Infinity : this.bakedCells + IDLE_CELLS_PER_FRAME);
    this.atlas.fill(() => {
      const effect = this.gpu.use(this.shapeEffect, "opaque");
      for (const outline of CATALOGUE.slice(this.bakedCells, end)) {
        const cell = this.bakedCells++;
        const { ends, bodyEnd, linesEnd, coreEnd } = segmentsOf(outline);
        effect.setFloat2("cell", cell % ATLAS_COLUMNS, Math.floor(cell / ATLAS_COLUMNS));
        effect.setArray4("segments", ends);
        effect.setFloat3("ends", bodyEnd, linesEnd, coreEnd);
        this.gpu.drawQuad(effect);
      }
    });
  }
}
