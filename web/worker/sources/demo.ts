import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import { ShardwakeError } from "../../../host/base/error.ts";
import type { Run } from "../../../host/run/api.ts";
import type { SourceStatus, TurnSource } from "../turn-source.ts";

/** A run's opening is quiet, so a demo skips as much of this as the device manages in a moment. */
const OPENING_TICKS = 30 * TICKS_PER_SECOND;
const SKIPPING_MS = 120;

/** The autopilot flies, and takes its cards without a stop. */
export class DemoSource implements TurnSource {
  readonly status: SourceStatus = { kind: "demo" };
  readonly holdable = true;

  constructor(readonly run: Run) {
    const untilMs = performance.now() + SKIPPING_MS;
    while (run.status === "running" && run.tick < OPENING_TICKS && performance.now() < untilMs) this.advance(10);
    run.drainEvents();
  }

  advance(dueTicks: number): void {
    autoplay(this.run, { untilTick: this.run.tick + dueTicks });
  }

  choose(): void {
    throw new ShardwakeError("NOT_ALLOWED", "The autopilot takes its own cards.");
  }
}
