import { ShardwakeError } from "../../host/base/error.ts";
import { internalsOf } from "../../host/run/run.ts";
import type { Input } from "../../host/run/api.ts";
import { EventTap } from "./event-tap.ts";
import type { Controls, Picture, WorkerState, Update } from "./protocol.ts";
import { readRun } from "./read-state.ts";
import { RecentMarks } from "./recent-marks.ts";
import { TickClock } from "./tick-clock.ts";
import type { TurnSource } from "./turn-source.ts";

export interface Timer {
  nowMs(): number;
  /** Calls back once, in place of any earlier request. */
  wakeIn(delayMs: number, callback: () => void): void;
}

/** Keeps one run going in real time, whatever its source. */
export class Runner {
  readonly clock = new TickClock();
  readonly events = new EventTap();
  readonly marks = new RecentMarks();
  private paused = false;
  private held: boolean;
  private readonly isFlown: boolean;
  private inputs: readonly Input[] = [];
  private closed = false;
  private fault: { readonly error: unknown } | undefined;
  /** The tick and the offer of the last picture sent, until something else changes the run. */
  private shown: string | undefined;

  constructor(
    readonly serial: number,
    readonly source: TurnSource,
    private readonly timer: Timer,
  ) {
    // A run with a player waits until the page has put its HUD up.
    this.held = source.status.kind === "local";
    this.isFlown = this.held || source.status.kind === "online";
    this.keepMarks();
    this.wake();
  }

  get state(): WorkerState {
    return { ...readRun(this.source.run), serial: this.serial, source: this.source.status, paused: this.paused };
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.wake();
  }

  control({ serial, held, inputs }: Controls): void {
    if (serial !== this.serial) return;
    const released = this.held && !held;
    this.held = held;
    this.inputs = inputs;
    if (released) this.wake();
  }

  /** Call it after doing anything to the run from outside. */
  touch(): void {
    this.shown = undefined;
  }

  /** Throws what a tick threw, since nobody was there to hear it. */
  update(spare?: ArrayBuffer): Update {
    this.wake();
    if (this.fault) throw this.fault.error;
    const { state } = this;
    const replay = state.source.kind === "replay" ? state.source : undefined;
    // What a seek passes over would all go off at once.
    if (replay?.seeking) return { state, blend: 1 };
    const moving = state.status === "running" && !replay?.finished && !this.source.still;
    return { state, picture: this.picture(state, spare), blend: moving ? this.clock.blend : 1 };
  }

  close(): void {
    this.closed = true;
    this.source.close?.();
  }

  private keepMarks(): void {
    if (this.isFlown) this.marks.follow(this.source.run);
  }

  private picture({ tick, offer }: WorkerState, spare?: ArrayBuffer): Picture | undefined {
    const { run } = this.source;
    // An answer has events of its own, such as READY, and no tick need follow it.
    const moment = `${tick}:${offer?.serial}`;
    if (moment === this.shown) return undefined;
    this.shown = moment;
    const frame = run.packedFrame(spare ?? new ArrayBuffer(0));
    this.source.retouch?.(frame);
    return { frame, view: internalsOf(run).rawInfo(), events: this.events.drainForPage(run) };
  }

  /** Plays the ticks that are due, and sleeps until the next. Messages are answered between two wakes. */
  private wake(): void {
    if (this.closed || this.fault) return;
    const stopped = this.paused || this.held;
    if (stopped && this.source.holdable) return this.clock.stop();
    const nowMs = this.timer.nowMs();
    const dueTicks = this.clock.take(nowMs);
    try {
      if (dueTicks > 0) this.source.advance(dueTicks, stopped ? [] : this.inputs, nowMs);
      this.keepMarks();
    } catch (error) {
      this.fault = { error };
      return;
    }
    this.timer.wakeIn(this.clock.msToNextTick(this.timer.nowMs()), () => this.wake());
  }
}

export function noRun(): never {
  throw new ShardwakeError("NOT_ALLOWED", "There is no run. Call start(setup) first.");
}
