import { ShardwakeError } from "../base/error.ts";
import type { Mark } from "../run/api.ts";
import type { ContentLoader } from "../run/content-loader.ts";
import type { Replay } from "../run/record/replay-file.ts";
import type { Recorder } from "../run/recorder.ts";
import { Playback, type PlayOptions } from "./playback.ts";

interface ExcerptOptions extends PlayOptions {
  /** The recorded run at some moment up to the excerpt's start. Without it, all before that is played. */
  readonly from?: Recorder;
}

/** A replay from some tick on, which can be played again and again. */
export class Excerpt extends Playback {
  private start: Mark | undefined;

  static async at(loader: ContentLoader, replay: Replay, tick: number, options: ExcerptOptions): Promise<Excerpt> {
    const excerpt = new Excerpt(options.from ?? (await Playback.startRecorder(loader, replay, "replay")), replay);
    await excerpt.playTo(tick, options);
    const [mismatch] = excerpt.mismatches;
    if (mismatch) throw new ShardwakeError("BAD_REPLAY", `replay: at tick ${mismatch.tick}, ${mismatch.message}`);
    excerpt.run.drainEvents();
    excerpt.start = excerpt.run.mark();
    return excerpt;
  }

  restart(): void {
    if (this.start) this.run.rewind(this.start);
    this.nextCommand = this.recorder.log.commands.length;
    this.finished = this.tick >= this.lengthTicks;
  }
}
