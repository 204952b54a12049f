// Browsers list pedals, mice and broken drivers as pads. This keeps of a report only what a person has done.
import type { Direction } from "../intents.ts";
import type { Signals } from "./layout.ts";

export interface RawPad {
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
}

/** Within this, an axis is at its centre. */
const CENTRE = 0.35;
/** A stick that is let go stays centred for longer than this. A trigger or a pedal only passes through. */
const CENTRED_S = 0.25;
/** A stick may overshoot its range this far. Anything beyond is no tilt at all. */
const MAX_TILT = 1.1;
/** A button that is down for longer than this from the moment that its pad appears is stuck. */
const FIRST_PRESS_S = 1;

/** A hat is one axis. It goes clockwise from up in eight even steps between -1 and 1, and rests at a step outside. */
const HAT_STEPS: readonly (readonly Direction[])[] = [
  ["up"],
  ["up", "right"],
  ["right"],
  ["down", "right"],
  ["down"],
  ["down", "left"],
  ["left"],
  ["up", "left"],
];
const STICK_AXES = 2;

function hatStep(value: number): number | undefined {
  const step = ((value + 1) * (HAT_STEPS.length - 1)) / 2;
  return Math.abs(step - Math.round(step)) < 0.05 ? Math.round(step) : undefined;
}

const isRestingHat = (value: number): boolean => Math.abs(value) > MAX_TILT && hatStep(value) !== undefined;

/** An axis that is first seen off centre gives nothing on that side, until it has come to rest at the centre. */
class Axis {
  private idleSide: number | undefined;
  private offCentreS = -Infinity;

  read(value: number, nowS: number): number {
    if (!(Math.abs(value) <= MAX_TILT)) return 0;
    const side = Math.abs(value) > CENTRE ? Math.sign(value) : 0;
    this.idleSide ??= side;
    if (side !== 0) this.offCentreS = nowS;
    else if (nowS - this.offCentreS >= CENTRED_S) this.idleSide = 0;
    return value * this.idleSide > 0 ? 0 : Math.max(-1, Math.min(1, value));
  }
}

export class Calibration {
  private readonly axes: Axis[] = [];
  private readonly hats = new Set<number>();
  private readonly downFromStart: Set<number>;

  constructor(
    first: RawPad,
    private readonly appearedS: number,
  ) {
    this.downFromStart = new Set(first.buttons.flatMap((pressed, button) => (pressed ? [button] : [])));
  }

  read({ buttons, axes }: RawPad, nowS: number): Signals {
    axes.forEach((value, axis) => axis >= STICK_AXES && isRestingHat(value) && this.hats.add(axis));
    return {
      buttons: buttons.map((pressed, button) => this.readButton(button, pressed, nowS)),
      axes: axes.map((value, axis) => (this.hats.has(axis) ? 0 : (this.axes[axis] ??= new Axis()).read(value, nowS))),
      hats: new Map([...this.hats].map((hat) => [hat, HAT_STEPS[hatStep(axes[hat] ?? NaN) ?? -1] ?? []])),
    };
  }

  /** A browser shows a pad at its first press. That press counts when it ends, which a stuck button's never does. */
  private readButton(button: number, pressed: boolean, nowS: number): boolean {
    if (!this.downFromStart.has(button)) return pressed;
    if (pressed) return false;
    this.downFromStart.delete(button);
    return nowS - this.appearedS < FIRST_PRESS_S;
  }
}
