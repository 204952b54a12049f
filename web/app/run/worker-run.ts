import { proxy, transfer } from "comlink";
import type { Stage } from "../../render/stage.ts";
import type { Connection } from "../../worker/connect.ts";
import type { Picture, RunState, Update } from "../../worker/protocol.ts";
import type { SourceRequest } from "../../worker/turn-source.ts";
import { Listeners } from "../../../host/base/listeners.ts";
import type { CurrentRun } from "../services.ts";

/** A worker that is killed outright, as for want of memory, says nothing. This much silence is taken for that. */
const SILENCE_LIMIT_S = 30;

/**
 * The page's copy of the worker's run. Each frame shows the answer to the last frame's question and asks again, so one
 * picture is in flight, and the delay is the same at every refresh rate.
 */
export class WorkerRun implements CurrentRun {
  state: RunState | null = null;
  blend = 1;
  private readonly stateListeners = new Listeners<RunState>();
  private readonly pictureListeners = new Listeners<Picture>();
  private answer: Update | undefined;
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
    private readonly onFault: (cause: unknown) => void,
  ) {}

  async open(request: SourceRequest, moved: Transferable[] = []): Promise<RunState> {
    const state = await this.worker.keeper.open(transfer(request, moved));
    this.reset(state);
    return state;
  }

  async close(): Promise<void> {
    await this.worker.keeper.close();
    this.reset(null);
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
    this.worker.keeper.update(spareFrame && transfer(spareFrame, [spareFrame])).then((update) => {
      this.waitedS = undefined;
      this.answer = update;
      if (this.pausing === pausing) this.pausing = undefined;
    }, this.onFault);
  }

  private show({ state, picture, blend }: Update): void {
    if (state?.serial !== this.state?.serial) this.stage.showBackdrop();
    this.state = state && { ...state, ...this.pausing };
    this.blend = blend;
    this.answersShown++;
    if (!picture) return;
    this.stage.showFrame(new Uint8Array(picture.frame), picture.view, picture.events);
    this.spareFrame = this.drawnFrame;
    this.drawnFrame = picture.frame;
    this.pictureListeners.tell(picture);
  }

  /** Answers come in order, so one that is waiting to be shown is about the run before. */
  private reset(state: RunState | null): void {
    this.state = state;
    this.answer = this.pausing = undefined;
    this.stage.showBackdrop();
  }
}
