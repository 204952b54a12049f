import { ShardwakeError } from "../../../host/core/error.ts";
import type { Run } from "../../../host/core/types.ts";
import type { ReplayPlayer } from "../../../host/replay/player.ts";
import type { SeekOptions, SourceStatus, TurnSource } from "../turn-source.ts";

/** The turns come from a recording. */
export class ReplaySource implements TurnSource {
  readonly holdable = true;
  private seeks = 0;

  constructor(private readonly player: ReplayPlayer) {}

  get run(): Run {
    return this.player.run;
  }

  get status(): SourceStatus {
    const { lengthTicks, finished, mismatches } = this.player;
    return { kind: "replay", lengthTicks, finished, mismatches };
  }

  advance(dueTicks: number): void {
    if (this.seeks === 0) this.player.advance(dueTicks);
  }

  choose(): void {
    throw new ShardwakeError("NOT_ALLOWED", "A replay's choices are already made.");
  }

  async seek(tick: number, options: SeekOptions): Promise<void> {
    this.seeks++;
    try {
      await this.player.seek(tick, options);
    } finally {
      this.seeks--;
    }
  }
}
