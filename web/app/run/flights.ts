import { Listeners } from "../../../host/base/listeners.ts";
import type { Setup } from "../../../host/run/api.ts";
import { RUN } from "../../messages/run.ts";
import type { RunFacts } from "../../storage/records.ts";
import { newRunId } from "../../storage/run-id.ts";
import type { SuspendedRun } from "../../storage/suspended-runs.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Results } from "../../ui/screens/results/index.ts";
import { column } from "../../ui/widgets.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { SourceRequest } from "../../worker/turn-source.ts";
import type { App } from "../app.ts";
import { inform } from "../stack/dialogs.ts";
import { setupFor } from "./next-setup.ts";
import type { PlayOptions } from "../services.ts";
import { bankUnseen, conclude, toldItGoesOn } from "./conclude.ts";
import { idOf, isFlown, isUnsaved } from "./facts.ts";
import { Flight, type FlightStart, type PartyMember } from "./flight.ts";
import { modeAfter } from "./modes.ts";
import type { Opener } from "./sequels.ts";

/** Keeps the menus out of sight while a run is between two of its screens. */
const blankScreen = (): Screen<never> => ({ name: RUN.name(), view: () => column({}), handle: () => undefined });

interface NextRun {
  readonly setup: Setup;
  readonly unsaved?: boolean;
  /** The first member's ship is the setup's. */
  readonly party: readonly PartyMember[];
}

/** Practice or the Breach, which the worker has open already. */
interface Continuation {
  readonly state: RunState;
  /** Of the run that it goes on from. */
  readonly id: string;
  readonly party?: readonly PartyMember[];
}

/** Takes each run from its start, through its flight, to its results and perhaps the next. */
export class Flights {
  current: Flight | undefined;
  /** A run has been won, lost or given up, and its results are about to show. Its practice and its Breach are not told. */
  readonly onEnd = new Listeners<Results>();
  private lastSerial: number | undefined;
  private readonly opener: Opener = (request, onProgress) => this.open(request, [], onProgress);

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

  /** Goes on from a run in the library of replays. */
  async playSequel(run: RunFacts, replay: string): Promise<void> {
    const { openSequel } = await import("./sequels.ts");
    const state = await openSequel(this.app(), this.opener, { ...run, replay });
    if (state) await this.goOn({ state, id: run.id });
  }

  /** Banks a run that was left unfinished, with its replay, and shows nothing of it. */
  async endSuspended({ id, snapshot }: SuspendedRun): Promise<void> {
    await bankUnseen(this.app(), id, await this.open({ kind: "resume", snapshot }));
    await this.app().currentRun.close();
  }

  /** A flight that is under way is dropped, and whatever waits on it never goes on. */
  async fly(state: RunState, start: FlightStart = { id: newRunId() }): Promise<void> {
    const app = this.app();
    this.current?.close();
    const blank = app.screens.open(blankScreen(), () => undefined);
    try {
      const next = await this.flyOnce(state, start);
      await (!next ? app.currentRun.close() : "state" in next ? this.goOn(next) : this.playNext(next));
    } finally {
      blank.close();
    }
  }

  private async open(...request: Parameters<App["currentRun"]["open"]>): Promise<RunState> {
    const state = await this.app().currentRun.open(...request);
    this.lastSerial = state.serial;
    return state;
  }

  /** Resolves to the next run, if the player wants one. */
  private async flyOnce(state: RunState, start: FlightStart): Promise<NextRun | Continuation | undefined> {
    const app = this.app();
    const id = idOf(start.id, state);
    this.lastSerial = state.serial;
    const flight = (this.current = new Flight(app, { ...start, id }, state));
    const ending = await flight.ending;
    this.current = undefined;
    if (ending === "suspend") return void (await flight.save());
    if (ending === "elsewhere") {
      // Online, the room says why.
      if (state.source.kind === "online") return undefined;
      return void (await inform(app, { title: RUN.endedElsewhereTitle(), text: RUN.endedElsewhere() }));
    }
    const nextMode = modeAfter(state.bible, state.setup.mode, ending === "won");
    const { party, state: last } = flight;
    if (ending === "restart") await toldItGoesOn(app, this.tell(await bankUnseen(app, id, last)));
    else {
      const [results, { showResults }] = await Promise.all([
        conclude(app, id, last, ending),
        import("../career/results.ts"),
      ]);
      if (await toldItGoesOn(app, this.tell(results))) return undefined;
      const chosen = await showResults(app, this.opener, last, { ...results, nextMode });
      if (chosen !== "again") return chosen === "title" ? undefined : { state: chosen, id, party };
    }
    if (isUnsaved(state) && !nextMode) return { setup: state.setup, unsaved: true, party };
    return { setup: nextMode ? app.nextSetup(nextMode) : this.setupLike(state, party[0]?.ship), party };
  }

  private tell(results: Results): Results {
    if (!results.run.practice && !results.run.breach) this.onEnd.tell(results);
    return results;
  }

  /** Each try of practice is a run of its own. The Breach takes its id from its win. */
  private goOn({ state, id, party }: Continuation): Promise<void> {
    if (state.source.kind === "local") this.app().content.tuneRun();
    const devices = party && party.length > 1 ? this.devicesOf(party) : undefined;
    return this.fly(state, { id: state.info.practice ? newRunId() : id, briefedStage: state.info.stage, devices });
  }

  /** A pad may have been unplugged while the results were up. */
  private devicesOf(party: readonly PartyMember[]): FlightStart["devices"] {
    const plugged = this.app().input.devices();
    return party.map(({ device }) => plugged.find(({ id }) => id === device)?.id);
  }

  private async playNext({ party, ...run }: NextRun): Promise<void> {
    if (party.length <= 1) return this.play({ kind: "local", ...run });
    const { worker, currentRun } = this.app();
    const opened = await this.open({ kind: "local", ...run });
    for (const { ship } of party.slice(1)) await worker.addPilot({ ship });
    await currentRun.caughtUp();
    await this.fly(currentRun.state ?? opened, { id: newRunId(), devices: this.devicesOf(party) });
  }

  /** The same choices, with a new seed and whatever has been bought since. */
  private setupLike({ setup }: RunState, ship = setup.ship): Setup {
    const { presets, storage, content } = this.app();
    return setupFor({ ...setup, ship, seed: presets.seed }, storage.save, content.bible);
  }
}
