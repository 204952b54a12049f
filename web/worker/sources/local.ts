import { internalsOf } from "../../../host/run/run.ts";
import type { Input, Run } from "../../../host/run/api.ts";
import { isOver } from "../protocol.ts";
import type { SourceStatus, TurnSource } from "../turn-source.ts";

/** Every pilot is at this page, so whatever they do applies at once. */
export class LocalSource implements TurnSource {
  readonly status: SourceStatus;
  readonly holdable = true;

  constructor(
    readonly run: Run,
    unsaved = false,
  ) {
    this.status = { kind: "local", ...(unsaved && { unsaved }) };
  }

  advance(dueTicks: number, inputs: readonly Input[]): void {
    // The page's sticks may be a frame older than a pilot's leaving.
    const seated = this.run.pilotIndexes;
    const sticks = inputs.map((input, seat) => (seated.includes(seat) ? input : undefined));
    this.run.step(sticks, dueTicks);
  }

  aim(seat: number, id: string): void {
    this.run.apply({ type: "setAim", pilot: seat, id });
  }

  tune(key: string, value: number | boolean): void {
    const { run } = this;
    const same = internalsOf(run).tunable(key) === (typeof value === "number" ? Math.fround(value) : value);
    if (!same && !isOver(run.status)) run.setTunable(key, value);
  }
}
