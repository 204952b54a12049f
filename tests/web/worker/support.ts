import { expose, releaseProxy, type Remote, wrap } from "comlink";
import { onTestFinished } from "vitest";
import { loadCore } from "../../../host/index.ts";
import { keepErrorCodes } from "../../../web/worker/errors.ts";
import { type WorkerApi, workerApi } from "../../../web/worker/proxy.ts";
import { RunKeeper } from "../../../web/worker/run-keeper.ts";
import type { Timer } from "../../../web/worker/runner.ts";

export const TICK_MS = 1000 / 60;

/** Time that passes only when a test says so. */
export class FakeTimer implements Timer {
  private timeMs = 0;
  private pending: { atMs: number; callback: () => void } | undefined;

  nowMs(): number {
    return this.timeMs;
  }

  wakeIn(delayMs: number, callback: () => void): void {
    this.pending = { atMs: this.timeMs + Math.max(1, Math.ceil(delayMs)), callback };
  }

  /** Every wake comes on time. */
  pass(ms: number): void {
    const endMs = this.timeMs + ms;
    while (this.pending && this.pending.atMs <= endMs) this.stall(this.pending.atMs - this.timeMs);
    this.timeMs = endMs;
  }

  /** Nothing runs until the time is over, as on a busy machine. */
  stall(ms: number): void {
    const { pending } = this;
    this.timeMs += ms;
    this.pending = undefined;
    pending?.callback();
  }
}

export interface TestWorker {
  timer: FakeTimer;
  proxy: Remote<WorkerApi>;
  keeper: Remote<RunKeeper>;
}

/** The worker's real code behind a real Comlink port. */
export function testWorker(load = loadCore): TestWorker {
  const timer = new FakeTimer();
  const { port1, port2 } = new MessageChannel();
  keepErrorCodes();
  expose(workerApi(new RunKeeper(load, timer)), port1);
  const proxy = wrap<WorkerApi>(port2);
  // Comlink closes the port of a proxy that has been collected, even with a call in flight. This holds on to it.
  onTestFinished(() => {
    proxy[releaseProxy]();
    port1.close();
  });
  return { timer, proxy, keeper: proxy.page as unknown as Remote<RunKeeper> };
}
