import { MAX_PILOTS } from "../../../assembly/abi.ts";
import { ownedShips } from "../../../host/career/shop.ts";
import { messageOf } from "../../../host/base/error.ts";
import type { DeviceId } from "../../input/intents.ts";
import { FAILURES } from "../../messages/failures.ts";
import { RUN } from "../../messages/run.ts";
import { modeLine } from "../../ui/game/run-records.ts";
import { JoinScreen } from "../../ui/screens/join.ts";
import { type AimChoice, type PauseOutcome, PauseScreen } from "../../ui/screens/pause.ts";
import { VacantSeatScreen } from "../../ui/screens/vacant-seat.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import { attempt } from "../stack/attempt.ts";
import { openSettings, openTunables } from "../home/flows.ts";
import { agrees } from "../stack/dialogs.ts";
import { factsOf, isStored, ownPilots } from "./facts.ts";
import { modeOf } from "./modes.ts";
import type { Seats } from "./seats.ts";
import { Slot } from "./slot.ts";

/** How a player leaves a run that has not ended. `suspend` keeps it for later. */
export type Exit = "quit" | "restart" | "suspend";

/** The screens that interrupt a run from outside its rules: pause, joining, and a pilot with no device. */
export class Menus {
  private readonly slot: Slot<"pause" | "join" | "vacant">;
  /** While a join or a leave is on its way to the worker, the seats and the run disagree. */
  private reseating = false;
  private pausedBy: DeviceId | undefined;

  constructor(
    private readonly app: App,
    private readonly seats: Seats,
    private readonly state: () => RunState,
    private readonly exit: (how: Exit) => void,
  ) {
    this.slot = new Slot(app.screens);
  }

  get open(): boolean {
    return this.slot.kind !== undefined;
  }

  /** Whether a device with no pilot may ask for one. */
  get joinable(): boolean {
    const { source, setup, pilots, bible } = this.state();
    return source.kind === "local" && pilots.length < MAX_PILOTS && modeOf(bible, setup.mode).uses_shop;
  }

  /** Call it once a frame. The pause menu follows the worker, so the proxy's `pause()` opens it too. */
  follow(state: RunState): void {
    if (this.reseating) return;
    this.seats.match(ownPilots(state).map(({ seat }) => seat));
    const { vacant } = this.seats;
    const wanted = state.paused ? "pause" : vacant !== undefined ? "vacant" : undefined;
    if (wanted === this.slot.kind || (wanted === undefined && this.slot.kind === "join")) return;
    this.slot.unwind();
    if (state.paused) this.showPause();
    else if (vacant !== undefined) this.showVacant(vacant);
  }

  /** The pause menu opens on this device's pilot. */
  pause(device: DeviceId): void {
    this.pausedBy = device;
    void this.app.currentRun.setPaused(true);
  }

  offerJoin(device: DeviceId): void {
    const { content, storage, worker } = this.app;
    const owned = ownedShips(storage.save, content.bible);
    const ships = this.state().bible.ships.filter(({ id }) => owned.includes(id));
    const free = Array.from({ length: MAX_PILOTS }, (_, seat) => seat).find((seat) => !this.seats.all.includes(seat));
    const screen = new JoinScreen({ device, ships, pilot: (free ?? 0) + 1, canTakeOver: this.seats.solo });
    const join = async (ship: string): Promise<void> => void this.seats.take(await worker.addPilot({ ship }), device);
    this.slot.show(
      "join",
      screen,
      (outcome) => {
        if (typeof outcome === "object") return void this.reseat(() => join(outcome.ship));
        if (outcome === "take-over") this.seats.takeLone(device);
        this.slot.clear();
      },
      { over: true },
    );
  }

  private showPause(): void {
    const { address } = this.app;
    const screen = new PauseScreen(() => {
      const state = this.state();
      const local = state.source.kind === "local";
      const options = { local, stored: isStored(state), joinable: this.joinable, tunables: address.dev };
      return {
        ...options,
        freeAim: state.freeAim,
        bible: state.bible,
        mode: modeLine(state.bible, factsOf("", state, state.bible)),
        info: state.info,
        tick: state.tick,
        kills: state.kills,
        ruleset: state.info.ruleset,
        pilots: ownPilots(state),
        pausedBy: this.pausedBy === undefined ? undefined : this.seats.seatOf(this.pausedBy),
      };
    });
    let busy = false;
    this.slot.show("pause", screen, (outcome) => {
      // Steps through the aims come quickly, and none may be dropped.
      if (typeof outcome === "object" && "aim" in outcome) return this.aim(outcome);
      if (busy) return;
      busy = true;
      void attempt(this.app, () => this.answerPause(outcome)).then(() => (busy = false));
    });
  }

  private aim({ seat, aim }: AimChoice): void {
    void attempt(this.app, () => this.app.keeper.aim(seat, aim));
  }

  private async answerPause(outcome: Exclude<PauseOutcome, AimChoice>): Promise<void> {
    if (outcome === "resume") await this.app.currentRun.setPaused(false);
    else if (outcome === "settings") await openSettings(this.app);
    else if (outcome === "tunables") await openTunables(this.app);
    else if (typeof outcome === "string") this.exit(outcome);
    else if ("leave" in outcome) await this.offerDrop(outcome.leave);
    else if (this.seats.seatOf(outcome.join) !== undefined) this.app.notify(RUN.howToJoin());
    else {
      this.offerJoin(outcome.join);
      await this.app.currentRun.setPaused(false);
    }
  }

  private async offerDrop(seat: number): Promise<void> {
    const pilot = seat + 1;
    const proposal = { title: RUN.dropTitle({ pilot }), text: RUN.dropText({ pilot }), action: RUN.drop() };
    if (await agrees(this.app, proposal)) await this.reseat(() => this.app.worker.removePilot(seat));
  }

  private showVacant(seat: number): void {
    this.slot.show(
      "vacant",
      new VacantSeatScreen(this.seats.solo ? undefined : seat + 1),
      ({ id, device }) => {
        if (id === "drop") void this.reseat(() => this.app.worker.removePilot(seat));
        else if (this.seats.take(seat, device.id)) this.slot.clear();
        else this.app.notify(RUN.deviceTaken(), "warn");
      },
      { over: true },
    );
  }

  /** Keeps the screen up, and so the run held, until a frame that knows of the change. */
  private async reseat(change: () => Promise<void>): Promise<void> {
    if (this.reseating) return;
    this.reseating = true;
    try {
      await change();
      await this.app.currentRun.caughtUp();
    } catch (error) {
      this.app.notify(FAILURES.notDone({ cause: messageOf(error) }), "warn");
    }
    this.reseating = false;
    this.slot.clear();
  }
}
