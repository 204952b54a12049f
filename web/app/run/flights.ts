import type { Setup } from "../../../host/run/api.ts";
import { newRunId } from "../../storage/run-id.ts";
import type { Screen } from "../../ui/screen.ts";
import { column } from "../../ui/widgets.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { SourceRequest } from "../../worker/turn-source.ts";
import type { App } from "../app.ts";
import { modeAfter, setupFor } from "./next-setup.ts";
import type { PlayOptions } from "../services.ts";
import { bank, conclude } from "./conclude.ts";
import { isFlown } from "./facts.ts";
import { Flight } from "./flight.ts";

/** Keeps the menus out of sight while a run is between two of its screens. */
const CURTAIN: Screen<never> = { name: "Run", view: () => column({}), handle: () => undefined };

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
    const { currentRun, content } = this.app();
    const state = await currentRun.open(request, transfer);
    if (request.kind === "resume") content.tuneRun();
    await this.fly(state, id);
  }

  /** A flight that is under way is dropped, and whatever waits on it never goes on. */
  async fly(state: RunState, id = newRunId()): Promise<void> {
    const app = this.app();
    this.current?.close();
    const curtain = app.screens.open(CURTAIN, () => undefined);
    try {
      const setup = await this.flyOnce(state, id);
      if (setup) await this.play({ kind: "local", setup });
      else await app.currentRun.close();
    } finally {
      curtain.close();
    }
  }

  /** Resolves to the next run, if the player wants one. */
  private async flyOnce(state: RunState, id: string): Promise<Setup | undefined> {
    const app = this.app();
    this.lastSerial = state.serial;
    const flight = (this.current = new Flight(app, id, state));
    const ending = await flight.ending;
    this.current = undefined;
    if (ending === "suspend") {
      await flight.save();
      return undefined;
    }
    const nextMode = modeAfter(app.content.bible, state.setup.mode, ending === "won");
    if (ending === "restart") await bank(app, id, "quit");
    else if ((await conclude(app, id, ending, nextMode)) === "title") return undefined;
    return nextMode ? app.nextSetup(nextMode) : this.setupLike(state);
  }

  /** The same choices, with a new seed and whatever has been bought since. */
  private setupLike({ setup }: RunState): Setup {
    const { presets, storage, content } = this.app();
    return setupFor({ ...setup, seed: presets.seed }, storage.save, content.bible);
  }
}
