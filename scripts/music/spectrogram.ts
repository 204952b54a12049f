// Draws what an analyser hears, in rows of five minutes, with pitch on a logarithmic scale.

const COLUMN_S = 0.2;
const ROW = { columns: 1500, heightPx: 270, gapPx: 18 };
const [LOWEST_HZ, HIGHEST_HZ] = [40, 12_000];
const [FLOOR_DB, CEILING_DB] = [-85, -30];

export class Spectrogram {
  private readonly context: CanvasRenderingContext2D;
  private readonly decibels: Float32Array<ArrayBuffer>;

  constructor(
    private readonly analyser: AnalyserNode,
    lengthS: number,
  ) {
    analyser.fftSize = 8192;
    analyser.smoothingTimeConstant = 0;
    this.decibels = new Float32Array(analyser.frequencyBinCount);
    const height = Math.ceil(lengthS / COLUMN_S / ROW.columns) * (ROW.heightPx + ROW.gapPx);
    const canvas = Object.assign(document.createElement("canvas"), { width: ROW.columns, height });
    this.context = canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as CanvasRenderingContext2D;
    this.context.fillStyle = "white";
    this.context.font = "12px sans-serif";
  }

  /** In base 64. */
  get png(): string {
    return this.context.canvas.toDataURL().replace(/^.*,/, "");
  }

  draw(atS: number): void {
    const { analyser, decibels } = this;
    analyser.getFloatFrequencyData(decibels);
    const binAt = (y: number): number =>
      Math.round(
        (HIGHEST_HZ * (LOWEST_HZ / HIGHEST_HZ) ** (y / ROW.heightPx) * analyser.fftSize) / analyser.context.sampleRate,
      );
    const column = new ImageData(1, ROW.heightPx);
    for (let y = 0; y < ROW.heightPx; y++) {
      const level = (Math.max(...decibels.subarray(binAt(y + 1), binAt(y) + 1)) - FLOOR_DB) / (CEILING_DB - FLOOR_DB);
      column.data.set(
        [420 * level - 60, 480 * level - 220, 500 * level * (1 - level) + 600 * Math.max(0, level - 0.85), 255],
        4 * y,
      );
    }
    this.context.putImageData(column, ...this.placeOf(atS));
  }

  label(text: string, atS: number): void {
    const [x, y] = this.placeOf(atS);
    this.context.fillText(`|${text}`, x, y - 4);
  }

  private placeOf(atS: number): [x: number, y: number] {
    const column = Math.floor(atS / COLUMN_S);
    return [column % ROW.columns, Math.floor(column / ROW.columns) * (ROW.heightPx + ROW.gapPx) + ROW.gapPx];
  }
}
