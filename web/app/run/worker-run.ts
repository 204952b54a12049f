import { proxy, transfer } from "comlink";
import type { Stage } from "../../render/stage.ts";
import type { Connection } from "../../worker/connect.ts";
import type { Picture, RunState, Standing, Update } from "../../worker/protocol.ts";
import type { SourceRequest } from "../../worker/turn-source.ts";
import { ShardwakeError } from "../../../host/base/error.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { Listeners } from "../../../host/base/listeners.ts";
import type { CurrentRun } from "../services.ts";
import { RunDetails } from "./run-details.ts";

/** A worker that is killed outright, as for want of memory, says nothing. This much silence is taken for that. */
const SILENCE_LIMIT_S = 30;

type Answer = Omit<Update, "state"> & { readonly state: RunState | null };

/**
 * The page's copy of the worker's run. Each frame shows the answer to the last frame's question and asks again, so one
 * picture is in flight, and the delay is the same at every refresh rate.
 */
export class WorkerRun implements CurrentRun {
  state: RunState | null = null;
  blend = 1;
  private readonly stateListeners = new Listeners<RunState>();
  private readonly pictureListeners = new Listeners<Picture>();
  private readonly details: RunDetails;
  private answer: Answer | undefined;
  /** Counts the times that this page has replaced or closed the run. */
  private era = 0;
  private refusal: ShardwakeError | undefined;
  private bible: Bible | undefined;
  private answersShown = 0;
  /** How long the question in flight has waited. */
  private waitedS: number | undefined;
  /** What the page last asked for, until an answer that knows of it arrives. */
  private pausing: { readonly paused: boolean } | undefined;
  private drawnFrame: ArrayBuffer | undefined;
  private spareFrame: ArrayBuffer | undefined;

  constructor(
    private readonly worker: Pick<Connection, "keeper" | "proxy">,
    private readonly stage: Pick<Stage, "showFrame" | "showBackdrop">,
    /** Called before the first picture of a run whose bible is another than the last one's, and with none when no run is left. */
    private readonly onBible: (bible: Bible | undefined) => void,
    private readonly onFault: (cause: unknown) => void,
  ) {
    this.details = new RunDetails(worker);
  }

  async open(
    request: SourceRequest,
    moved: Transferable[] = [],
    onProgress?: (fraction: number) => void,
  ): Promise<RunState> {
    const opened = await this.worker.keeper.open(transfer(request, moved), onProgress && proxy(onProgress));
    this.forgetEarlierRuns();
    const state = await this.details.complete(opened);
    this.take(state);
    return state;
  }

  async close(): Promise<void> {
    await this.worker.keeper.close();
    this.forgetEarlierRuns();
    this.take(null);
  }

  async setPaused(paused: boolean): Promise<void> {
    if (!this.state) return;
    this.pausing = { paused };
    this.state = { ...this.state, paused };
    await (paused ? this.worker.proxy.pause() : this.worker.proxy.resume());
  }

  setSpeed(speed: number): Promise<void> {
    return this.worker.keeper.setSpeed(speed);
  }

  seek(tick: number, onProgress: (fraction: number) => void): Promise<void> {
    return this.worker.keeper.seek(tick, proxy(onProgress));
  }

  cancelSeek(): Promise<void> {
    return this.worker.keeper.cancelSeek();
  }

  standing(): Promise<Standing> {
    return this.worker.keeper.standing();
  }

  onState(listener: (state: RunState) => void): () => void {
    return this.stateListeners.add(listener);
  }

  onPicture(listener: (picture: Picture) => void): () => void {
    return this.pictureListeners.add(listener);
  }

  caughtUp(): Promise<void> {
    // The answer in flight may be older than those calls; the one after it is not.
    const target = this.answersShown + 2;
    return new Promise((resolve) => {
      const stop = this.onState(() => {
        if (this.answersShown < target) return;
        stop();
        resolve();
      });
    });
  }

  /** Call it once a frame, before drawing. */
  advance(elapsedS: number): void {
    if (this.answer) this.show(this.answer);
    this.answer = undefined;
    if (this.state) this.stateListeners.tell(this.state);
    if (this.waitedS === undefined) this.ask();
    else if ((this.waitedS += elapsedS) > SILENCE_LIMIT_S) this.onFault(new Error("The worker stopped answering."));
  }

  private ask(): void {
    const { spareFrame, pausing } = this;
    this.spareFrame = undefined;
    this.waitedS = 0;
    this.worker.keeper
      .update(spareFrame && transfer(spareFrame, [spareFrame]))
      .then((update) => this.complete(update))
      .then((answer) => {
        this.waitedS = undefined;
        this.answer = answer;
        if (answer && this.pausing === pausing) this.pausing = undefined;
      }, this.onFault);
  }

  /** Resolves to nothing when the run that it tells of has been replaced meanwhile. */
  private async complete(update: Update): Promise<Answer | undefined> {
    const { era } = this;
    try {
      const state = update.state && (await this.details.complete(update.state));
      return era === this.era ? { ...update, state } : undefined;
    } catch (error) {
      // The same refusal again means that the run has not changed, so it is a fault.
      if (!(error instanceof ShardwakeError) || error === this.refusal) throw error;
      this.refusal = error;
      return undefined;
    }
  }

  private show({ state, picture, blend }: Answer): void {
    this.take(state);
    this.blend = blend;
    this.answersShown++;
    if (!picture) return;
    this.stage.showFrame(new Uint8Array(picture.frame), picture.view, picture.events);
    this.spareFrame = this.drawnFrame;
    this.drawnFrame = picture.frame;
    this.pictureListeners.tell(picture);
  }

  private take(state: RunState | null): void {
    if (state?.serial !== this.state?.serial) this.stage.showBackdrop();
    if (state?.bible !== this.bible) this.onBible((this.bible = state?.bible));
    this.state = state && { ...state, ...this.pausing };
  }

  /** Answers come in order, so one that is waiting to be completed or shown is about the run before. */
  private forgetEarlierRuns(): void {
    this.era++;
    this.answer = this.pausing = undefined;
  }
}
