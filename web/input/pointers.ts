// A mouse, fingers, or a TV's cursor.
import { type Device, DOUBLE_PRESS_S, LOCAL_DEVICE, type Point, type PointerIntent } from "./intents.ts";
import type { Sink } from "./sink.ts";
import { dragStick, fromTouch, lengthOf, minus, type TouchStick, towards } from "./steering.ts";

export interface PointerSample extends Point {
  readonly phase: PointerIntent["phase"];
  readonly pointerId: number;
  readonly touch: boolean;
}

/** A mouse that has been put aside must move this far to count again, so that a jolt of the desk steers nothing. */
const WAKE_PX = 12;
/** The second half of a double tap lands this near the first. */
const DOUBLE_TAP_PX = 40;

export class Pointers {
  private finger: (TouchStick & { readonly pointerId: number }) | undefined;
  private mouse: Point | undefined;
  private asleep = false;
  private readonly down = new Map<number, PointerSample>();
  private lifted: { readonly at: Point; readonly atS: number } | undefined;

  constructor(private readonly sink: Sink) {}

  get stick(): TouchStick | undefined {
    return this.finger;
  }

  deviceOf(touch: boolean): Device {
    return { id: LOCAL_DEVICE, kind: touch ? "touch" : this.sink.tv ? "cursor" : "mouse" };
  }

  /** Nothing when no finger is down and the mouse is put aside. */
  steering(ship: Point): Point | undefined {
    if (this.finger) return fromTouch(this.finger);
    return this.mouse && !this.asleep ? towards(this.mouse, ship) : undefined;
  }

  update(whole: PointerSample): void {
    const { touch, ...sample } = whole;
    if (touch) this.followFinger(sample);
    else {
      if (this.asleep && sample.phase === "move" && lengthOf(minus(sample, (this.mouse ??= sample))) < WAKE_PX) return;
      this.mouse = sample;
      this.asleep = false;
    }
    this.sink.emit({ type: "pointer", device: this.deviceOf(touch), ...sample, doubled: this.isDoubled(sample) });
    this.remember(whole);
  }

  /** The player has taken up something else. */
  putMouseAside(): void {
    this.asleep = true;
  }

  /** Ends every press and drag, since the page may never hear of its end. */
  release(): void {
    for (const sample of [...this.down.values()]) this.update({ ...sample, phase: "cancel" });
    this.putMouseAside();
  }

  private isDoubled(sample: Omit<PointerSample, "touch">): boolean {
    const { lifted } = this;
    if (sample.phase !== "down" || !lifted) return false;
    return this.sink.clock() - lifted.atS < DOUBLE_PRESS_S && lengthOf(minus(sample, lifted.at)) < DOUBLE_TAP_PX;
  }

  private remember(sample: PointerSample): void {
    if (sample.phase === "down") this.down.set(sample.pointerId, sample);
    else if (sample.phase !== "move") this.down.delete(sample.pointerId);
    if (sample.phase === "up") this.lifted = { at: sample, atS: this.sink.clock() };
  }

  /** The first finger down steers until it lifts, through any panel that opens meanwhile. */
  private followFinger({ phase, pointerId, x, y }: Omit<PointerSample, "touch">): void {
    const at = { x, y };
    this.putMouseAside();
    if (!this.finger && phase === "down") this.finger = { pointerId, origin: at, knob: at };
    else if (this.finger?.pointerId !== pointerId) return;
    else this.finger = phase === "move" ? { pointerId, ...dragStick(this.finger, at) } : undefined;
  }
}
