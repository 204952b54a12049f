// How well a picture reads. Luminance and contrast are those of WCAG 2.

export interface Spot {
  x: number;
  y: number;
  radius: number;
}

export interface Picture {
  /** The share of pixels that are all but white. */
  blownOut: number;
  shotContrasts: number[];
  shipContrasts: number[];
  /** The mean luminance of each of TILES by TILES parts. */
  tiles: number[];
}

type Pixels = Pick<ImageData, "data" | "width" | "height">;

const BLOWN_OUT_LUMINANCE = 0.8;
const TILES = 12;
/** A large area is a ninth of the picture, which is WCAG's field of ten degrees. It flashes when a quarter of it does. */
const FLASH_TILES = TILES / 6;
const FLASH_LUMINANCE = 0.1;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => {
  const share = byte / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The brighter half of what lies within the spot, against the ring from 1.5 to 3 of its radii. Others are no part of the ring. */
function contrastOf(spot: Spot, others: readonly Spot[], luminance: Float32Array, { width, height }: Pixels): number[] {
  const reach = Math.ceil(spot.radius * 3);
  const [middleX, middleY] = [Math.round(spot.x), Math.round(spot.y)];
  if (middleX < reach || middleY < reach || middleX + reach >= width || middleY + reach >= height) return [];
  const near = others.filter(
    (other) => other !== spot && Math.hypot(other.x - spot.x, other.y - spot.y) < reach + other.radius * 1.5,
  );
  const [inside, around]: [number[], number[]] = [[], []];
  for (let y = middleY - reach; y <= middleY + reach; y++) {
    for (let x = middleX - reach; x <= middleX + reach; x++) {
      const radiiFrom = (from: Spot): number => Math.hypot(x + 0.5 - from.x, y + 0.5 - from.y) / from.radius;
      const [radii, value] = [radiiFrom(spot), luminance[y * width + x]!];
      if (radii <= 1) inside.push(value);
      else if (radii >= 1.5 && radii <= 3 && near.every((other) => radiiFrom(other) > 1.5)) around.push(value);
    }
  }
  const bright = inside.sort((a, b) => b - a).slice(0, Math.ceil(inside.length / 2));
  return around.length === 0 ? [] : [(mean(bright) + 0.05) / (mean(around) + 0.05)];
}

export function readPicture(pixels: Pixels, shots: readonly Spot[], ships: readonly Spot[]): Picture {
  const { data, width, height } = pixels;
  const luminance = new Float32Array(width * height);
  const tiles = new Array<number>(TILES * TILES).fill(0);
  let blown = 0;
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor((y * TILES) / height) * TILES;
    for (let x = 0; x < width; x++, at++) {
      const value =
        0.2126 * LINEAR[data[at * 4]!]! + 0.7152 * LINEAR[data[at * 4 + 1]!]! + 0.0722 * LINEAR[data[at * 4 + 2]!]!;
      luminance[at] = value;
      if (value >= BLOWN_OUT_LUMINANCE) blown++;
      tiles[row + Math.floor((x * TILES) / width)]! += value;
    }
  }
  const contrasts = (spots: readonly Spot[]): number[] =>
    spots.flatMap((spot) => contrastOf(spot, [...shots, ...ships], luminance, pixels));
  return {
    blownOut: blown / luminance.length,
    shotContrasts: contrasts(shots),
    shipContrasts: contrasts(ships),
    tiles: tiles.map((sum) => (sum * tiles.length) / luminance.length),
  };
}

/** The frames at which the luminance has turned round by enough to count. Two of them are a flash. */
function swingsOf(series: readonly number[]): number[] {
  const swings: number[] = [];
  let [low, high, way] = [series[0]!, series[0]!, 0];
  for (const [frame, value] of series.entries()) {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turn = way <= 0 && value - low >= FLASH_LUMINANCE ? 1 : way >= 0 && high - value >= FLASH_LUMINANCE ? -1 : 0;
    if (turn === 0) continue;
    swings.push(frame);
    [low, high, way] = [value, value, turn];
  }
  return swings;
}

/** In any one second, in any square of tiles that is large enough to count. */
export function mostFlashesPerSecond(pictures: readonly Pick<Picture, "tiles">[], framesPerS: number): number {
  const offsets = Array.from(
    { length: FLASH_TILES ** 2 },
    (_, at) => Math.floor(at / FLASH_TILES) * TILES + (at % FLASH_TILES),
  );
  const corners = Array.from({ length: TILES * TILES }, (_, tile) => tile).filter(
    (tile) => tile % TILES <= TILES - FLASH_TILES && tile / TILES < TILES - FLASH_TILES + 1,
  );
  const counts = corners.flatMap((corner) => {
    const swings = swingsOf(pictures.map(({ tiles }) => mean(offsets.map((offset) => tiles[corner + offset]!))));
    return swings.map((first) => swings.filter((frame) => frame >= first && frame < first + framesPerS).length / 2);
  });
  return Math.max(0, ...counts);
}
