// Gathers every device into one stream of intents, and knows which is in use. Nothing here touches the DOM.
import type { StoredPadLayout } from "../../host/career/settings.ts";
import { type Captured, NO_REMAP, type Remap } from "./bindings.ts";
import { ECHO_S } from "./duplicates.ts";
import { glyphsOf, type Markings } from "./glyphs.ts";
import { type Device, type DeviceId, type DeviceInUse, type Intent, LOCAL_DEVICE, type Point } from "./intents.ts";
import { Keys } from "./keys.ts";
import type { Pad } from "./pad/pad.ts";
import { Pads } from "./pad/pads.ts";
import type { PadReport } from "./pad/reader.ts";
import type { PadReading } from "./pad/set-up.ts";
import { readShellInput, type ShellInput } from "./pad/shell-input.ts";
import { Pointers } from "./pointers.ts";
import { PressFilter } from "./press-filter.ts";
import type { Sink } from "./sink.ts";
import { lengthOf, STILL, type TouchStick } from "./steering.ts";

export interface InputListeners {
  /** Returns whether the intent means anything on the screen that is up. */
  readonly onIntent: (intent: Intent) => boolean;
  readonly onUnplug: (device: DeviceId) => void;
  /** The window lost the focus or was hidden, or the system took a touch away. Everything has been let go. */
  readonly onFocusLost: () => void;
}

export interface InputSettings {
  readonly tv: boolean;
  readonly remap: Remap;
  readonly rumble: boolean;
  readonly keyLabels: Readonly<Record<string, string>>;
  readonly padLayouts: readonly StoredPadLayout[];
}

export class InputHub implements Sink {
  tv = false;
  remap = NO_REMAP;
  readonly keys: Keys = new Keys(this);
  readonly pointers: Pointers = new Pointers(this);
  protected rumbles = true;
  private readonly presses = new PressFilter();
  private readonly pads: Pads = new Pads(this, {
    onPlug: (id) => this.presses.duplicates.add(id, [LOCAL_DEVICE, ...this.pads.all.map((pad) => pad.id)]),
    onUnplug: (id) => this.unplug(id),
  });
  private lastId = LOCAL_DEVICE;
  /** Which of the things at the local seat was used last. */
  private local: "keys" | "mouse" | "touch";
  private flying = false;
  private capturing: ((pressed: Captured | undefined) => void) | undefined;
  private capturedS = -Infinity;
  private padReader: ((reading: PadReading) => void) | undefined;

  /** @param clock Seconds. @param touchFirst The device's main pointer is a finger. */
  constructor(
    private readonly listeners: InputListeners,
    readonly clock: () => number,
    touchFirst = false,
  ) {
    this.local = touchFirst ? "touch" : "keys";
  }

  configure({ tv = this.tv, remap, rumble, keyLabels, padLayouts }: Partial<InputSettings>): void {
    // Some TVs claim a touch screen.
    if (tv && !this.tv) this.local = "keys";
    this.tv = tv;
    this.remap = remap ?? this.remap;
    this.rumbles = rumble ?? this.rumbles;
    this.keys.labels.stored = keyLabels ?? this.keys.labels.stored;
    this.pads.layouts = padLayouts ?? this.pads.layouts;
  }

  /** Once a frame, with the pads that are there. */
  updatePads(reports: readonly PadReport[], nowS: number): void {
    this.pads.poll(reports, nowS);
    if (this.padReader) for (const reading of this.pads.readings()) this.padReader?.(reading);
  }

  /** A TV shell's device. It acts at once, so that a press and release within one frame is not lost. */
  feed(input: ShellInput): void {
    const { name, ...state } = readShellInput(input);
    this.pads.feed(name, state, this.clock());
  }

  /** The browser's own Back, which is a phone's and some TVs'. It is no sign of which device is in use. */
  goBack(): void {
    // Some TVs send the key as well.
    if (this.keys.wentBackJustNow(this.clock()) || this.captures(undefined)) return;
    this.listeners.onIntent({ type: "press", device: this.localDevice, actions: ["back", "pause"] });
  }

