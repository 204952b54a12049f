import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { MB } from "../files/text.ts";

export const KEYFRAME_BUDGET_BYTES = 128 * MB;
const FIRST_SPACING_TICKS = 5 * TICKS_PER_SECOND;

/** Evenly spaced moments within a budget of memory. When they outgrow it, every other one goes. */
export class Keyframes<Moment> {
  private spacingTicks = FIRST_SPACING_TICKS;
  private readonly frames = new Map<number, { moment: Moment; bytes: number }>();

  constructor(private readonly budgetBytes: number) {}

  get bytes(): number {
    return [...this.frames.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  wants(tick: number): boolean {
    return tick % this.spacingTicks === 0 && !this.frames.has(tick);
  }

  /** The one at tick 0 always stays. */
  add(tick: number, moment: Moment, bytes: number): void {
    this.frames.set(tick, { moment, bytes });
    while (this.bytes > this.budgetBytes && this.frames.size > 1) {
      this.spacingTicks *= 2;
      for (const kept of this.frames.keys()) if (kept % this.spacingTicks !== 0) this.frames.delete(kept);
    }
  }

  latestUpTo(tick: number): { tick: number; moment: Moment } | undefined {
    const latest = Math.max(...[...this.frames.keys()].filter((kept) => kept <= tick));
    const frame = this.frames.get(latest);
    return frame && { tick: latest, moment: frame.moment };
  }
}
