import { loaderOf } from "../core.ts";
import type { Recorder } from "../run/recorder.ts";
import { refusal } from "../base/refusal.ts";
import type { Core, Mismatch } from "../run/api.ts";
import type { FileSource } from "../files/text.ts";
import { readRecording, type Recording } from "./plain-log.ts";
import { KEYFRAME_BUDGET_BYTES, Keyframes } from "./keyframes.ts";
import type { RunLog } from "../run/record/log.ts";
import { Playback, type PlayOptions } from "./playback.ts";

/** All that playback needs to go on from a tick. The inputs are left out, because the replay has them. */
interface Moment {
  state: Uint8Array;
  lists: Omit<RunLog, "inputs">;
  mismatches: Mismatch[];
  nextCommand: number;
  finished: boolean;
}

const LIST_ENTRY_BYTES = 8;

const copyLists = ({ commands, checkpoints, answers }: Moment["lists"]): Moment["lists"] => ({
  commands: [...commands],
  checkpoints: [...checkpoints],
  answers: [...answers],
});

/** Playback that can also go back. `run` stays the same object throughout; only read from it. */
export class ReplayPlayer extends Playback {
  private readonly keyframes: Keyframes<Moment>;

  private constructor(recorder: Recorder, replay: Recording, budgetBytes: number) {
    super(recorder, replay);
    this.keyframes = new Keyframes(budgetBytes);
    this.keep();
  }

  static async of(
    core: Core,
    replay: Recording,
    file: string,
    budgetBytes = KEYFRAME_BUDGET_BYTES,
  ): Promise<ReplayPlayer> {
    return new ReplayPlayer(await Playback.startRecorder(loaderOf(core), replay, file), replay, budgetBytes);
  }

  get keyframeBytes(): number {
    return this.keyframes.bytes;
  }

  /** Goes to a tick from the nearest keyframe. The events of the ticks passed over are dropped. One seek at a time. */
  async seek(tick: number, options: PlayOptions = {}): Promise<void> {
    if (Number.isNaN(tick)) throw refusal("BAD_ARGUMENT", "seek: tick", tick, "a number");
    const target = Math.max(0, Math.floor(tick));
    const keyframe = this.keyframes.latestUpTo(target);
    if (keyframe && (target < this.tick || keyframe.tick > this.tick)) this.returnTo(keyframe.tick, keyframe.moment);
    try {
      await this.playTo(target, options);
    } finally {
      this.run.drainEvents();
    }
  }

  protected override playTick(): void {
    super.playTick();
    if (this.keyframes.wants(this.tick)) this.keep();
  }

  private keep(): void {
    const { nextCommand, finished } = this;
    const lists = copyLists(this.recorder.log);
    const mismatches = [...this.mismatches];
    const state = this.recorder.state().slice();
    const entries = [...Object.values(lists), mismatches].reduce((sum, list) => sum + list.length, 0);
    const moment = { state, lists, mismatches, nextCommand, finished };
    this.keyframes.add(this.tick, moment, state.length + entries * LIST_ENTRY_BYTES);
  }

  private returnTo(tick: number, moment: Moment): void {
    const log = { ...copyLists(moment.lists), inputs: this.replay.inputs.prefix(tick) };
    this.recorder.restore(moment.state, log);
    this.mismatches = [...moment.mismatches];
    this.nextCommand = moment.nextCommand;
    this.finished = moment.finished;
  }
}

/** Reads a replay or a log, and stands at its first tick, on the core and content that it was recorded with. */
export async function openReplay(core: Core, source: FileSource, file = "replay"): Promise<ReplayPlayer> {
  return ReplayPlayer.of(core, readRecording(source, file), file);
}
