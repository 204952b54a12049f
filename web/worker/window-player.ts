// What plays in the stage's window: a card's trial, or the last moments of a run.
import type { Run } from "../../host/run/api.ts";
import { pilotOrDefault } from "../../host/run/pilots.ts";
import { internalsOf } from "../../host/run/run.ts";
import { TrialPlayback } from "../../host/run/trial-playback.ts";
import { planFlight } from "../../host/run/trial-range.ts";
import type { Picture } from "./protocol.ts";

/** It gives no picture while what it plays stands still. */
export type PictureSource = (dueTicks: number) => Picture | undefined;

export function pictureOf(run: Run): Picture {
  const { rawInfo, drainRawEvents } = internalsOf(run);
  return { frame: run.packedFrame(), view: rawInfo(), events: drainRawEvents().events };
}

export class WindowPlayer {
  private playback: TrialPlayback | undefined;
  private source: PictureSource | undefined;
  /** Counts the calls of `playTrial`, `play` and `stop`, of which the latest wins. */
  private requests = 0;

  async playTrial(run: Run, id: string): Promise<void> {
    const request = ++this.requests;
    const { content, instance } = internalsOf(run);
    const plan = planFlight(instance, pilotOrDefault(instance, undefined), id);
    const kept = this.playback?.internals.content === content ? this.playback : undefined;
    const playback = kept ?? new TrialPlayback(await content.newInstance(), content);
    if (request !== this.requests) return;
    playback.begin(plan);
    this.playback = playback;
    const { rawInfo, drainRawEvents } = playback.internals;
    this.source = (dueTicks) => ({
      frame: playback.advance(dueTicks),
      view: rawInfo(),
      events: drainRawEvents().events,
    });
  }

  async play(coming: Promise<PictureSource>): Promise<void> {
    const request = ++this.requests;
    const source = await coming;
    if (request === this.requests) this.source = source;
  }

  /** Nothing while nothing is playing. */
  picture(dueTicks: number): Picture | undefined {
    return this.source?.(dueTicks);
  }

  stop(): void {
    this.requests++;
    this.playback = this.source = undefined;
  }
}
