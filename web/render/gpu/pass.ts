import { Buffer as GpuBuffer, VertexBuffer } from "@babylonjs/core/Buffers/buffer.js";
import type { DataBuffer } from "@babylonjs/core/Buffers/dataBuffer.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";

/** Sources are GLSL ES 1.00, which Babylon also translates for WebGL 2. */
export interface Shader {
  readonly vertex: string;
  readonly fragment: string;
}

export interface Attribute {
  readonly name: string;
  readonly offset: number;
  readonly size: number;
  /** A type constant of `VertexBuffer`; FLOAT if left out. */
  readonly type?: number;
}

type Bindings = Record<string, VertexBuffer>;

const INDICES_PER_QUAD = 6;
const MAX_QUADS = 4;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** The names that a shader declares with a qualifier, so that no list has to be kept in step with the source. */
function declared(source: string, qualifier: string): string[] {
  const declarations = source.match(new RegExp(`^\\s*${qualifier} \\w+`, "gm")) ?? [];
  return [...new Set(declarations.map((line) => line.slice(line.lastIndexOf(" ") + 1)))];
}

/** Fixed-size records on the GPU, each of which is one instance or one point. */
export class Records {
  readonly asInstances: Bindings;
  readonly asPoints: Bindings;
  count = 0;
  private readonly buffer: GpuBuffer;

  constructor(
    gpu: Gpu,
    private readonly strideBytes: number,
    capacity: number,
    attributes: readonly Attribute[],
  ) {
    const { engine } = gpu;
    const storage = engine.createDynamicVertexBuffer(capacity * strideBytes);
    this.buffer = gpu.own(new GpuBuffer(engine, storage, true, strideBytes, false, false, true));
    const bind = (instanced: boolean): Bindings =>
      Object.fromEntries(
        attributes.map(({ name, offset, size, type = VertexBuffer.FLOAT }) => [
          name,
          new VertexBuffer(engine, this.buffer, name, {
            stride: strideBytes,
            offset,
            size,
            type,
            instanced,
            useBytes: true,
          }),
        ]),
      );
    this.asInstances = { corner: gpu.corners, ...bind(true) };
    this.asPoints = bind(false);
  }

  upload(data: ArrayBufferView, count: number): void {
    this.count = count;
    this.buffer.updateDirectly(new Uint8Array(data.buffer, data.byteOffset, count * this.strideBytes), 0, count, true);
  }
}

/**
 * Draws quads and points straight through the engine: the world is flat and already ordered, so meshes, materials and
 * culling would only cost time. It owns every resource made through it, which is how a lost context is cleaned up.
 */
export class Gpu {
  /** The attribute `corner`: x and y are -1 or 1, and z numbers the quad within its instance. */
  readonly corners: VertexBuffer;
  private readonly indices: DataBuffer;
  private readonly loneQuad: Bindings;
  private readonly resources: { dispose(): void }[] = [];
  private readonly effects: Effect[] = [];
  private readonly vertexArrays = new Map<Effect, Map<Bindings, WebGLVertexArrayObject>>();

  constructor(readonly engine: Engine) {
    const quads = Array.from({ length: MAX_QUADS }, (_, quad) => quad);
    const corners = quads.flatMap((quad) => CORNERS.flatMap((value, index) => (index % 2 ? [value, quad] : [value])));
    this.corners = this.own(new VertexBuffer(engine, corners, "corner", { size: 3, stride: 3 }));
    this.indices = engine.createIndexBuffer(quads.flatMap((quad) => TRIANGLES.map((index) => index + quad * 4)));
    this.loneQuad = { corner: this.corners };
  }

  /** Browsers compile shaders in the background. */
  get ready(): boolean {
    return this.effects.every((effect) => effect.isReady());
  }

  own<Resource extends { dispose(): void }>(resource: Resource): Resource {
    this.resources.push(resource);
    return resource;
  }

  compile({ vertex, fragment }: Shader): Effect {
    const both = `${vertex}\n${fragment}`;
    const effect = this.engine.createEffect(
      { vertexSource: vertex, fragmentSource: fragment },
      declared(vertex, "attribute \\w+"),
      declared(both, "uniform (?!sampler)\\w+"),
      declared(both, "uniform sampler2D"),
    );
    this.effects.push(effect);
    return this.own(effect);
  }

  /** Shaders write premultiplied colour, so one blend mode covers both solid paint and added light. */
  use(effect: Effect, blending: "opaque" | "blended" = "blended"): Effect {
    this.engine.setAlphaMode(
      blending === "opaque" ? Constants.ALPHA_DISABLE : Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    );
    this.engine.enableEffect(effect);
    return effect;
  }

  drawQuad(effect: Effect): void {
    this.bind(this.loneQuad, effect);
    this.engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, INDICES_PER_QUAD);
  }

  drawInstances(effect: Effect, records: Records, quadsEach = 1): void {
    if (records.count === 0) return;
    this.bind(records.asInstances, effect);
    this.engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, quadsEach * INDICES_PER_QUAD, records.count);
  }

  drawPoints(effect: Effect, records: Records): void {
    this.bind(records.asPoints, effect);
    this.engine.drawArraysType(Constants.MATERIAL_PointFillMode, 0, records.count);
  }

  dispose(): void {
    for (const resource of this.resources) resource.dispose();
    this.engine._releaseBuffer(this.indices);
  }

  /** Recorded once, the attributes take one call to bind, where each would take four. */
  private bind(bindings: Bindings, effect: Effect): void {
    const { engine, indices } = this;
    const recorded = this.vertexArrays.get(effect) ?? new Map<Bindings, WebGLVertexArrayObject>();
    let vertexArray = recorded.get(bindings);
    if (!vertexArray) {
      const made = (vertexArray = engine.recordVertexArrayObject(bindings, indices, effect));
      this.own({ dispose: () => engine.releaseVertexArrayObject(made) });
      this.vertexArrays.set(effect, recorded.set(bindings, made));
    }
    engine.bindVertexArrayObject(vertexArray, indices);
  }
}