  /** A direction that is held as the flight stops or starts does not carry over as steps or as a nudge. */
  setFlying(flying: boolean): void {
    if (flying === this.flying) return;
    this.flying = flying;
    this.keys.stopRepeating();
    for (const pad of this.pads.all) pad.stopRepeating();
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

  /** A pad that is listed twice is here once. */
  devices(): Device[] {
    const pads = this.pads.all.filter(({ id }) => this.presses.duplicates.originalOf(id) === id);
    return [this.localDevice, ...pads.map((pad) => pad.device)];
  }

  /** By default, the device that was used last. */
  inUse(id: DeviceId = this.lastId): DeviceInUse {
    const { kind } = this.pads.get(id)?.device ?? this.localDevice;
    const pad = this.fullPad(id) !== undefined;
    const glyphs = glyphsOf(kind === "touch" && pad ? "pad" : kind, this.remap, this.markings(id));
    return { kind, touch: this.local === "touch", pad, glyphs };
  }

  /** What is printed on the keyboard, and on this pad or else on the first. */
  markings(id: DeviceId = this.lastId): Markings {
    const pad = this.fullPad(id);
    return { keyLabel: (code) => this.keys.labels.of(code), pad: pad && this.pads.modelOf(pad) };
  }

  /** Hands the next key or pad button to `take`, or nothing if the player backs out. Returns how to stop waiting. */
  capture(take: (pressed: Captured | undefined) => void): () => void {
    this.capturing = take;
    return () => {
      if (this.capturing === take) this.capturing = undefined;
    };
  }

  /** Hands every frame of the browser's pads to `read`, and they do nothing else meanwhile. Returns how to stop. */
  readPads(read: (reading: PadReading) => void): () => void {
    this.padReader = read;
    return () => {
      if (this.padReader === read) this.padReader = undefined;
    };
  }

  releaseAll(): void {
    this.keys.release();
    this.pointers.release();
    this.pads.releaseFed();
  }

  loseFocus(): void {
    this.releaseAll();
    this.listeners.onFocusLost();
  }

  captures(pressed: Captured | undefined): boolean {
    const take = this.capturing;
    // The second listing of a pad must not act on the button that the first has just bound.
    if (!take) return pressed !== undefined && "button" in pressed && this.clock() - this.capturedS < ECHO_S;
    this.capturing = undefined;
    if (pressed && "button" in pressed) this.capturedS = this.clock();
    take(pressed);
    return true;
  }

  emit(reported: Intent): boolean {
    if (this.padReader && this.pads.isListed(reported.device.id)) return true;
    const intent = this.presses.pass(reported, this.clock());
    if (!intent) return true;
    const { id, kind } = intent.device;
    const pointing = kind === "touch" || kind === "mouse" || kind === "cursor";
    if (id === LOCAL_DEVICE) this.local = pointing ? (kind === "touch" ? "touch" : "mouse") : "keys";
    // In a menu, any other device takes over from the mouse. In flight, a second pilot's pad must not.
    if (!pointing && (id === LOCAL_DEVICE || !this.flying)) this.pointers.putMouseAside();
    this.lastId = id;
    // In flight every key is the game's, so that a late Tab for SHIP STATS does not take the player out of the page.
    return this.listeners.onIntent(intent) || this.flying;
  }

  /** They stay plugged in, and keep their pilots. */
  protected releasePads(): void {
    for (const pad of this.pads.all) pad.release();
  }

  private get localDevice(): Device {
    return this.local === "keys" ? this.keys.device : this.pointers.deviceOf(this.local === "touch");
  }

  private fullPad(preferred: DeviceId): Pad | undefined {
    return [this.pads.get(preferred), ...this.pads.all].find((pad) => pad?.device.kind === "pad");
  }

  private unplug(id: DeviceId): void {
    this.presses.duplicates.remove(id);
    if (this.lastId === id) this.lastId = LOCAL_DEVICE;
    this.listeners.onUnplug(id);
  }
}
