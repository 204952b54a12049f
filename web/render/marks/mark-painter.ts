import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import { setLens, type Lens } from "../gpu/glsl.ts";
import { Records, type Gpu } from "../gpu/pass.ts";
import type { Atlas } from "../shapes/atlas.ts";
import { MARK_FIELDS, MARK_FLOATS, type Batch } from "./batch.ts";
import { MARK_SHADERS } from "./shaders.ts";
import { MARK_KINDS, type MarkKind, type Sheet } from "./sheet.ts";

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;
const ATTRIBUTES = Object.entries(MARK_FIELDS).map(([name, at]) => ({
  name,
  offset: at * FLOAT_BYTES,
  size: Math.min(4, MARK_FLOATS - at),
}));

export class MarkPainter {
  private readonly effects: readonly (readonly [MarkKind, Effect])[];
  private readonly copies = new Map<Batch, { records: Records; version: number }>();

  constructor(
    private readonly gpu: Gpu,
    private readonly noise: ThinTexture,
  ) {
    this.effects = MARK_KINDS.map((kind) => [kind, gpu.compile(MARK_SHADERS[kind])]);
  }

  draw(sheet: Sheet, lens: Lens, atlas: Atlas): void {
    for (const [kind, effect] of this.effects) {
      if (sheet[kind].count === 0) continue;
      setLens(this.gpu.use(effect), lens);
      if (kind === "shapes") atlas.bindTo(effect);
      if (kind === "clouds") effect.setTexture("noise", this.noise);
      this.gpu.drawInstances(effect, this.freshCopy(sheet[kind]));
    }
  }

  private freshCopy(batch: Batch): Records {
    const copy = this.copies.get(batch) ?? {
      records: new Records(this.gpu, MARK_FLOATS * FLOAT_BYTES, batch.capacity, ATTRIBUTES),
      version: -1,
    };
    if (copy.version !== batch.version) copy.records.upload(batch.data, batch.count);
    copy.version = batch.version;
    this.copies.set(batch, copy);
    return copy.records;
  }
}
