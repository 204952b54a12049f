// Every shape is baked once into a cell of a distance-field texture. One texture read then gives a fragment its edges,
// crisp at any size, and its glow, which keeps a flood cheap even without a GPU.
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { type Outline, outlineOf, type Path } from "../../../host/content/art/outline.ts";
import type { ArtEntry } from "../../../host/content/art/tables.ts";
import type { Gpu } from "../gpu/pass.ts";
import { Target } from "../gpu/target.ts";
import { SEGMENTS_PER_PASS } from "./shaders.ts";

const FULL_CELL_PX = 170;
/** Where the cells would need more, or more than the GPU allows, they shrink. */
const MAX_SIDE_PX = 4096;

/** Some of a shape's segments: first any of its body's, then its lines', then its core's. */
interface Pass {
  /** Four numbers for each. */
  readonly segments: number[];
  /** How many belong to the body, to that and the lines, and to all three. */
  readonly ends: readonly [number, number, number];
}

function segmentsOf(paths: readonly Path[]): number[][] {
  return paths.flatMap((path) => path.slice(1).map((to, index) => [...(path[index] ?? to), ...to]));
}

function passesOf(outline: Outline): Pass[] {
  const [body, lines] = [segmentsOf(outline.body), segmentsOf(outline.lines)];
  const all = [...body, ...lines, ...segmentsOf(outline.core)];
  return Array.from({ length: Math.ceil(all.length / SEGMENTS_PER_PASS) }, (_, pass) => {
    const first = pass * SEGMENTS_PER_PASS;
    const segments = all.slice(first, first + SEGMENTS_PER_PASS);
    return {
      segments: segments.flat(),
      ends: [body.length - first, body.length + lines.length - first, segments.length],
    };
  });
}

/** A grid of cells, as near to square as their number allows. */
export class Atlas {
  private readonly columns: number;
  private readonly rows: number;
  private readonly target: Target;
  /** A shape that takes several passes goes to and fro between these. */
  private readonly scratch: readonly [Target, Target];
  private baked = 0;

  constructor(
    private readonly gpu: Gpu,
    private readonly baker: Effect,
    private readonly shapes: readonly ArtEntry<"shapes">[],
  ) {
    const { engine } = gpu;
    this.columns = Math.ceil(Math.sqrt(shapes.length));
    this.rows = Math.ceil(shapes.length / this.columns);
    const sidePx = Math.min(MAX_SIDE_PX, engine.getCaps().maxTextureSize);
    const cellPx = Math.min(FULL_CELL_PX, Math.floor(sidePx / this.columns));
    this.target = new Target(engine, this.columns * cellPx, this.rows * cellPx);
    this.scratch = [new Target(engine, cellPx, cellPx), new Target(engine, cellPx, cellPx)];
  }

  holds(shapes: readonly ArtEntry<"shapes">[]): boolean {
    return JSON.stringify(shapes) === JSON.stringify(this.shapes);
  }

  /** Bakes up to this many more cells. */
  bake(most: number): void {
    for (const shape of this.shapes.slice(this.baked, this.baked + most)) this.bakeCell(this.baked++, outlineOf(shape));
  }

  /** For a shader that has SHAPE_VERTEX. */
  bindTo(effect: Effect): void {
    effect.setTexture("atlas", this.target.texture);
    effect.setFloat2("grid", this.columns, this.rows);
  }

  dispose(): void {
    for (const target of [this.target, ...this.scratch]) target.dispose();
  }

  private bakeCell(cell: number, outline: Outline): void {
    const { columns, rows } = this;
    const passes = passesOf(outline);
    let [earlier, next] = this.scratch;
    for (const [index, { segments, ends }] of passes.entries()) {
      const isLast = index === passes.length - 1;
      (isLast ? this.target : next).fill(() => {
        const effect = this.gpu.use(this.baker, "opaque");
        if (isLast) effect.setFloat4("cell", cell % columns, Math.floor(cell / columns), columns, rows);
        else effect.setFloat4("cell", 0, 0, 1, 1);
        effect.setArray4("segments", segments);
        effect.setFloat3("ends", ...ends);
        effect.setFloat2("order", Number(index === 0), Number(isLast));
        effect.setTexture("earlier", earlier.texture);
        this.gpu.drawQuad(effect);
      });
      [earlier, next] = [next, earlier];
    }
  }
}
