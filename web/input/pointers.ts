// A mouse, fingers, or a TV's cursor.
import { type Device, LOCAL_DEVICE, type Point, type PointerIntent } from "./intents.ts";
import type { Sink } from "./sink.ts";
import { dragStick, fromTouch, lengthOf, minus, type TouchStick, towards } from "./steering.ts";

export interface PointerSample extends Point {
  readonly phase: PointerIntent["phase"];
  readonly pointerId: number;
  readonly touch: boolean;
}

/** A mouse that has been put aside must move this far to count again, so that a jolt of the desk steers nothing. */
const WAKE_PX = 12;

export class Pointers {
  private finger: (TouchStick & { readonly pointerId: number }) | undefined;
  private mouse: Point | undefined;
  private asleep = false;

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

  update({ touch, ...sample }: PointerSample): void {
    if (sample.phase === "down" && this.sink.captures(undefined)) return;
    if (touch) this.followFinger(sample);
    else {
      if (this.asleep && sample.phase === "move" && lengthOf(minus(sample, (this.mouse ??= sample))) < WAKE_PX) return;
      this.mouse = sample;
      this.asleep = false;
    }
    this.sink.emit({ type: "pointer", device: this.deviceOf(touch), ...sample });
  }

  /** The player has taken up something else. */
  putMouseAside(): void {
    this.asleep = true;
  }

  release(): void {
    this.finger = undefined;
    this.putMouseAside();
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
