// A faint grid that lies still in the world, and so shows the ship's speed. Its lines are short pieces, which the vertex
// shader bends.
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { type Lens, setLens } from "../gpu/glsl.ts";
import { type Gpu, Records } from "../gpu/pass.ts";
import type { Rgb } from "../palette.ts";
import { GRID_SHADER } from "./shaders.ts";

const PITCH_PX = 80;
/** The pitch doubles until the picture has no more squares than this, however far the camera is pulled back. */
const MOST_SQUARES = 420;
/** Each side of a square has this many pieces, when it can bend. */
const PIECES = 3;

export class GridPainter {
  private readonly effect: Effect;
  private readonly pieces: Records;

  constructor(private readonly gpu: Gpu) {
    const most = MOST_SQUARES * 2 * PIECES;
    this.effect = gpu.compile(GRID_SHADER);
    this.pieces = new Records(gpu, Float32Array.BYTES_PER_ELEMENT, most, [{ name: "piece", offset: 0, size: 1 }]);
    this.pieces.upload(
      Float32Array.from({ length: most }, (_, piece) => piece),
      most,
    );
  }

  /** Without `dents` it is flat. */
  draw(lens: Lens, tint: Rgb, dents?: Float32Array): void {
    // A square to spare on each side, for a hollow to draw into the picture.
    const squaresAcross = (half: number, pitch: number): number => Math.ceil((2 * half) / pitch) + 3;
    let pitch = PITCH_PX;
    while (squaresAcross(lens.halfWidth, pitch) * squaresAcross(lens.halfHeight, pitch) > MOST_SQUARES) pitch *= 2;
    const first = (middle: number, half: number): number => (Math.floor((middle - half) / pitch) - 1) * pitch;
    const [columns, pieces] = [squaresAcross(lens.halfWidth, pitch), dents ? PIECES : 1];
    const effect = this.gpu.use(this.effect);
    setLens(effect, lens);
    effect.setFloat4("lattice", first(lens.x, lens.halfWidth), first(lens.y, lens.halfHeight), pitch, columns);
    effect.setFloat("pieces", pieces);
    effect.setFloat3("tint", ...tint);
    if (dents) effect.setFloatArray4("dents", dents);
    this.pieces.count = columns * squaresAcross(lens.halfHeight, pitch) * 2 * pieces;
    this.gpu.drawInstances(effect, this.pieces);
  }
}
