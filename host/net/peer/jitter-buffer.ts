import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";

/** A backlog beyond this is from a stall, not from jitter, and is played as fast as the device can. */
const RUSH_BACKLOG_TICKS = 40;
/** Between two such batches the worker answers the page. */
const RUSH_TICKS = 30;
const WINDOW_TICKS = TICKS_PER_SECOND;
const SLACK_TICKS = 1;

/**
 * The jitter buffer. A late turn makes the run wait, which leaves it that much further behind the turns that follow,
 * so the buffer grows to fit the line by itself. Whatever part of it went unused for a whole second is played off.
 */
export class JitterBuffer {
  private windowTicks = 0;
  private leastSpare = Infinity;
  private surplusTicks = 0;

  /** @param backlogTicks How many ticks have arrived and wait to be played. */
  ticksToPlay(dueTicks: number, backlogTicks: number): number {
    const spare = backlogTicks - dueTicks;
    if (spare > RUSH_BACKLOG_TICKS) return Math.max(dueTicks, RUSH_TICKS);
    this.leastSpare = Math.min(this.leastSpare, spare);
    this.windowTicks += dueTicks;
    if (this.windowTicks >= WINDOW_TICKS) {
      this.surplusTicks = this.leastSpare - SLACK_TICKS;
      this.windowTicks = 0;
      this.leastSpare = Infinity;
    }
    const extra = this.surplusTicks > 0 && spare > SLACK_TICKS ? 1 : 0;
    this.surplusTicks -= extra;
    return Math.min(backlogTicks, dueTicks + extra);
  }
}
