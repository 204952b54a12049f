// What a pad's name and shape say of it: what is printed on its buttons, and where they are if the browser cannot say.
import type { PadSource } from "../../../host/career/settings.ts";
import { BUTTON_PARTS, type Layout, type Part } from "./layout.ts";

/** What is printed on a pad's buttons. */
export type PadFamily = "xbox" | "playstation" | "nintendo" | "numbered";

export interface PadShape {
  readonly name: string;
  /** The browser has put it in the standard mapping. */
  readonly standard: boolean;
  readonly buttonCount: number;
  /** As first seen. A trigger rests at -1. */
  readonly restingAxes: readonly number[];
  /** The axis that is a hat. */
  readonly hat: number | undefined;
}

export interface PadModel {
  readonly family: PadFamily;
  readonly layout: Layout;
  /** Nothing about the pad was recognised. */
  readonly guessed: boolean;
}

/** Vendor and product, as `054c:09cc`. Chromium writes them after the name; Firefox and Safari before it. */
function usbId(name: string): string {
  const found = /Vendor: (\w{4})(?: Product: (\w{4}))?/.exec(name) ?? /^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(name);
  return found ? [found[1], found[2]].map((hex = "") => hex.toLowerCase().padStart(4, "0")).join(":") : "";
}

/** By USB id, or else by name. Nintendo's letters are also on the SNES-style pads and the licensed Switch pads. */
const BRANDS: readonly (readonly [PadFamily, ids: RegExp, names: RegExp])[] = [
  ["playstation", /^054c/, /dualshock|dualsense|playstation|\bps[345]\b/i],
  ["nintendo", /^(057e|0079:0011|081f:e401|0f0d:(0092|00c1)|20d6:a711)/, /nintendo|switch|joy-con|^pro controller/i],
  ["xbox", /^045e/, /x-?box|xinput/i],
];

export function brandOf(name: string): PadFamily | undefined {
  const id = usbId(name);
  return (BRANDS.find(([, ids]) => ids.test(id)) ?? BRANDS.find(([, , names]) => names.test(name)))?.[0];
}

interface RawLayout {
  fits(pad: PadShape & { readonly id: string; readonly brand: PadFamily | undefined }): boolean;
  /** For a pad of no known brand. */
  readonly family: PadFamily;
  /** In the order of `BUTTON_PARTS`, as far as the d-pad, or with it. */
  readonly buttons: readonly (number | undefined)[];
  /** The triggers that are axes. */
  readonly triggers?: readonly [left: number, right: number];
  /** The right stick's vertical axis, where it is the same on every system. */
  readonly scrollAxis?: number;
}

const NONE = undefined;
const hasLinuxTriggers = ({ restingAxes }: PadShape): boolean =>
  [2, 5].every((axis) => (restingAxes[axis] ?? 0) < -0.5);

