import { VertexBuffer } from "@babylonjs/core/Buffers/buffer.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import { MAX_ENEMIES } from "../../../assembly/abi.ts";
import type { FrameParts } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import { setLens, type Lens } from "../gpu/glsl.ts";
import { Records, type Gpu } from "../gpu/pass.ts";
import type { Looks } from "../looks.ts";
import { HordePass, hordeShaders, packAuras, packKind, Quad } from "./shaders.ts";

const { size, offsets } = LAYOUTS.FrameEnemy;
const ATTRIBUTES = [
  { name: "place", offset: offsets.x, size: 2 },
  { name: "stride", offset: offsets.stepX, size: 2, type: VertexBuffer.SHORT },
  { name: "tag", offset: offsets.kind, size: 4, type: VertexBuffer.UNSIGNED_BYTE },
];

/** Zoomed out beyond this many world units to a pixel, glow and signs are too small to see. */
const DETAIL_PIXEL = 2.6;

/** A larger horde is packed too tightly for glow to show, and each pass over it is dear, so it gets just one. */
const MAX_LAYERED = 4000;

export interface HordeView {
  readonly frame: FrameParts;
  /** An x and a y for each seat; an empty seat repeats another's. */
  readonly pilots: Float32Array;
  readonly asPoints: boolean;
  /** From 0 to 1, a flood. */
  readonly crowding: number;
  readonly hasBoss: boolean;
  readonly huntsElites: boolean;
}

export class HordePainter {
  private readonly shapes: Effect;
  private readonly glow: Effect;
  private readonly points: Effect;
  private readonly records: Records;
  private readonly kinds: number[];
  private readonly auras: number[];
  private uploaded: FrameParts | undefined;

  constructor(
    private readonly gpu: Gpu,
    private readonly atlas: ThinTexture,
    looks: Looks,
  ) {
    const shaders = hordeShaders(looks);
    this.shapes = gpu.compile(shaders.shapes);
    this.glow = gpu.compile(shaders.glow);
    this.points = gpu.compile(shaders.points);
    this.records = new Records(gpu, size, MAX_ENEMIES, ATTRIBUTES);
    this.kinds = looks.enemies.flatMap(packKind);
    this.auras = packAuras(looks);
  }

  draw(view: HordeView, lens: Lens, glowing: boolean): void {
    if (this.uploaded !== view.frame) this.records.upload(view.frame.enemies, view.frame.enemyCount);
    this.uploaded = view.frame;
    if (view.asPoints) return this.gpu.drawPoints(this.prepare(this.points, view, lens), this.records);
    const detailed = lens.pixel < DETAIL_PIXEL;
    const quads = 1 + (detailed ? Quad.Status : Quad.Body);
    if (view.frame.enemyCount > MAX_LAYERED && !view.hasBoss) {
      return this.run(this.prepare(this.shapes, view, lens), view, HordePass.Everyone, quads);
    }
    if (glowing && detailed) this.run(this.prepare(this.glow, view, lens), view, HordePass.Glow);
    this.prepare(this.shapes, view, lens);
    this.run(this.shapes, view, HordePass.Crowd, quads);

    this.run(this.shapes, view, HordePass.Giants, quads - Quad.Crest);
  }

  /** Arrows towards the enemies outside the picture that the pilots have to find. */
  drawPointers(view: HordeView, lens: Lens): void {
    if (view.hasBoss || view.huntsElites) this.run(this.prepare(this.shapes, view, lens), view, HordePass.Pointers);
  }

  private prepare(effect: Effect, view: HordeView, lens: Lens): Effect {
    setLens(this.gpu.use(effect), lens);
    effect.setArray4("kinds", this.kinds);
    effect.setArray4("auras", this.auras);
    effect.setFloatArray2("pilots", view.pilots);
    effect.setTexture("atlas", this.atlas);
    return effect;
  }

  private run(effect: Effect, view: HordeView, pass: number, quads = 1): void {
    effect.setFloat3("job", pass, view.huntsElites ? 1 : 0, view.crowding);
    this.gpu.drawInstances(effect, this.records, quads);
  }
}
