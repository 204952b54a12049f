// Trials on the worker's thread, which must go on answering the page and the relay meanwhile.
import { ShardwakeError } from "../../host/base/error.ts";
import type { Run, Trial } from "../../host/run/api.ts";
import { pilotOrDefault } from "../../host/run/pilots.ts";
import { internalsOf } from "../../host/run/run.ts";
import { TrialPlayback } from "../../host/run/trial-playback.ts";
import { planFlight } from "../../host/run/trial-range.ts";
import type { Picture } from "./protocol.ts";

/** The longest that a message waits for a trial, give or take a few ticks of the range. */
const SLICE_MS = 6;

/** Plays something for the stage's window. It gives no picture while that stands still. */
export type Reel = (dueTicks: number) => Picture | undefined;

export function pictureOf(run: Run): Picture {
  const { rawInfo, drainRawEvents } = internalsOf(run);
  return { frame: run.packedFrame(), view: rawInfo(), events: drainRawEvents().events };
}

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class WorkerTrials {
  private sliceEndsMs = -Infinity;
  private playback: TrialPlayback | undefined;
  private reel: Reel | undefined;
  /** Counts the calls of `play`, `show` and `stop`, of which the latest wins. */
  private requests = 0;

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

  async play(run: Run, id: string): Promise<void> {
    const request = ++this.requests;
    const { content, instance } = internalsOf(run);
    const plan = planFlight(instance, pilotOrDefault(instance, undefined), id);
    const kept = this.playback?.internals.content === content ? this.playback : undefined;
    const playback = kept ?? new TrialPlayback(await content.newInstance(), content);
    if (request !== this.requests) return;
    playback.begin(plan);
    this.playback = playback;
    const { rawInfo, drainRawEvents } = playback.internals;
    this.reel = (dueTicks) => ({ frame: playback.advance(dueTicks), view: rawInfo(), events: drainRawEvents().events });
  }

  /** Something else than a trial, in the same window. */
  async show(coming: Promise<Reel>): Promise<void> {
    const request = ++this.requests;
    const reel = await coming;
    if (request === this.requests) this.reel = reel;
  }

  /** Nothing while no trial is playing. */
  picture(dueTicks: number): Picture | undefined {
    return this.reel?.(dueTicks);
  }

  stop(): void {
    this.requests++;
    this.playback = this.reel = undefined;
  }
}
