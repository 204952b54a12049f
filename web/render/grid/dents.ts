// What bends the grid: waves that run out from blasts, and hollows under wells and under the weight of the horde.
import type { FrameParts } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import { TAU } from "../angles.ts";
import type { Point, View } from "../view.ts";

const MOST_WAVES = 6;
const MOST_HOLLOWS = 4;
/** The horde is weighed in this many sectors round the middle of the picture, from a sample. */
const SECTORS = 6;
const MOST_WEIGHED = 160;
/** A sector with this many enemies in view is half as deep as one can be. */
const HALF_WEIGHT = 70;
const DEEPEST_WEIGHT = 52;
const WEIGHT_RADIUS = 150;
const SETTLE_PER_S = 2;

export const MOST_DENTS = MOST_WAVES + MOST_HOLLOWS + SECTORS;

/** The grid moves by `push`, outwards, at `radius` from the centre, and by less further from there. */
interface Dent {
  x: number;
  y: number;
  radius: number;
  push: number;
}

interface Wave extends Readonly<Dent> {
  readonly atS: number;
  readonly lifeS: number;
}

const flatSectors = (): Dent[] => Array.from({ length: SECTORS }, () => ({ x: 0, y: 0, radius: 0, push: 0 }));

export class Dents {
  /** Four numbers for each dent, as the shader takes them. */
  readonly packed = new Float32Array(MOST_DENTS * 4);
  private waves: Wave[] = [];
  private hollows: Dent[] = [];
  private weights = flatSectors();
  private weighed = flatSectors();
  private nowS = 0;

  /** A wave that reaches `radius`. It takes the place of a fainter one, or else is left out. */
  ripple({ x, y }: Point, radius: number, push: number): void {
    const left = ({ push, atS, lifeS }: Wave): number => push * (1 - (this.nowS - atS) / lifeS);
    const wave = { x, y, radius, push, atS: this.nowS, lifeS: 0.5 + radius / 900 };
    this.waves = [...this.waves, wave].sort((a, b) => left(b) - left(a)).slice(0, MOST_WAVES);
  }

  /** For this frame alone. */
  press({ x, y }: Point, radius: number, depth: number): void {
    if (this.hollows.length < MOST_HOLLOWS) this.hollows.push({ x, y, radius, push: -depth });
  }

  /** Begins a frame. */
  weigh({ enemies, enemyCount }: FrameParts, view: View): void {
    const { size, offsets } = LAYOUTS.FrameEnemy;
    const stride = Math.ceil(enemyCount / MOST_WEIGHED);
    const sums = flatSectors();
    for (let row = 0; row < enemyCount; row += stride) {
      const x = enemies.getFloat32(row * size + offsets.x, true) - view.x;
      const y = enemies.getFloat32(row * size + offsets.y, true) - view.y;
      const sum = sums[Math.floor((Math.atan2(y, x) / TAU + 0.5) * SECTORS) % SECTORS];
      if (!sum || Math.abs(x) > view.halfWidth || Math.abs(y) > view.halfHeight) continue;
      sum.x += x;
      sum.y += y;
      sum.push++;
    }
    this.hollows = [];
    this.weighed = sums.map(({ x, y, push: count }) => ({
      x: x / Math.max(count, 1),
      y: y / Math.max(count, 1),
      radius: WEIGHT_RADIUS * view.zoomOut,
      push: (-DEEPEST_WEIGHT * view.zoomOut * count * stride) / (count * stride + HALF_WEIGHT),
    }));
  }

  advance(nowS: number, view: View): void {
    const share = Math.min(1, (nowS - this.nowS) * SETTLE_PER_S);
    this.nowS = nowS;
    this.waves = this.waves.filter(({ atS, lifeS }) => nowS - atS < lifeS);
    this.weights = this.weights.map((weight, sector) => {
      const eased = (key: keyof Dent): number =>
        weight[key] + ((this.weighed[sector]?.[key] ?? 0) - weight[key]) * share;
      return { x: eased("x"), y: eased("y"), radius: eased("radius"), push: eased("push") };
    });
    const waves = this.waves.map(({ x, y, radius, push, atS, lifeS }) => {
      const left = 1 - (nowS - atS) / lifeS;
      return { x, y, radius: radius * (1 - left * left), push: push * left };
    });
    const weights = this.weights.map((weight) => ({ ...weight, x: weight.x + view.x, y: weight.y + view.y }));
    this.packed.fill(0);
    for (const [place, { x, y, radius, push }] of [...waves, ...this.hollows, ...weights].entries()) {
      this.packed.set([x, y, radius, push], place * 4);
    }
  }
}
