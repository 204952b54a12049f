// Trials on the worker's thread, which must go on answering the page and the relay meanwhile.
import { ShardwakeError } from "../../host/base/error.ts";
import type { Run, Trial } from "../../host/run/api.ts";
import { pilotOrDefault } from "../../host/run/pilots.ts";
import { internalsOf } from "../../host/run/run.ts";

/** The longest that a message waits for a trial, give or take a few ticks of the range. */
const SLICE_MS = 6;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class WorkerTrials {
  private sliceEndsMs = -Infinity;

  /** As `run.trial`. Once `isWanted` says no, it rejects with the code CANCELLED. */
  async measure(run: Run, id: string, pilot?: number, isWanted = (): boolean => true): Promise<Trial> {
    const { trials, instance } = internalsOf(run);
    const rest = async (): Promise<void> => {
      await nextTask();
      if (!isWanted()) throw new ShardwakeError("CANCELLED", "trial: its offer is no longer open");
      this.sliceEndsMs = performance.now() + SLICE_MS;
    };
    const pace = (): Promise<void> | undefined => (performance.now() < this.sliceEndsMs ? undefined : rest());
    return trials.of(id, pilotOrDefault(instance, pilot), { pace });
  }
}
