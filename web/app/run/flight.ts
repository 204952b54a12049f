import { NO_BYTE } from "../../../assembly/abi.ts";
import { type DeviceId, type Glyph, LOCAL_DEVICE, means, type PressIntent } from "../../input/intents.ts";
import { rumbleOf } from "../../input/rumble.ts";
import { STILL } from "../../input/steering.ts";
import { HudScreen } from "../../ui/screens/hud/index.ts";
import { type Controls, isOver, type Picture, type RunState } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import type { OpenScreen } from "../stack/screen-stack.ts";
import { Autosave } from "./autosave.ts";
import { ownPilots } from "./facts.ts";
import { withPresses } from "./hud.ts";
import { type Exit, Menus } from "./menus.ts";
import { Panels } from "./panels.ts";
import { Seats, type Steering } from "./seats.ts";

/** `elsewhere`: another tab has ended the same run, or has taken over its online seat. */
export type Ending = "won" | "lost" | "elsewhere" | Exit;

/** What the page knows of a run that its state does not say. */
export interface FlightStart {
  /** The run's id in storage. */
  readonly id: string;
  readonly briefedStage?: string;
  /** Of this page's pilots, in order. By default the first pilot gets the device that was used last. */
  readonly devices?: readonly (DeviceId | undefined)[];
}

/** One of a run's pilots, for taking into the next run. */
export interface PartyMember {
  readonly ship: string;
  readonly device: DeviceId | undefined;
}

/**
 * One run on screen, from its first frame to its ending. Its screens follow the worker's state and never the other way
 * round, so the page shows whatever was done to the run, and by whom does not matter.
 */
export class Flight {
  readonly ending: Promise<Ending>;
  private end: (ending: Ending) => void = () => undefined;
  private readonly seats: Seats;
  private readonly hud: HudScreen;
  private readonly shown: OpenScreen;
  private readonly panels: Panels;
  private readonly menus: Menus;
  private readonly autosave: Autosave;
  private readonly stops: (() => void)[];
  private sentControls = "";

  constructor(
    private readonly app: App,
    { id, briefedStage, devices = [app.lastDevice()] }: FlightStart,
    /** As of the latest frame. */
    public state: RunState,
  ) {
    this.ending = new Promise((resolve) => (this.end = resolve));
    this.seats = new Seats(
      ownPilots(state).map(({ seat }) => seat),
      ...devices,
    );
    this.hud = new HudScreen();
    this.hud.update(state);
    this.shown = app.screens.open(withPresses(this.hud), (press) =>
      press === "pause" ? this.pause() : this.pressed(press),
    );
    this.panels = new Panels(app, this.seats, state, () => this.pause(), briefedStage);
    this.menus = new Menus(
      app,
      this.seats,
      () => this.state,
      (how) => this.finish(how),
    );
    this.autosave = new Autosave(
      id,
      () => app.keeper.bookmark(),
      app.storage,
      () => this.panels.briefedStage,
    );
    this.stops = [
      app.currentRun.onState((next) => this.follow(next)),
      app.currentRun.onPicture((picture) => this.rumble(picture)),
      app.currentRun.onPicture((picture) => this.panels.hear(picture)),
      app.currentRun.onPicture((picture) => this.hud.hear(picture)),
      app.presence.onLeave.add(() => void this.interrupt()),
      app.presence.onUnplug.add((device) => this.seats.release(device)),
      app.storage.onChange(({ bankedRuns }) => {
        if (state.source.kind === "local" && bankedRuns.includes(id)) this.finish("elsewhere");
      }),
    ];
  }

  /** Whether anything on the page keeps the run from going on: an offer, READY, a briefing, a menu, lost graphics. */
  get held(): boolean {
    return this.panels.open || this.menus.open || this.app.presence.graphicsLost;
  }

  /** In co-op, the device whose prompts the open offer shows. */
  get answeringDevice(): DeviceId | undefined {
    const { offer } = this.state;
    return offer && !this.seats.solo && !this.menus.open ? this.seats.deviceOf(offer.pilot) : undefined;
  }

