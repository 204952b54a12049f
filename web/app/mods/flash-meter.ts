// Tells whether a picture is flashing, from a few of its pixels in each frame. A flash is a rise and a fall of a tenth
// of white's luminance, as in WCAG 2.3.1, and the picture is flashing once an eighth of it has had three in a second.

/** The picture is sampled at this many points, which are averaged in square cells. With fewer, a busy horde would count. */
export const SAMPLES = { width: 128, height: 64 } as const;
const CELL_SIDE = 16;
const COLUMNS = SAMPLES.width / CELL_SIDE;
const CELLS = COLUMNS * (SAMPLES.height / CELL_SIDE);

const SWING = 0.1;
const TURNS_A_SECOND = 6;
const LARGE_SHARE = 1 / 8;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2.2);

/** Saturated red is dark, and as harmful as white. */
function levelAt(pixels: ArrayLike<number>, at: number): number {
  const red = LINEAR[pixels[at] ?? 0] ?? 0;
  const green = LINEAR[pixels[at + 1] ?? 0] ?? 0;
  const blue = LINEAR[pixels[at + 2] ?? 0] ?? 0;
  return Math.max(0.2126 * red + 0.7152 * green + 0.0722 * blue, red - green - blue);
}

class Cell {
  /** When it last turned from darker to lighter or back, within the last second. */
  turnsS: number[] = [];
  private direction = 0;
  /** The furthest that it has gone in that direction. */
  private extreme: number | undefined;

  follow(level: number, nowS: number): void {
    const change = level - (this.extreme ??= level);
    const turns = Math.abs(change) >= SWING && Math.sign(change) !== this.direction;
    if (turns) this.direction = Math.sign(change);
    if (change * this.direction > 0) this.extreme = level;
    this.turnsS = [...this.turnsS.filter((atS) => nowS - atS < 1), ...(turns ? [nowS] : [])];
  }
}

export class FlashMeter {
  private readonly cells = Array.from({ length: CELLS }, () => new Cell());

  /** @param pixels Red, green, blue and alpha of each sample, row by row. */
  isFlashing(pixels: ArrayLike<number>, nowS: number): boolean {
    const sums = new Float32Array(CELLS);
    for (let sample = 0; sample < SAMPLES.width * SAMPLES.height; sample++) {
      const row = Math.floor(sample / (SAMPLES.width * CELL_SIDE));
      const cell = row * COLUMNS + Math.floor((sample % SAMPLES.width) / CELL_SIDE);
      sums[cell] = (sums[cell] ?? 0) + levelAt(pixels, 4 * sample);
    }
    this.cells.forEach((cell, place) => cell.follow((sums[place] ?? 0) / CELL_SIDE ** 2, nowS));
    return this.cells.filter(({ turnsS }) => turnsS.length >= TURNS_A_SECOND).length >= CELLS * LARGE_SHARE;
  }
}
