import type { Rgb } from "../palette.ts";

/** Numbers whose meaning depends on the kind of mark; see brushes.ts. */
export type Brush = readonly [number, number, number, number, number?];

/** Where each of a mark's attributes begins, in floats. `heat` is the fifth number of a shape's brush. */
export const MARK_FIELDS = { place: 0, size: 4, color: 8, span: 12, brush: 16, heat: 20 } as const;
export const MARK_FLOATS = 21;

const { place: PLACE, size: SIZE, color: COLOR, span: SPAN, brush: BRUSH } = MARK_FIELDS;

/**
 * A list of marks in the form that the GPU reads. `add` starts a mark and the other methods refine it, so nothing is
 * allocated. A mark is steady, and redrawn from each frame, or it fades: then it is written once and the vertex shader
 * plays it out. A mark that does not fit lands in a spare slot and is never drawn.
 */
export class Batch {
  readonly data: Float32Array;
  count = 0;
  /** Goes up with every change, so that the GPU's copy is only refreshed when it is stale. */
  version = 0;
  private at = 0;
  private nowS = 0;

  constructor(readonly capacity: number) {
    this.data = new Float32Array((capacity + 1) * MARK_FLOATS);
  }

  add(brush: Brush, color: Rgb, x: number, y: number, radius: number): this {
    const { data } = this;
    const at = (this.at = this.count * MARK_FLOATS);
    if (this.count < this.capacity) this.count++;
    this.version++;
    this.put(PLACE, x, y, 0, 0);
    this.put(SIZE, radius, radius, 0, 0);
    this.put(COLOR, color[0], color[1], color[2], 1);
    this.put(SPAN, 0, 0, 0, 1);
    for (let index = 0; index < brush.length; index++) data[at + BRUSH + index] = brush[index] ?? 0;
    return this;
  }

  /** A steady mark came this far in the last tick; a fading one goes this far in its life, slowing down. */
  move(dx: number, dy: number): this {
    this.data[this.at + PLACE + 2] = dx;
    this.data[this.at + PLACE + 3] = dy;
    return this;
  }

  grow(endRadius: number): this {
    this.data[this.at + SIZE + 1] = endRadius;
    return this;
  }

  /** Streaks reach this far behind their place, and lanes this far ahead. */
  stretch(length: number): this {
    this.data[this.at + SIZE + 2] = length;
    return this;
  }

  turn(angle: number, radiansPerS = 0): this {
    this.data[this.at + SIZE + 3] = angle;
    this.data[this.at + SPAN + 2] = radiansPerS;
    return this;
  }

  opacity(amount: number): this {
    this.data[this.at + COLOR + 3] = amount;
    return this;
  }

  /** A negative delay gives a mark that is already under way. */
  fade(lifeS: number, delayS = 0): this {
    this.data[this.at + SPAN] = this.nowS + delayS;
    this.data[this.at + SPAN + 1] = lifeS;
    return this;
  }

  /** How much of a ring is drawn, how much of a lane is filled, or a shape's cell in the atlas. */
  detail(value: number): this {
    this.data[this.at + SPAN + 3] = value;
    return this;
  }

  /** Roughly what its marks cover, in square world units, with every overlap counted. */
  area(): number {
    const { data } = this;
    let area = 0;
    for (let at = SIZE, end = this.count * MARK_FLOATS; at < end; at += MARK_FLOATS) {
      const radius = data[at] ?? 0;
      area += radius * (2 * radius + (data[at + 2] ?? 0));
    }
    return area;
  }

  /** Moves the clock on, and drops the marks that have faded out. */
  expire(nowS: number): void {
    this.nowS = nowS;
    const { data } = this;
    for (let at = (this.count - 1) * MARK_FLOATS; at >= 0; at -= MARK_FLOATS) {
      if ((data[at + SPAN] ?? 0) + (data[at + SPAN + 1] ?? 0) > nowS) continue;
      const last = --this.count * MARK_FLOATS;
      data.copyWithin(at, last, last + MARK_FLOATS);
      this.version++;
    }
  }

  clear(nowS: number): void {
    this.nowS = nowS;
    this.count = 0;
    this.version++;
  }

  private put(field: number, x: number, y: number, z: number, w: number): void {
    const { data } = this;
    const at = this.at + field;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = w;
  }
}
