import { ShardwakeError } from "../../../host/core/error.ts";
import type { Run } from "../../../host/core/types.ts";
import type { SourceStatus, TurnSource } from "../turn-source.ts";

/** The autopilot flies, and takes its cards without a stop. */
export class DemoSource implements TurnSource {
  readonly status: SourceStatus = { kind: "demo" };
  readonly holdable = true;

  constructor(readonly run: Run) {}

  advance(dueTicks: number): void {
    const { run } = this;
    for (let tick = 0; tick < dueTicks && run.status === "running"; tick++) {
      run.step([run.autopilotInput(0)]);
      while (run.offer()) run.pick(run.autopilotPick());
    }
  }

  choose(): void {
    throw new ShardwakeError("NOT_ALLOWED", "The autopilot takes its own cards.");
  }
}
