// Turns a held direction into debounced steps.
import type { Direction, Point } from "../intents.ts";

const FIRST_REPEAT_S = 0.45;
const REPEAT_S = 0.13;
/** A contact that opens and closes again this fast has bounced. */
const BOUNCE_S = 0.025;
/** A stick that is let go overshoots the centre for about this long. */
const REBOUND_S = 0.1;
/** A stick starts a step past the first tilt and ends it under the second, so that one resting between does neither. */
const ENGAGE = 0.6;
const RELEASE = 0.35;

const DIRECTIONS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const along = (tilt: Point, direction: Direction): number =>
  tilt.x * DIRECTIONS[direction].x + tilt.y * DIRECTIONS[direction].y;

export interface Step {
  readonly direction: Direction;
  readonly repeat: boolean;
}

export class Stepper {
  private held: Direction | undefined;
  private nextS = Infinity;
  private last: { readonly direction: Direction; readonly atS: number } | undefined;

  /** @param tilt A stick, or a d-pad as a vector. */
  update(tilt: Point, nowS: number, analog: boolean): Step | undefined {
    if (this.held && along(tilt, this.held) > RELEASE) {
      this.last = { direction: this.held, atS: nowS };
      if (nowS < this.nextS) return undefined;
      this.nextS = nowS + REPEAT_S;
      return { direction: this.held, repeat: true };
    }
    const vertical = Math.abs(tilt.y) >= Math.abs(tilt.x);
    const direction = vertical ? (tilt.y > 0 ? "down" : "up") : tilt.x > 0 ? "right" : "left";
    this.held = undefined;
    if (along(tilt, direction) < ENGAGE) return undefined;
    const sinceS = nowS - (this.last?.atS ?? -Infinity);
    const turn = this.last ? along(DIRECTIONS[direction], this.last.direction) : 0;
    if (analog && turn < 0 && sinceS < REBOUND_S) return undefined;
    this.held = direction;
    this.nextS = nowS + FIRST_REPEAT_S;
    this.last = { direction, atS: nowS };
    return turn > 0 && sinceS > 0 && sinceS < BOUNCE_S ? undefined : { direction, repeat: false };
  }

  /** What is held now repeats no more. */
  stopRepeating(): void {
    this.nextS = Infinity;
  }
}
