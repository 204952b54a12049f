// Turns a shape's figures into plain lists of points.
import type { ArtEntry, Figure } from "./tables.ts";

export type Vertex = readonly [x: number, y: number];
export type Path = readonly Vertex[];

/** The paths of `body` and `core` end where they begin. */
export interface Outline {
  readonly body: readonly Path[];
  readonly lines: readonly Path[];
  readonly core: readonly Path[];
}

/** How far from its centre a shape may reach along either axis, in radii. Its glow needs the rest of its atlas cell. */
export const MAX_REACH = 1.45;

const flipped = (path: Path): Path => path.map(([x, y]) => [x, -y]);

function turned(path: Path, degrees: number): Path {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return path.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

const around = (count: number, path: Path): Path[] =>
  Array.from({ length: count }, (_, copy) => turned(path, (360 * copy) / count));

function vertexOf(text: string): Vertex {
  const [x = 0, y = 0] = text.split(",").map(Number);
  return [x, y];
}

function cornersOf({ points, polygon, star, arc }: Figure): Path {
  if (polygon) return around(polygon[0], [[polygon[1], 0]]).flat();
  if (star) {
    const [tips, outer, inner] = star;
    return around(tips, [[outer, 0], ...turned([[inner, 0]], 180 / tips)]).flat();
  }
  if (arc) {
    const [steps, radius, from, to] = arc;
    return Array.from({ length: steps + 1 }, (_, step) =>
      turned([[radius, 0]], from + ((to - from) * step) / steps),
    ).flat();
  }
  return points?.trim().split(/ +/).map(vertexOf) ?? [];
}

/** Points on the axis belong to both sides, so mirroring does not double them. */
function sectorOf(figure: Figure): Path {
  const side = cornersOf(figure);
  return figure.mirror ? [...side, ...flipped(side.filter(([, y]) => y !== 0).reverse())] : side;
}

function pathsOf(figure: Figure, closed: boolean): Path[] {
  const [dx, dy] = figure.move ?? [0, 0];
  const whole = turned(around(figure.rosette ?? 1, sectorOf(figure)).flat(), figure.turn_deg ?? 0);
  const placed = whole.map(([x, y]): Vertex => [x + dx, y + dy]);
  const path = closed ? [...placed, ...placed.slice(0, 1)] : placed;
  return (figure.pair ? [path, flipped(path)] : [path]).flatMap((one) => around(figure.around ?? 1, one));
}

/** Counted without making the copies, so that a shape can be refused before it costs anything. */
export function segmentCount({ body = [], lines = [], core = [] }: ArtEntry<"shapes">): number {
  const count = (figure: Figure, closed: boolean): number =>
    (sectorOf(figure).length * (figure.rosette ?? 1) - (closed ? 0 : 1)) * (figure.pair ? 2 : 1) * (figure.around ?? 1);
  const filled = [...body, ...core].reduce((sum, figure) => sum + count(figure, true), 0);
  return lines.reduce((sum, figure) => sum + count(figure, figure.closed ?? false), filled);
}

export function outlineOf({ body = [], lines = [], core = [] }: ArtEntry<"shapes">): Outline {
  return {
    body: body.flatMap((figure) => pathsOf(figure, true)),
    lines: lines.flatMap((figure) => pathsOf(figure, figure.closed ?? false)),
    core: core.flatMap((figure) => pathsOf(figure, true)),
  };
}
