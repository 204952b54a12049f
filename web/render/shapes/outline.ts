// The vocabulary that shapes are drawn in. A shape has radius 1, faces +x, and stays within MAX_REACH of its centre.

export type Vertex = readonly [x: number, y: number];
export type Path = readonly Vertex[];

export interface Outline {
  /** Closed, filled and edged with neon. Where two overlap there is a hole. */
  readonly body?: readonly Path[];
  /** Open neon strokes. */
  readonly lines?: readonly Path[];
  /** Closed, and filled white-hot. */
  readonly core?: readonly Path[];
}

export const MAX_REACH = 1.45;
/** The size of the baking shader's array. */
export const MAX_SEGMENTS = 160;
export const TAU = Math.PI * 2;

/** Reads "x,y x,y ...". */
export function path(text: string): Path {
  return text.split(" ").map((pair) => {
    const [x = NaN, y = NaN] = pair.split(",").map(Number);
    return [x, y];
  });
}

const flipped = (points: Path): Path => points.map(([x, y]) => [x, -y]);

/** Completes one side of a hull, given from nose to tail. */
export function hull(side: string): Path {
  const points = path(side);
  return [...points, ...flipped(points.filter(([, y]) => y !== 0).reverse())];
}

/** A part and its twin on the other side. */
export function pair(part: string | Path): Path[] {
  const points = typeof part === "string" ? path(part) : part;
  return [points, flipped(points)];
}

export function turned(points: Path, turns: number): Path {
  const cos = Math.cos(turns * TAU);
  const sin = Math.sin(turns * TAU);
  return points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

export function moved(points: Path, dx: number, dy = 0): Path {
  return points.map(([x, y]) => [x + dx, y + dy]);
}

/** Copies of a part, evenly around the centre. */
export function around(count: number, part: string | Path): Path[] {
  const points = typeof part === "string" ? path(part) : part;
  return Array.from({ length: count }, (_, index) => turned(points, index / count));
}

/** One closed path that repeats a sector. */
export function rosette(count: number, sector: string | Path): Path {
  return around(count, sector).flat();
}

export function polygon(sides: number, radius: number): Path {
  return rosette(sides, [[radius, 0]]);
}

export function star(points: number, outer: number, inner: number): Path {
  return rosette(points, [[outer, 0], ...turned([[inner, 0]], 0.5 / points)]);
}

export function dot(radius: number, x = 0, y = 0): Path {
  return moved(polygon(radius > 0.5 ? 20 : 10, radius), x, y);
}

export function arc(radius: number, fromTurns: number, toTurns: number, steps = 6): Path {
  return Array.from({ length: steps + 1 }, (_, step) =>
    turned([[radius, 0]], fromTurns + ((toTurns - fromTurns) * step) / steps),
  ).flat();
}

/** Makes a closed path into a stroke that ends where it began. */
export function loop(points: Path): Path {
  return [...points, ...points.slice(0, 1)];
}

export interface Segments {
  /** Four numbers for each: the body's come first, then the lines', then the core's. */
  readonly ends: number[];
  readonly bodyEnd: number;
  readonly linesEnd: number;
  readonly coreEnd: number;
}

export function segmentsOf({ body = [], lines = [], core = [] }: Outline): Segments {
  const ends: number[] = [];
  const append = (paths: readonly Path[]): number => {
    for (const points of paths) {
      points.slice(1).forEach((to, index) => ends.push(...(points[index] ?? to), ...to));
    }
    return ends.length / 4;
  };
  return { ends, bodyEnd: append(body.map(loop)), linesEnd: append(lines), coreEnd: append(core.map(loop)) };
}
