import { transfer } from "comlink";
import type { Overlay } from "../../host/content/overlay.ts";
import type { Bible } from "../../host/content/schema.ts";
import { ShardwakeError } from "../../host/base/error.ts";
import type { Build, Core, LoadOptions, Mark, Trial } from "../../host/run/api.ts";
import { internalsOf } from "../../host/run/run.ts";
import { measureSwarm } from "./measure.ts";
import { playDataOf } from "./play-data.ts";
import type { Bookmark, Controls, Picture, RunRecord, WorkerState, Update } from "./protocol.ts";
import { noRun, Runner, type Timer } from "./runner.ts";
import { openSource } from "./sources/index.ts";
import { WorkerTrials } from "./trials.ts";
import type { SourceRequest } from "./turn-source.ts";

const replaced = (): ShardwakeError => new ShardwakeError("CANCELLED", "Another run took this one's place.");

/** The worker's side of the page: it owns the core and the current run. Its methods are the page's private calls. */
export class RunKeeper {
  readonly trials = new WorkerTrials();
  private core: Promise<Core> | undefined;
  private overlay: Overlay | undefined;
  private moddedBible: Bible | undefined;
  private runner: Runner | undefined;
  private serial = 0;
  /** The serial of the latest request that has taken effect. */
  private settled = 0;

  constructor(
    private readonly loadCore: (options: LoadOptions) => Promise<Core>,
    private readonly timer: Timer,
  ) {}

  get current(): Runner {
    return this.runner ?? noRun();
  }

  async build(): Promise<Build> {
    return (await this.loaded()).build;
  }

  /** For the next runs. The current one keeps its content. */
  setOverlay(overlay: Overlay): void {
    this.overlay = Object.keys(overlay).length > 0 ? overlay : undefined;
    this.core = undefined;
  }

  /** For the next runs, with no overlay until one is set again. If the core refuses it, nothing changes. */
  async setModdedBible(bible: Bible | undefined): Promise<void> {
    const core = await this.loadCore({ bible });
    this.moddedBible = bible;
    this.overlay = undefined;
    this.core = Promise.resolve(core);
  }

  /** A request that is refused leaves the current run as it was. The latest of several requests wins. */
  async open(request: SourceRequest): Promise<WorkerState> {
    const serial = ++this.serial;
    const source = await openSource(await this.loaded(), request, this.moddedBible);
    if (serial < this.settled) {
      source.close?.();
      throw replaced();
    }
    this.settled = serial;
    this.drop();
    this.runner = new Runner(serial, source, this.timer);
    return this.runner.state;
  }

  rewind(mark: Mark): void {
    const { source, state } = this.current;
    if (source.status.kind !== "local") throw new ShardwakeError("NOT_ALLOWED", "Only a local run can be rewound.");
    source.run.rewind(mark);
    this.close();
    this.runner = new Runner(this.serial, source, this.timer);
    this.runner.setPaused(state.paused);
  }

  close(): void {
    this.settled = ++this.serial;
    this.drop();
  }

  update(spare?: ArrayBuffer): Update {
    const update = this.runner?.update(spare) ?? { state: null, blend: 1 };
    return update.picture ? transfer(update, [update.picture.frame]) : update;
  }

  control(controls: Controls): void {
    this.runner?.control(controls);
  }

  /** As JSON, which is quicker to send and to compare than the object. */
  bible(serial: number): string {
    if (serial !== this.runner?.serial) throw replaced();
    return JSON.stringify(internalsOf(this.runner.source.run).content.bible);
  }

  aim(seat: number, id: string): void {
    this.current.source.aim?.(seat, id);
  }

  tune(key: string, value: number | boolean): void {
    this.runner?.source.tune?.(key, value);
  }

  setSpeed(speed: number): void {
    this.current.clock.speed = speed;
  }

  async seek(tick: number, onProgress: (fraction: number) => void): Promise<void> {
    const runner = this.current;
    if (!runner.source.seek) throw new ShardwakeError("NOT_ALLOWED", "Only a replay can seek.");
    await runner.source.seek(tick, onProgress);
  }

  cancelSeek(): void {
    this.runner?.source.cancelSeek?.();
  }

  bookmark(): Bookmark {
    const snapshot = this.current.source.run.snapshot();
    return transfer({ state: this.current.state, snapshot }, [snapshot.buffer]);
  }

  record(): RunRecord {
    const { state } = this.current;
    const { run } = this.current.source;
    return { state, summary: run.summary(), telemetry: playDataOf(run, state), replay: run.replay() };
  }

  /** For a card of the open offer. Rejects with the code CANCELLED as soon as that offer has gone. */
  async offerTrial(id: string): Promise<Trial> {
    const runner = this.current;
    const offered = (): string => JSON.stringify(this.runner === runner && runner.source.run.offer());
    const asked = offered();
    return this.trials.measure(runner.source.run, id, undefined, () => offered() === asked);
  }

  /** Begins the trial that `trialPicture` shows. */
  playTrial(id: string): Promise<void> {
    return this.trials.play(this.current.source.run, id);
  }

  trialPicture(dueTicks: number): Picture | undefined {
    const picture = this.trials.picture(dueTicks);
    return picture && transfer(picture, [picture.frame]);
  }

  async measureSwarm(): Promise<number> {
    return measureSwarm(await this.loaded(), () => this.timer.nowMs());
  }

  private loaded(): Promise<Core> {
    return (this.core ??= this.loadCore({ bible: this.moddedBible, overlay: this.overlay }).catch((error: unknown) => {
      // The next request tries again.
      this.core = undefined;
      throw error;
    }));
  }

  private drop(): void {
    this.runner?.close();
    this.runner = undefined;
    this.trials.stop();
  }
}
