import type { Setup } from "../../../host/core/types.ts";
import { newRunId } from "../../storage/run-id.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { SourceRequest } from "../../worker/turn-source.ts";
import type { App } from "../app.ts";
import { setupFor } from "../next-setup.ts";
import type { PlayOptions } from "../services.ts";
import { bank, conclude } from "./conclude.ts";
import { isFlown } from "./facts.ts";
import { Flight } from "./flight.ts";

/** Takes each run from its start, through its flight, to its results and perhaps the next. */
export class Flights {
  current: Flight | undefined;
  private lastSerial: number | undefined;

  constructor(private readonly app: () => App) {}

  /** Whether this is a run that the page did not ask for: one started through the worker's proxy. */
  isStray(state: RunState): boolean {
    return isFlown(state) && state.serial !== this.lastSerial;
  }

  async play(request: SourceRequest, { id, transfer }: PlayOptions = {}): Promise<void> {
    const { world, content } = this.app();
    const state = await world.open(request, transfer);
    if (request.kind === "resume") content.tuneRun();
    await this.fly(state, id);
  }

  /** A flight that is under way is dropped, and whatever waits on it never goes on. */
  async fly(state: RunState, id = newRunId()): Promise<void> {
    const app = this.app();
    this.current?.close();
    this.lastSerial = state.serial;
    const flight = (this.current = new Flight(app, id, state));
    const ending = await flight.ending;
    this.current = undefined;
    const again = await app.screens.covering(async () => {
      if (ending === "suspend") return void (await flight.save());
      if (ending === "restart") return bank(app, id, "quit");
      return (await conclude(app, id, ending)) === "again";
    });
    if (again) return this.play({ kind: "local", setup: this.setupLike(state) });
    await app.world.close();
  }

  /** The same choices, with a new seed and whatever has been bought since. */
  private setupLike({ setup }: RunState): Setup {
    const { presets, storage, content } = this.app();
    return setupFor({ ...setup, seed: presets.seed }, storage.save, content.bible);
  }
}
