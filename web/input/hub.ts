// Gathers every device into one stream of intents, and knows which is in use. Nothing here touches the DOM.
import { type Captured, NO_REMAP, type Remap } from "./bindings.ts";
import { readShellInput, type ShellInput } from "./feed.ts";
import { glyphsOf } from "./glyphs.ts";
import { type Device, type DeviceId, type DeviceInUse, type Intent, LOCAL_DEVICE, type Point } from "./intents.ts";
import { Keys } from "./keys.ts";
import { Pad, type PadState } from "./pad.ts";
import { Pointers } from "./pointers.ts";
import type { Sink } from "./sink.ts";
import { lengthOf, STILL, type TouchStick } from "./steering.ts";

export interface InputListeners {
  readonly onIntent: (intent: Intent) => void;
  readonly onUnplug: (device: DeviceId) => void;
  /** The window lost the focus or was hidden, or the system took a touch away. Everything has been let go. */
  readonly onFocusLost: () => void;
}

export interface InputSettings {
  readonly tv: boolean;
  readonly remap: Remap;
  readonly rumble: boolean;
}

/** A pad as the browser lists it. */
export interface PadReport extends PadState {
  readonly index: number;
  readonly name: string;
}

const PAD_PREFIX = "pad:";
export const padId = (index: number): DeviceId => `${PAD_PREFIX}${index}`;

export class InputHub implements Sink {
  tv = false;
  remap = NO_REMAP;
  readonly keys: Keys = new Keys(this);
  readonly pointers: Pointers = new Pointers(this);
  protected rumbles = true;
  private readonly pads = new Map<DeviceId, Pad>();
  private lastId = LOCAL_DEVICE;
  /** Which of the things at the local seat was used last. */
  private local: "keys" | "mouse" | "touch";
  private flying = false;
  private capturing: ((pressed: Captured | undefined) => void) | undefined;

  /** @param clock Seconds. @param touchFirst The device's main pointer is a finger. */
  constructor(
    private readonly listeners: InputListeners,
    readonly clock: () => number,
    touchFirst = false,
  ) {
    this.local = touchFirst ? "touch" : "keys";
  }

  configure({ tv = this.tv, remap = this.remap, rumble = this.rumbles }: Partial<InputSettings>): void {
    // Some TVs claim a touch screen.
    if (tv && !this.tv) this.local = "keys";
    this.tv = tv;
    this.remap = remap;
    this.rumbles = rumble;
  }

  /** Once a frame, with the pads that are there. Each keeps its id when another goes. */
  updatePads(reports: readonly PadReport[], nowS: number): void {
    for (const [id, pad] of this.pads) {
      if (!id.startsWith(PAD_PREFIX)) pad.update(nowS);
      else if (!reports.some(({ index, name }) => padId(index) === id && name === pad.name)) this.unplug(id);
    }
    for (const report of reports) this.padAt(padId(report.index), report.name).update(nowS, report);
  }

  /** A TV shell's device. It acts at once, so that a press and release within one frame is not lost. */
  feed(input: ShellInput): void {
    const state = readShellInput(input);
    this.padAt(`shell:${state.name}`, state.name).update(this.clock(), state);
  }

  /** A direction that is held as the flight stops or starts does not carry over as steps or as a nudge. */
  setFlying(flying: boolean): void {
    if (flying === this.flying) return;
    this.flying = flying;
    this.keys.hush();
    for (const pad of this.pads.values()) pad.hush();
  }

  /** @param ship Where the device's ship is on the display, in CSS pixels. */
  steering(id: DeviceId, ship: Point): Point {
    if (id !== LOCAL_DEVICE) return this.pads.get(id)?.steering ?? STILL;
    const keys = this.keys.steering(this.clock());
    if (lengthOf(keys) === 0) return (this.flying && this.pointers.steering(ship)) || STILL;
    this.pointers.putMouseAside();
    return keys;
  }

  touchStick(): TouchStick | undefined {
    return this.flying ? this.pointers.stick : undefined;
  }

  devices(): Device[] {
    return [this.localDevice, ...[...this.pads.values()].map((pad) => pad.device)];
  }

  /** By default, the device that was used last. */
  inUse(id: DeviceId = this.lastId): DeviceInUse {
    const own = this.pads.get(id);
    const { kind } = own?.device ?? this.localDevice;
    const fullPad = [own, ...this.pads.values()].find((pad) => pad?.device.kind === "pad");
    const glyphs = glyphsOf(kind === "touch" && fullPad ? "pad" : kind, this.remap, fullPad?.family);
    return { kind, touch: this.local === "touch", pad: fullPad !== undefined, glyphs };
  }

  /** Hands the next key or pad button to `take`, or nothing if the player backs out. Returns how to stop waiting. */
  capture(take: (pressed: Captured | undefined) => void): () => void {
    this.capturing = take;
    return () => {
      if (this.capturing === take) this.capturing = undefined;
    };
  }

  releaseAll(): void {
    this.keys.release();
    this.pointers.release();
    for (const [id, pad] of this.pads) if (!id.startsWith(PAD_PREFIX)) pad.release();
  }

  loseFocus(): void {
    this.releaseAll();
    this.listeners.onFocusLost();
  }

  captures(pressed: Captured | undefined): boolean {
    const take = this.capturing;
    this.capturing = undefined;
    take?.(pressed);
    return take !== undefined;
  }

  emit(intent: Intent): void {
    const { id, kind } = intent.device;
    const pointing = kind === "touch" || kind === "mouse" || kind === "cursor";
    if (id === LOCAL_DEVICE) this.local = pointing ? (kind === "touch" ? "touch" : "mouse") : "keys";
    // In a menu, any other device takes over from the mouse. In flight, a second pilot's pad must not.
    if (!pointing && (id === LOCAL_DEVICE || !this.flying)) this.pointers.putMouseAside();
    this.lastId = id;
    this.listeners.onIntent(intent);
  }

  private get localDevice(): Device {
    return this.local === "keys" ? this.keys.device : this.pointers.deviceOf(this.local === "touch");
  }

  private padAt(id: DeviceId, name: string): Pad {
    const pad = this.pads.get(id) ?? new Pad(id, name, this);
    this.pads.set(id, pad);
    return pad;
  }

  private unplug(id: DeviceId): void {
    this.pads.delete(id);
    if (this.lastId === id) this.lastId = LOCAL_DEVICE;
    this.listeners.onUnplug(id);
  }
}
