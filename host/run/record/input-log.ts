import { INPUT_MAX } from "../../../assembly/abi.ts";
import { newSticks, type Sticks } from "../inputs.ts";
import { bytesToText, textToBytes } from "../../files/packed-bytes.ts";

const FIRST_CAPACITY_TICKS = 4096;

/** Every tick's sticks. */
export class InputLog {
  ticks = 0;
  /** One for each entry of `Sticks`. An axis that has not moved yet is short or empty, and reads as zero. */
  private readonly axes = Array.from(newSticks(), () => new Int8Array(0));

  append(sticks: Sticks, ticks: number): void {
    const end = this.ticks + ticks;
    for (let axis = 0; axis < sticks.length; axis++) {
      const value = sticks[axis] ?? 0;
      if (value === 0) continue;
      const values = this.withRoom(axis, end);
      for (let tick = this.ticks; tick < end; tick++) values[tick] = value;
    }
    this.ticks = end;
  }

  /** Forgets all but the first `ticks`. */
  cutBack(ticks: number): void {
    for (const values of this.axes) values.fill(0, ticks, this.ticks);
    this.ticks = ticks;
  }

  /** Fills `sticks` with those that take the run from `tick` to the next. */
  read(tick: number, sticks: Sticks): Sticks {
    this.axes.forEach((values, axis) => (sticks[axis] = values[tick] ?? 0));
    return sticks;
  }

  /** A copy of the first `ticks`. */
  prefix(ticks: number): InputLog {
    const copy = new InputLog();
    copy.ticks = ticks;
    this.axes.forEach((values, axis) => (copy.axes[axis] = values.slice(0, ticks)));
    return copy;
  }

  /**
   * One text for each seat up to the last that moved: every x and then every y, each as its difference from the one
   * before, modulo 256. A hand moves a stick a little at a time, so the differences are few and deflate well.
   */
  toTexts(): string[] {
    const lastMoved = this.axes.map((values) => values.some(Boolean)).lastIndexOf(true);
    return Array.from({ length: Math.ceil((lastMoved + 1) / 2) }, (_, seat) => {
      const steps = new Uint8Array(this.ticks * 2);
      this.axes.slice(seat * 2, seat * 2 + 2).forEach((values, half) => {
        for (let tick = 0; tick < this.ticks; tick++) {
          steps[half * this.ticks + tick] = (values[tick] ?? 0) - (values[tick - 1] ?? 0);
        }
      });
      return bytesToText(steps);
    });
  }

  /** `refuse` is called with the seat of a text that does not hold `ticks` sticks. */
  static fromTexts(texts: readonly string[], ticks: number, refuse: (seat: number) => never): InputLog {
    const log = new InputLog();
    log.ticks = ticks;
    texts.forEach((text, seat) => {
      const steps = textToBytes(text, ticks * 2);
      if (steps?.length !== ticks * 2) return refuse(seat);
      for (const half of [0, 1]) {
        const values = (log.axes[seat * 2 + half] = new Int8Array(ticks));
        for (let tick = 0; tick < ticks; tick++)
          values[tick] = (values[tick - 1] ?? 0) + (steps[half * ticks + tick] ?? 0);
        if (values.includes(-INPUT_MAX - 1)) refuse(seat);
      }
    });
    return log;
  }

  private withRoom(axis: number, ticks: number): Int8Array {
    const values = this.axes[axis] as Int8Array;
    if (values.length >= ticks) return values;
    const grown = (this.axes[axis] = new Int8Array(Math.max(ticks * 2, FIRST_CAPACITY_TICKS)));
    grown.set(values);
    return grown;
  }
}
