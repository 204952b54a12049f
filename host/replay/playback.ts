import type { ContentLoader } from "../run/content-loader.ts";
import { ShardwakeError } from "../base/error.ts";
import { newSticks } from "../run/inputs.ts";
import { Recorder } from "../run/recorder.ts";
import { show } from "../base/refusal.ts";
import { LiveRun } from "../run/run.ts";
import type { Language } from "../text/language.ts";
import { startRun } from "../run/setup.ts";
import type { Mismatch, Run } from "../run/api.ts";
import { blaming } from "../files/validate.ts";
import { CHECKPOINT_TICKS, newLog, type LoggedCommand } from "../run/record/log.ts";
import type { LoggedCheck, Recording } from "./plain-log.ts";

export interface PlayOptions {
  /** Called now and then with the share of the way that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Once it is aborted, the promise rejects with the code `CANCELLED` and playback rests where it has got to. */
  signal?: { readonly aborted: boolean };
}

/** How long playback works before it lets messages, a cancellation among them, be heard. */
const SLICE_MS = 40;
const SLICE_TICKS = 3600;

/** Plays a replay forwards, checking it as it goes. Between calls, every command up to the run's tick has been applied. */
export class Playback {
  readonly run: Run;
  mismatches: Mismatch[] = [];
  finished = false;
  protected nextCommand: number;
  private readonly sticks = newSticks();

  protected constructor(
    protected readonly recorder: Recorder,
    readonly replay: Recording,
    language?: Language,
  ) {
    this.run = new LiveRun(recorder, language);
    this.nextCommand = recorder.log.commands.length;
    this.settle();
  }

  protected static async startRecorder(loader: ContentLoader, replay: Recording, file: string): Promise<Recorder> {
    const content = await loader.contentOf(replay.origin, { place: file, code: "BAD_REPLAY" });
    const instance = await content.newInstance();
    const setup = blaming("BAD_REPLAY", () => startRun(instance, content.bible, replay.setup, `${file}: setup`));
    return new Recorder(instance, content, setup, newLog());
  }

  static async open(loader: ContentLoader, replay: Recording, file = "replay", language?: Language): Promise<Playback> {
    return new Playback(await Playback.startRecorder(loader, replay, file), replay, language);
  }

  get tick(): number {
    return this.recorder.tick;
  }

  get lengthTicks(): number {
    return this.replay.end.tick;
  }

  /** Returns the ticks advanced, which are fewer only at the end. */
  advance(ticks: number): number {
    let advanced = 0;
    for (; advanced < ticks && !this.finished; advanced++) this.playTick();
    return advanced;
  }

  /** Advances to a tick, or to the end, without holding the thread for long. */
  async playTo(tick: number, { onProgress, signal }: PlayOptions = {}): Promise<void> {
    const [from, to] = [this.tick, Math.min(tick, this.lengthTicks)];
    const isThere = (): boolean => this.finished || this.tick >= to;
    while (!isThere()) {
      if (signal?.aborted) throw new ShardwakeError("CANCELLED", `Playback was cancelled at tick ${this.tick}`);
      const sliceEndMs = Date.now() + SLICE_MS;
      const sliceEndTick = this.tick + SLICE_TICKS;
      while (!isThere() && this.tick < sliceEndTick && Date.now() < sliceEndMs) this.playTick();
      if (isThere()) break;
      onProgress?.((this.tick - from) / (to - from));
      await new Promise((resume) => setTimeout(resume));
    }
    onProgress?.(1);
  }

  protected playTick(): void {
    const { recorder, replay } = this;
    recorder.step(replay.inputs.read(this.tick, this.sticks), 1);
    const second = this.tick / CHECKPOINT_TICKS - 1;
    if (Number.isInteger(second)) {
      this.check(recorder.log.checkpoints[second], replay.checkpoints[second]);
    }
    this.settle();
  }

  /** Applies this tick's commands, and leaves the run either ready to step or finished. */
  private settle(): void {
    const { tick, replay } = this;
    for (
      let next = replay.commands[this.nextCommand];
      next?.tick === tick;
      next = replay.commands[++this.nextCommand]
    ) {
      this.apply(next);
    }
    while (tick < this.lengthTicks && this.recorder.status === "levelup") {
      this.flag("command", `an offer is open that the replay does not answer${this.takeFirstCard()}`);
    }
    if (tick === this.lengthTicks || this.recorder.status !== "running") this.finish();
  }

  private check(played: string | undefined, recorded = played): void {
    if (played !== recorded) this.flag("checkpoint", `the checksum is ${played}, but the replay has ${recorded}`);
  }

  private apply({ tick: _tick, ...command }: LoggedCommand | LoggedCheck): void {
    if (command.type === "check") return this.check(this.recorder.fullChecksum(), command.fullChecksum);
    try {
      this.recorder.apply(command);
    } catch (thrown) {
      if (!(thrown instanceof ShardwakeError)) throw thrown;
      this.flag("command", thrown.message + (command.type === "choose" ? this.takeFirstCard() : ""));
    }
  }

  /** Returns the words that tell of it, or none if no offer is open. */
  private takeFirstCard(): string {
    const offer = this.run.offer();
    const id = offer?.ids[0];
    if (!offer || id === undefined) return "";
    this.recorder.apply({ type: "choose", pilot: offer.pilot, id });
    return `; went on with the first card, ${show(id)}`;
  }

  private finish(): void {
    this.finished = true;
    const { end } = this.replay;
    const { tick, status } = this.recorder;
    const checksum = this.recorder.fullChecksum();
    const told = { status, fullChecksum: checksum, ...end };
    if (tick === told.tick && status === told.status && checksum === told.fullChecksum) return;
    const recorded =
      "status" in end ? `as ${end.status} at tick ${end.tick} with ${end.fullChecksum}` : `at tick ${end.tick}`;
    this.flag("end", `the run stops as ${status} with checksum ${checksum}, but the replay stops ${recorded}`);
  }

  private flag(kind: Mismatch["kind"], message: string): void {
    this.mismatches.push({ tick: this.tick, kind, message });
  }
}
