import { MAX_PILOTS } from "../../../assembly/abi.ts";
import type { Rgb } from "../palette.ts";
import type { Shape } from "../shapes/stock.ts";
import { Batch, type Brush } from "./batch.ts";

/** In the order in which a sheet draws them. */
export const MARK_KINDS = ["clouds", "lanes", "rings", "streaks", "shapes"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** One depth of the picture. It costs a draw call for each kind of mark that it holds. */
export class Sheet implements Record<MarkKind, Batch> {
  readonly clouds: Batch;
  readonly lanes: Batch;
  readonly rings: Batch;
  readonly streaks: Batch;
  readonly shapes: Batch;

  constructor(capacities: Partial<Record<MarkKind, number>>) {
    this.clouds = new Batch(capacities.clouds ?? 0);
    this.lanes = new Batch(capacities.lanes ?? 0);
    this.rings = new Batch(capacities.rings ?? 0);
    this.streaks = new Batch(capacities.streaks ?? 0);
    this.shapes = new Batch(capacities.shapes ?? 0);
  }

  shape(shape: Shape, pen: Brush, color: Rgb, x: number, y: number, radius: number): Batch {
    return this.shapes.add(pen, color, x, y, radius).detail(shape.cell);
  }

  expire(nowS: number): void {
    for (const kind of MARK_KINDS) this[kind].expire(nowS);
  }

  clear(nowS: number): void {
    for (const kind of MARK_KINDS) this[kind].clear(nowS);
  }
}

/**
 * From the bottom up. The horde is drawn between `shots` and `effects`. `signals` and `hazards` have room for all that
 * the core's pools can hold, because nothing that hurts may go unseen.
 */
export function createSheets(): Readonly<
  Record<"ground" | "shots" | "effects" | "shade" | "signals" | "ships" | "hazards", Sheet>
> {
  return {
    ground: new Sheet({ rings: 1536, shapes: 3072 }),
    shots: new Sheet({ clouds: 512, rings: 1536, streaks: 3072, shapes: 2048 }),
    effects: new Sheet({ clouds: 32, rings: 256, streaks: 1400, shapes: 600 }),
    shade: new Sheet({ rings: MAX_PILOTS }),
    signals: new Sheet({ lanes: 1024, rings: 4096, streaks: 520, shapes: 3072 }),
    ships: new Sheet({ rings: 32, streaks: 16, shapes: 160 }),
    hazards: new Sheet({ rings: 1024, shapes: 1024 }),
  };
}

/** For a small picture that has few draw calls to spend: all that lies over the effects shares one sheet. */
export function createFlatSheets(): Sheets {
  const top = new Sheet({ lanes: 128, rings: 1536, streaks: 540, shapes: 1536 });
  const { ground, effects, shots } = createSheets();
  return { ground, effects, shots, shade: top, signals: top, ships: top, hazards: top };
}

export type Sheets = ReturnType<typeof createSheets>;