/** The first that fits is taken. */
const RAW_LAYOUTS: readonly RawLayout[] = [
  // Linux's driver for the DualShock 3, whose d-pad is four buttons.
  {
    fits: ({ brand, buttonCount, restingAxes }) =>
      brand === "playstation" && buttonCount === 17 && restingAxes.length === 6,
    family: "playstation",
    buttons: [0, 1, 3, 2, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16],
    scrollAxis: 4,
  },
  // Linux's drivers for the DualShock 4 and the DualSense.
  {
    fits: (pad) => pad.brand === "playstation" && (pad.buttonCount === 13 || hasLinuxTriggers(pad)),
    family: "playstation",
    buttons: [0, 1, 3, 2, 4, 5, 6, 7, 8, 9, 11, 12],
    scrollAxis: 4,
  },
  // Linux's driver for the Switch Pro Controller.
  {
    fits: ({ id, buttonCount, hat }) => id.startsWith("057e") && buttonCount === 14 && hat === undefined,
    family: "nintendo",
    buttons: [0, 1, 3, 2, 5, 6, 7, 8, 9, 10, 12, 13],
    scrollAxis: 3,
  },
  // Nintendo's pads with no driver.
  { fits: ({ id }) => id.startsWith("057e"), family: "nintendo", buttons: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] },
  // Linux's driver for Xbox pads and for all that imitate one, and the same pads under DirectInput.
  {
    fits: (pad) =>
      hasLinuxTriggers(pad) || (pad.buttonCount <= 11 && (pad.restingAxes.length === 8 || pad.brand === "xbox")),
    family: "xbox",
    buttons: [0, 1, 2, 3, 4, 5, NONE, NONE, 6, 7, 9, 10],
    triggers: [2, 5],
    scrollAxis: 4,
  },
  // DirectInput's usual order, which starts on the left: Sony with no driver, Logitech, Hori and PowerA.
  {
    fits: ({ id, brand }) => brand === "playstation" || /^(046d|0f0d|20d6)/.test(id),
    family: "numbered",
    buttons: [1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11],
  },
  // The chips in most unbranded pads, which start at the top.
  {
    fits: ({ id }) => /^(0079|0810|081f)/.test(id),
    family: "numbered",
    buttons: [2, 1, 3, 0, 4, 5, 6, 7, 8, 9, 10, 11],
  },
  // Pads made for Android, and Xbox pads over Bluetooth, which leave gaps for a C and a Z.
  {
    fits: ({ buttonCount, restingAxes, hat }) => buttonCount >= 15 && (hat !== undefined || restingAxes.length === 8),
    family: "xbox",
    buttons: [0, 1, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14],
  },
];

const forward = (axis: number): PadSource => ({ axis, sign: 1 });
const backward = (axis: number): PadSource => ({ axis, sign: -1 });
const LEFT_STICK: Layout = { stickRight: forward(0), stickDown: forward(1) };

function onButtons(buttons: RawLayout["buttons"], buttonCount: number): Layout {
  const entries = BUTTON_PARTS.flatMap((part, at): [Part, PadSource][] => {
    const button = buttons[at];
    return button !== undefined && button < buttonCount ? [[part, { button }]] : [];
  });
  return Object.fromEntries(entries);
}

/** A d-pad that is not four buttons is a hat, or, on Linux, the last two axes. */
function dPadOf({ hat, restingAxes, buttonCount }: PadShape): Layout {
  if (hat !== undefined) {
    return Object.fromEntries((["up", "down", "left", "right"] as const).map((toward) => [toward, { hat, toward }]));
  }
  const [x, y] = [restingAxes.length - 2, restingAxes.length - 1];
  const onAxes = restingAxes.length > 6 || (restingAxes.length === 6 && buttonCount < BUTTON_PARTS.length);
  return onAxes ? { up: backward(y), down: forward(y), left: backward(x), right: forward(x) } : {};
}

export function modelOf(pad: PadShape): PadModel {
  const { name, standard, buttonCount } = pad;
  const brand = brandOf(name);
  const inOrder = onButtons([...BUTTON_PARTS.keys()], buttonCount);
  if (standard) {
    const layout = { ...inOrder, ...LEFT_STICK, scrollRight: forward(2), scrollDown: forward(3) };
    return { family: brand ?? "xbox", layout, guessed: false };
  }
  const known = RAW_LAYOUTS.find((layout) => layout.fits({ ...pad, brand, id: usbId(name) }));
  const { triggers, scrollAxis } = known ?? {};
  const layout: Layout = {
    ...(known ? onButtons(known.buttons, buttonCount) : inOrder),
    ...LEFT_STICK,
    ...dPadOf(pad),
    ...(triggers && { leftTrigger: forward(triggers[0]), rightTrigger: forward(triggers[1]) }),
    ...(scrollAxis !== undefined && { scrollDown: forward(scrollAxis) }),
  };
  return { family: brand ?? known?.family ?? "numbered", layout, guessed: !known };
}