  get party(): PartyMember[] {
    return ownPilots(this.state).map(({ ship, seat }) => ({ ship, device: this.seats.deviceOf(seat) }));
  }

  /** Pauses, and resolves once the run is stored. */
  interrupt(): Promise<void> {
    this.pause();
    return this.save();
  }

  /** For lost graphics. A panel that is open holds the run already, and is still there when they come back. */
  pauseUnlessHeld(): void {
    if (!this.panels.waitsForPlayer) this.pause();
    void this.save();
  }

  save(): Promise<void> {
    return this.autosave.save(this.state);
  }

  /** As the pause menu's RESTART does. */
  restart(): void {
    this.finish("restart");
  }

  /** Takes its screens down and stops listening. */
  close(): void {
    for (const stop of this.stops) stop();
    this.shown.unwind();
    this.app.input.setFlying(false);
  }

  /** What a pad that has no pilot would press to join. */
  private get joinButton(): Glyph | undefined {
    const { input } = this.app;
    const spare = input.devices().find(({ id, kind }) => kind === "pad" && this.seats.seatOf(id) === undefined);
    return spare && this.menus.joinable ? input.inUse(spare.id).glyphs.confirm : undefined;
  }

  private finish(ending: Ending): void {
    this.close();
    this.end(ending);
  }

  private follow(state: RunState): void {
    if (state.serial !== this.state.serial) return;
    this.state = state;
    // The ending comes first, so it wins over an offer or a pause of the same tick.
    if (isOver(state.status)) return this.finish(state.status);
    if (state.source.kind === "online" && state.source.dropped) {
      return this.finish(state.source.why === "replaced" ? "elsewhere" : "quit");
    }
    this.autosave.follow(state);
    this.menus.follow(state);
    if (!this.menus.open && !this.autosave.storingChoice) this.panels.follow(state);
    if (this.menus.open || this.app.presence.graphicsLost) this.panels.cover();
    this.hud.update(state, this.joinButton);
    this.control();
  }

  private control(): void {
    const { input, stage, keeper } = this.app;
    const { held, state } = this;
    input.setFlying(!held);
    const steering: Steering = (device, seat) => {
      const pilot = state.pilots.find((other) => other.seat === seat);
      // Online the ship is drawn ahead, and a mouse steers the ship that the player sees.
      const lead = state.source.kind === "online" ? state.source.lead : STILL;
      return pilot ? input.steering(device, stage.worldToScreen({ x: pilot.x + lead.x, y: pilot.y + lead.y })) : STILL;
    };
    const followsMouse = ["mouse", "cursor"].includes(input.inUse(LOCAL_DEVICE).kind);
    // Whoever answers a lone pilot's offer flies on, or one more press of confirm would ask to join.
    if (this.panels.waitsForPlayer && !this.menus.open) this.seats.takeLone(this.app.lastDevice());
    if (!held) this.seats.handOver(this.app.lastDevice(), steering, this.app.nowS(), followsMouse);
    const inputs = held ? [] : this.seats.steer(steering);
    const controls: Controls = { serial: state.serial, held, inputs };
    const text = JSON.stringify(controls);
    if (text !== this.sentControls) void keeper.control(controls);
    this.sentControls = text;
  }

  private pressed(press: PressIntent): void {
    const stranger = this.seats.seatOf(press.device.id) === undefined;
    if (stranger && means(press, "confirm") && this.menus.joinable) this.menus.offerJoin(press.device.id);
    else if (means(press, "pause")) this.pause();
  }

  private pause(): void {
    this.menus.pause(this.app.lastDevice());
  }

  private rumble({ events }: Picture): void {
    for (const event of events) {
      const rumble = rumbleOf(event);
      if (!rumble) continue;
      // What happens to no one pilot is felt by all.
      for (const seat of event.pilot === NO_BYTE ? this.seats.all : [event.pilot]) {
        const device = this.seats.deviceOf(seat);
        if (device) this.app.input.rumble(device, ...rumble);
      }
    }
  }
}
