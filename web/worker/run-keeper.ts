import { transfer } from "comlink";
import type { Overlay } from "../../host/content/overlay.ts";
import type { Bible } from "../../host/content/schema.ts";
import { ShardwakeError } from "../../host/base/error.ts";
import { bibleOf } from "../../host/core.ts";
import type { Build, Core, LoadOptions, Mark, Setup, Trial } from "../../host/run/api.ts";
import { internalsOf } from "../../host/run/run.ts";
import { creditOf } from "./credit.ts";
import { type EndedRun, loopLastMoments } from "./ended-run.ts";
import { measureSwarm } from "./measure.ts";
import { playDataOf } from "./play-data.ts";
import type { Bookmark, Controls, Deal, Picture, RunRecord, Standing, WorkerState, Update } from "./protocol.ts";
import { noRun, Runner, type Timer } from "./runner.ts";
import { openSource } from "./sources/index.ts";
import { WorkerTrials } from "./trials.ts";
import type { SourceRequest } from "./turn-source.ts";
import { pictureOf, WindowPlayer } from "./window-player.ts";

const replaced = (): ShardwakeError => new ShardwakeError("CANCELLED", "Another run took this one's place.");

const abortedOnce = (isUnwanted: () => boolean): { readonly aborted: boolean } => ({
  get aborted() {
    return isUnwanted();
  },
});

/** The worker's side of the page: it owns the core and the current run. Its methods are the page's private calls. */
export class RunKeeper {
  readonly trials = new WorkerTrials();
  private readonly window = new WindowPlayer();
  private core: Promise<Core> | undefined;
  private overlay: Overlay | undefined;
  private moddedBible: Bible | undefined;
  private runner: Runner | undefined;
  /** What the current run is judged by: the content that was in force when it was opened. */
  private careerBible: Bible | undefined;
  private ended: EndedRun | undefined;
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
  async open(request: SourceRequest, onProgress?: (fraction: number) => void): Promise<WorkerState> {
    const serial = ++this.serial;
    const core = await this.loaded();
    const { moddedBible, ended } = this;
    const signal = abortedOnce(() => serial < this.settled);
    const source = await openSource(core, request, { moddedBible, ended, onProgress, signal });
    if (serial < this.settled) {
      source.close?.();
      throw replaced();
    }
    this.settled = serial;
    this.drop();
    this.careerBible = bibleOf(core);
    // Its results are still up under a replay.
    if (request.kind !== "replay" && request.kind !== "ended") this.ended = undefined;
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

  askForBreach(enemies: number): void {
    this.runner?.source.breach?.(enemies);
  }

  standing(): Standing {
    const { state, source } = this.current;
    return { state, credit: creditOf(source, this.careerBible ?? noRun()) };
  }

  bookmark(): Bookmark {
    const snapshot = this.current.source.run.snapshot();
    return transfer({ ...this.standing(), snapshot }, [snapshot.buffer]);
  }

  /** The run is also kept for its results, until another is flown. */
  record(): RunRecord {
    const { state, credit } = this.standing();
    const { source, marks } = this.current;
    const { run } = source;
    const { replay } = (this.ended = { run, marks, replay: run.replay() });
    return { state, credit, summary: run.summary(), telemetry: playDataOf(run, state), replay };
  }

  /** Begins the loop of the recorded run's end, which `windowPicture` shows. */
  async playLastMoments(): Promise<void> {
    const ended = this.ended ?? noRun();
    const signal = abortedOnce(() => this.ended !== ended);
    ended.lastMoments ??= this.loaded().then((core) => loopLastMoments(core, ended, { signal }));
    await this.window.play(ended.lastMoments);
  }

  async deal(setup: Setup): Promise<Deal> {
    const run = await (await this.loaded()).start(setup);
    const [{ map, depthRules }, { ship, relics }] = [run.info(), run.pilot(0)];
    return { ship, relics, map, depthRules };
  }

  /** For a card of the open offer. Rejects with the code CANCELLED as soon as that offer has gone. */
  async offerTrial(id: string): Promise<Trial> {
    const runner = this.current;
    const offered = (): string => JSON.stringify(this.runner === runner && runner.source.run.offer());
    const asked = offered();
    return this.trials.measure(runner.source.run, id, undefined, () => offered() === asked);
  }

  /** Begins the trial that `windowPicture` shows. */
  playTrial(id: string): Promise<void> {
    return this.window.playTrial(this.current.source.run, id);
  }

  windowPicture(dueTicks: number): Picture | undefined {
    const picture = this.window.picture(dueTicks);
    return picture && transfer(picture, [picture.frame]);
  }

  async measureSwarm(): Promise<number> {
    return measureSwarm(await this.loaded(), () => this.timer.nowMs());
  }

  /** For the page to time its drawing by. */
  async swarmPicture(enemies: number): Promise<Picture> {
    const run = await (await this.loaded()).start({ seed: 1, mode: "swarm", enemies });
    run.step();
    const picture = pictureOf(run);
    return transfer(picture, [picture.frame]);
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
    this.window.stop();
  }
}
