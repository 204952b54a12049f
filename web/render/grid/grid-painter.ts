// A faint grid that lies still in the world, and so shows the ship's speed. Its lines are short pieces, which the vertex
// shader bends.
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { CORNER, float, LENS, type Lens, setLens } from "../gpu/glsl.ts";
import { type Gpu, Records, type Shader } from "../gpu/pass.ts";
import type { Rgb } from "../palette.ts";
import { MOST_DENTS } from "./dents.ts";

const PITCH_PX = 80;
/** The pitch doubles until the picture has no more squares than this, however far the camera is pulled back. */
const MOST_SQUARES = 420;
/** Each side of a square has this many pieces, when it can bend. */
const PIECES = 3;
const STRENGTH = 0.09;

const SHADER: Shader = {
  vertex: /* glsl */ `
${CORNER}
${LENS}
attribute float piece;
// The first corner, the pitch, and the squares in a row.
uniform vec4 lattice;
uniform float pieces;
uniform vec4 dents[${MOST_DENTS}];
uniform vec3 tint;
varying vec4 paint;
void main() {
  float side = floor((piece + 0.5) / pieces);
  float square = floor(side / 2.0 + 0.25);
  float row = floor((square + 0.5) / lattice.w);
  vec2 along = side - square * 2.0 < 0.5 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  float reach = (piece - side * pieces + 0.5 + 0.5 * corner.x) / pieces;
  vec2 point = lattice.xy + (vec2(square - row * lattice.w, row) + along * reach) * lattice.z;
  vec2 shift = vec2(0.0);
  for (int index = 0; index < ${MOST_DENTS}; index++) {
    if (pieces < 1.5) break;
    vec4 dent = dents[index];
    vec2 away = point - dent.xy;
    float gap = length(away) + 1.0;
    // A wave is a narrow ring, and a hollow a wide bowl.
    float off = (gap - dent.z) / (30.0 + dent.z * (dent.w > 0.0 ? 0.16 : 0.8));
    shift += away / gap * max(dent.w * exp(-off * off), -0.6 * gap);
  }
  float strain = min(length(shift) / 30.0, 1.3);
  paint = vec4((tint + 0.4 + 0.1 * strain) * ${float(STRENGTH)} * (1.0 + 2.2 * strain), corner.y);
  gl_Position = project(point + shift + along.yx * corner.y * max(1.4 * PIXEL, 1.0));
}`,
  fragment: /* glsl */ `
varying vec4 paint;
void main() {
  gl_FragColor = vec4(paint.rgb * (1.0 - abs(paint.a)), 0.0);
}`,
};

export class GridPainter {
  private readonly effect: Effect;
  private readonly pieces: Records;

  constructor(private readonly gpu: Gpu) {
    const most = MOST_SQUARES * 2 * PIECES;
    this.effect = gpu.compile(SHADER);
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
