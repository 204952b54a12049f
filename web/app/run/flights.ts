import { Listeners } from "../../../host/base/listeners.ts";
import type { Setup } from "../../../host/run/api.ts";
import { RUN } from "../../messages/run.ts";
import { newRunId } from "../../storage/run-id.ts";
import type { SuspendedRun } from "../../storage/suspended-runs.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Results } from "../../ui/screens/results/index.ts";
import { column } from "../../ui/widgets.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { SourceRequest } from "../../worker/turn-source.ts";
import type { App } from "../app.ts";
import { inform } from "../stack/dialogs.ts";
import { modeAfter, setupFor } from "./next-setup.ts";
import type { PlayOptions } from "../services.ts";
import { bank, conclude, toldItGoesOn } from "./conclude.ts";
import { isFlown, isUnsaved } from "./facts.ts";
import { Flight, type FlightStart, type PartyMember } from "./flight.ts";

/** Keeps the menus out of sight while a run is between two of its screens. */
const blankScreen = (): Screen<never> => ({ name: RUN.name(), view: () => column({}), handle: () => undefined });

interface NextRun {
  readonly setup: Setup;
  readonly unsaved?: boolean;
  /** The first member's ship is the setup's. */
  readonly party: readonly PartyMember[];
}

/** Takes each run from its start, through its flight, to its results and perhaps the next. */
export class Flights {
  current: Flight | undefined;
  /** A flight has been won, lost or given up, and its results are about to show. */
  readonly onEnd = new Listeners<Results>();
  private lastSerial: number | undefined;

  constructor(private readonly app: () => App) {}

  /** Whether this is a run that the page did not ask for: one started through the worker's proxy. */
  isStray(state: RunState): boolean {
    return isFlown(state) && state.serial !== this.lastSerial;
  }

  async play(request: SourceRequest, { id = newRunId(), briefedStage, transfer }: PlayOptions = {}): Promise<void> {
    const state = await this.open(request, transfer);
    if (request.kind === "resume") this.app().content.tuneRun();
    await this.fly(state, { id, briefedStage });
  }

  /** Banks a run that was left unfinished, with its replay, and shows nothing of it. */
  async endSuspended({ id, snapshot }: SuspendedRun): Promise<void> {
    await bank(this.app(), id, await this.open({ kind: "resume", snapshot }), "quit");
    await this.app().currentRun.close();
  }

  /** A flight that is under way is dropped, and whatever waits on it never goes on. */
  async fly(state: RunState, start: FlightStart = { id: newRunId() }): Promise<void> {
    const app = this.app();
    this.current?.close();
    const blank = app.screens.open(blankScreen(), () => undefined);
    try {
      const next = await this.flyOnce(state, start);
      await (next ? this.playNext(next) : app.currentRun.close());
    } finally {
      blank.close();
    }
  }

  private async open(request: SourceRequest, transfer?: Transferable[]): Promise<RunState> {
    const state = await this.app().currentRun.open(request, transfer);
    this.lastSerial = state.serial;
    return state;
  }

  /** Resolves to the next run, if the player wants one. */
  private async flyOnce(state: RunState, start: FlightStart): Promise<NextRun | undefined> {
    const app = this.app();
    this.lastSerial = state.serial;
    const flight = (this.current = new Flight(app, start, state));
    const ending = await flight.ending;
    this.current = undefined;
    if (ending === "suspend") return void (await flight.save());
    if (ending === "elsewhere") {
      // Online, the room says why.
      if (state.source.kind === "online") return undefined;
      return void (await inform(app, { title: RUN.endedElsewhereTitle(), text: RUN.endedElsewhere() }));
    }
    const nextMode = modeAfter(state.bible, state.setup.mode, ending === "won");
    const tell = (results: Results): void => this.onEnd.tell(results);
    if (ending === "restart") {
      const results = await bank(app, start.id, state, "quit");
      tell(results);
      await toldItGoesOn(app, results);
    } else if ((await conclude(app, start.id, state, ending, nextMode, tell)) === "title") return undefined;
    const { party } = flight;
    if (isUnsaved(state) && !nextMode) return { setup: state.setup, unsaved: true, party };
    return { setup: nextMode ? app.nextSetup(nextMode) : this.setupLike(state, party[0]?.ship), party };
  }

  private async playNext({ party, ...run }: NextRun): Promise<void> {
    if (party.length <= 1) return this.play({ kind: "local", ...run });
    const { worker, currentRun, input } = this.app();
    const opened = await this.open({ kind: "local", ...run });
    for (const { ship } of party.slice(1)) await worker.addPilot({ ship });
    await currentRun.caughtUp();
    // A pad may have been unplugged while the results were up.
    const devices = party.map(({ device }) => input.devices().find(({ id }) => id === device)?.id);
    await this.fly(currentRun.state ?? opened, { id: newRunId(), devices });
  }

  /** The same choices, with a new seed and whatever has been bought since. */
  private setupLike({ setup }: RunState, ship = setup.ship): Setup {
    const { presets, storage, content } = this.app();
    return setupFor({ ...setup, ship, seed: presets.seed }, storage.save, content.bible);
  }
}
