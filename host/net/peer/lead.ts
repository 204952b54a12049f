import type { Input } from "../../run/api.ts";

/** Further ahead than this, the ship would be drawn too far from where it can be hit. */
const MAX_LEAD_TICKS = 30;
/** The share of each new measure of the delay that is believed. */
const SMOOTHING = 0.2;
const STILL: Input = { x: 0, y: 0 };

/**
 * How far the local ship is yet to fly on the sticks that have been sent and have not come back in a turn. Drawn that
 * far ahead, it answers the stick at once, and comes to rest where the run will put it.
 */
export class Lead {
  /** The local ticks so far. Each stick that is sent carries it. */
  ticks = 0;
  /** From moving the stick to playing the turn that has it. Unknown until a stick has come back. */
  delayTicks: number | undefined;
  /** Newest first. */
  private readonly recent: Input[] = [];
  private lastEcho = 0;

  /** The newest stick. */
  get stick(): Input {
    return this.recent[0] ?? STILL;
  }

  /** One tick of local time has passed with the stick held so. */
  hold({ x, y }: Input): void {
    const tilt = Math.max(1, Math.hypot(x, y));
    this.ticks++;
    this.recent.unshift({ x: x / tilt, y: y / tilt });
    this.recent.splice(MAX_LEAD_TICKS + 1);
  }

  /** The turn that is being played has the stick that was sent at this local tick. */
  echo(at: number): void {
    if (at === this.lastEcho || at === 0 || at > this.ticks) return;
    this.lastEcho = at;
    const measured = Math.min(this.ticks - at, MAX_LEAD_TICKS);
    const known = this.delayTicks ?? measured;
    this.delayTicks = known + (measured - known) * SMOOTHING;
  }

  /** In ticks of flight at full speed, as it stood so many ticks ago. */
  offset(ticksAgo = 0): Input {
    const sum = { x: 0, y: 0 };
    this.recent.slice(ticksAgo).forEach(({ x, y }, age) => {
      const share = Math.max(0, Math.min(1, (this.delayTicks ?? 0) - age));
      sum.x += x * share;
      sum.y += y * share;
    });
    return sum;
  }
}
