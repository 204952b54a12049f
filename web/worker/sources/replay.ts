import { ShardwakeError } from "../../../host/base/error.ts";
import type { Run } from "../../../host/run/api.ts";
import type { ReplayPlayer } from "../../../host/replay/player.ts";
import type { SourceStatus, TurnSource } from "../turn-source.ts";

/** The turns come from a recording. */
export class ReplaySource implements TurnSource {
  readonly holdable = true;
  private seeking: { readonly stop: AbortController; readonly done: Promise<void> } | undefined;

  constructor(private readonly player: ReplayPlayer) {}

  get run(): Run {
    return this.player.run;
  }

  get status(): SourceStatus {
    const { lengthTicks, finished, mismatches } = this.player;
    return { kind: "replay", lengthTicks, finished, mismatches, seeking: this.seeking !== undefined };
  }

  advance(dueTicks: number): void {
    if (!this.seeking) this.player.advance(dueTicks);
  }

  choose(): void {
    throw new ShardwakeError("NOT_ALLOWED", "A replay's choices are already made.");
  }

  /** A later seek cancels an earlier one, and starts once that has stopped. */
  async seek(tick: number, onProgress: (fraction: number) => void): Promise<void> {
    this.cancelSeek();
    const stop = new AbortController();
    const earlier = this.seeking?.done.catch(() => undefined);
    const done = Promise.resolve(earlier).then(() => this.player.seek(tick, { onProgress, signal: stop.signal }));
    const seeking = (this.seeking = { stop, done });
    try {
      await done;
    } finally {
      if (this.seeking === seeking) this.seeking = undefined;
    }
  }

  cancelSeek(): void {
    this.seeking?.stop.abort();
  }

  close(): void {
    this.cancelSeek();
  }
}
