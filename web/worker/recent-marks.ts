import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Mark, Run } from "../../host/run/api.ts";
import type { Recorder } from "../../host/run/recorder.ts";
import { internalsOf } from "../../host/run/run.ts";

/** How far back from a run's end FLY IT AGAIN starts. */
export const PRACTICE_TICKS = 30 * TICKS_PER_SECOND;
/** Each mark is a copy of the state, which in a great horde is megabytes, so they are few. */
const SPACING_TICKS = 10 * TICKS_PER_SECOND;
const KEPT = PRACTICE_TICKS / SPACING_TICKS + 2;

/** A few moments of a run that is going on, from which its last stretch can be played again at once. */
export class RecentMarks {
  private run: Run | undefined;
  private marks: Mark[] = [];

  /** Call it whenever the run may have moved on, or been replaced. */
  follow(run: Run): void {
    if (run !== this.run) this.marks = [];
    this.run = run;
    const [latest] = this.marks;
    if (!latest || run.tick - latest.tick >= SPACING_TICKS) this.marks = [run.mark(), ...this.marks].slice(0, KEPT);
  }

  /** The run at the latest moment kept that is not after this tick. */
  async upTo(tick: number): Promise<Recorder | undefined> {
    const mark = this.marks.find((kept) => kept.tick <= tick);
    return mark && this.run && internalsOf(this.run).marks.copyAt(mark);
  }
}
