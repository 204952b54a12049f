// One gamepad, whether the browser reports it or a TV shell does.
import { controlsOfButton } from "../bindings.ts";
import type { Control, Device, DeviceId, Direction, Point } from "../intents.ts";
import { emitPress, REMOTE, type Sink } from "../sink.ts";
import { fromDirections, fromStick, lengthOf } from "../steering.ts";
import { Stepper } from "./stepper.ts";

/** In the standard mapping. */
export interface PadState {
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
  /** It has slots for the face buttons and Start, but not every button. */
  readonly lacksButtons?: boolean;
}

const D_PAD: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
export const FACE_BUTTONS = 4;
const SCROLL_PX_PER_S = 900;
/** A worn stick rests nearly this far off centre, and must not make its pad the device in use. */
const SCROLL_TILT = 0.4;
const MAX_POLL_GAP_S = 0.1;

export class Pad {
  private state: PadState = { buttons: [], axes: [] };
  private buttonCount = 0;
  private polledS = 0;
  private readonly stepper = new Stepper();

  constructor(
    readonly id: DeviceId,
    readonly name: string,
    private readonly sink: Sink,
  ) {}

  /** One that calls itself a remote, or that lacks the four face buttons, has no B to skip with. */
  get device(): Device {
    const remote = /remote|siri/i.test(this.name) || this.buttonCount < FACE_BUTTONS || this.state.lacksButtons;
    return { id: this.id, kind: remote ? "remote" : "pad" };
  }

  get steering(): Point {
    const { dPad } = this;
    return lengthOf(dPad) > 0 ? dPad : fromStick(this.stick(0));
  }

  /** With no new state, it only lets a held direction repeat. */
  update(nowS: number, state = this.state): void {
    const before = this.state;
    this.state = state;
    this.buttonCount = Math.max(this.buttonCount, state.buttons.length);
    const { device, dPad, sink } = this;
    let captured = false;
    state.buttons.forEach((pressed, button) => {
      if (!pressed || before.buttons[button]) return;
      if (sink.captures(device.kind === "pad" ? { button } : undefined)) captured = true;
      else emitPress(sink, device, this.controlsOf(button));
    });

    const analog = lengthOf(dPad) === 0;
    const step = this.stepper.update(analog ? this.stick(0) : dPad, nowS, analog);
    if (step && !captured) sink.emit({ type: "navigate", device, ...step });

    const tilt = this.stick(2);
    const deltaPx = fromStick(tilt).y * SCROLL_PX_PER_S * Math.min(MAX_POLL_GAP_S, nowS - this.polledS);
    if (Math.abs(tilt.y) > SCROLL_TILT && device.kind === "pad") sink.emit({ type: "scroll", device, deltaPx });
    this.polledS = nowS;
  }

  stopRepeating(): void {
    this.stepper.stopRepeating();
  }

  release(): void {
    this.state = { buttons: [], axes: [] };
  }

  private get dPad(): Point {
    return fromDirections((direction) => this.state.buttons[D_PAD[direction]] === true);
  }

  private stick(firstAxis: number): Point {
    const { axes } = this.state;
    return { x: axes[firstAxis] || 0, y: axes[firstAxis + 1] || 0 };
  }

  private controlsOf(button: number): readonly Control[] {
    if (this.device.kind === "pad") return controlsOfButton(this.sink.remap, button);
    if (button === 0) return REMOTE.ok;
    // A remote with a full set of slots has Back in B's; one without has play/pause in whichever slot is left.
    if (button === 1 && this.buttonCount >= FACE_BUTTONS) return REMOTE.back;
    if (button <= 2) return REMOTE.playPause;
    return Object.values(D_PAD).includes(button) ? [] : ["pause"];
  }
}
