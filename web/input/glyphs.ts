// How each device's keys and buttons are shown in prompts.
import { CONTROLS } from "../messages/controls.ts";
import { buttonOf, BUTTON_CONTROLS, KEY_CONTROLS, keyOf, NO_REMAP, type Remap } from "./bindings.ts";
import type { DeviceInUse, DeviceKind, Glyph } from "./intents.ts";
import { BUTTON_PARTS } from "./pad/layout.ts";
import type { PadFamily, PadModel } from "./pad/models.ts";
import { FACE_BUTTONS } from "./pad/pad.ts";

type Glyphs = DeviceInUse["glyphs"];

/** What is printed on the player's own keys and buttons. */
export interface Markings {
  /** Nothing for a key that is as on a US keyboard. */
  keyLabel(code: string): string | undefined;
  readonly pad?: PadModel;
}

/** A US keyboard and an Xbox pad. */
export const USUAL_MARKINGS: Markings = { keyLabel: () => undefined };

/** A letter or a sign is the same in every language. A word comes from the catalogue. */
type Label = string | (() => string);

const worded = (label: Label): string => (typeof label === "string" ? label : label());

/** By `KeyboardEvent.code`, or by the key code of a remote's key that has none. */
const KEY_LABELS: Readonly<Record<string, Label>> = {
  Enter: CONTROLS.keyEnter,
  Escape: CONTROLS.keyEscape,
  Space: CONTROLS.keySpace,
  Tab: CONTROLS.keyTab,
  Backspace: CONTROLS.keyBackspace,
  Delete: CONTROLS.keyDelete,
  Insert: CONTROLS.keyInsert,
  Home: CONTROLS.keyHome,
  End: CONTROLS.keyEnd,
  PageUp: CONTROLS.keyPageUp,
  PageDown: CONTROLS.keyPageDown,
  CapsLock: CONTROLS.keyCapsLock,
  ShiftLeft: CONTROLS.keyShiftLeft,
  ShiftRight: CONTROLS.keyShiftRight,
  403: CONTROLS.remoteRed,
  404: CONTROLS.remoteGreen,
  405: CONTROLS.remoteYellow,
  406: CONTROLS.remoteBlue,
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  IntlBackslash: "\\",
};

const BUTTON_LABELS: Readonly<Record<Exclude<PadFamily, "numbered">, readonly Label[]>> = {
  xbox: ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", CONTROLS.padView, CONTROLS.padMenu, "LS", "RS"],
  nintendo: ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "-", "+", "LS", "RS"],
  playstation: [
    ...[CONTROLS.padCross, CONTROLS.padCircle, CONTROLS.padSquare, CONTROLS.padTriangle],
    ...["L1", "R1", "L2", "R2", "SHARE", "OPTIONS", "L3", "R3"],
  ],
};
const PLAYSTATION_ICONS = ["pad-cross", "pad-circle", "pad-square", "pad-triangle"];
const FACE_TINTS: Readonly<Partial<Record<PadFamily, readonly Glyph["tint"][]>>> = {
  xbox: ["good", "danger", "accent", "gold"],
  playstation: ["accent", "danger", "gold", "good"],
};

function usLabel(code: string): string {
  const label = KEY_LABELS[code];
  if (label) return worded(label);
  const [, numpadKey] = /^Numpad(.+)/.exec(code) ?? [];
  if (numpadKey) return CONTROLS.keyNumpad({ key: usLabel(numpadKey) });
  if (/^\d\d+$/.test(code)) return CONTROLS.keyNumbered({ code });
  return code
    .replace(/^(Key|Digit)/, "")
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .toUpperCase();
}

export function keyGlyph(code: string, markings = USUAL_MARKINGS): Glyph {
  return { shape: "key", label: markings.keyLabel(code) ?? usLabel(code) };
}

/** A numbered pad counts its buttons from 1, in the browser's order. */
function buttonLabel(index: number, pad: PadModel | undefined): string {
  if (pad?.family !== "numbered") return worded(BUTTON_LABELS[pad?.family ?? "xbox"][index] ?? String(index + 1));
  const part = BUTTON_PARTS[index];
  const source = part && pad.layout[part];
  return source && "button" in source ? String(source.button + 1) : buttonLabel(index, undefined);
}

/** @param index In the standard mapping. */
export function buttonGlyph(index: number, { pad } = USUAL_MARKINGS): Glyph {
  const label = buttonLabel(index, pad);
  if (index >= FACE_BUTTONS) return { shape: "shoulder", label };
  const icon = pad?.family === "playstation" ? PLAYSTATION_ICONS[index] : undefined;
  return { shape: "round", label, tint: FACE_TINTS[pad?.family ?? "xbox"]?.[index], icon };
}

function directions(shape: Glyph["shape"]): Glyphs {
  return {
    horizontal: { shape, label: CONTROLS.horizontal(), icon: "horizontal" },
    vertical: { shape, label: CONTROLS.vertical(), icon: "vertical" },
    move: { shape, label: CONTROLS.move(), icon: "move" },
  };
}

function keyboardGlyphs(remap: Remap, markings: Markings): Glyphs {
  const bound = Object.fromEntries(
    KEY_CONTROLS.map((control) => [control, keyGlyph(keyOf(remap, control) ?? "", markings)]),
  );
  return { ...bound, ...directions("key"), confirm: keyGlyph("Enter"), back: keyGlyph("Escape") };
}

function padGlyphs(remap: Remap, markings: Markings): Glyphs {
  const bound = BUTTON_CONTROLS.map(
    (control) => [control, buttonGlyph(buttonOf(remap, control) ?? 0, markings)] as const,
  );
  const fixed = { confirm: buttonGlyph(0, markings), back: buttonGlyph(1, markings) };
  return { ...Object.fromEntries(bound), ...directions("round"), ...fixed };
}

function remoteGlyphs(): Glyphs {
  const ok: Glyph = { shape: "shoulder", label: CONTROLS.remoteOk() };
  return { ...directions("round"), confirm: ok, pause: ok };
}

export function glyphsOf(kind: DeviceKind, remap: Remap = NO_REMAP, markings = USUAL_MARKINGS): Glyphs {
  switch (kind) {
    case "keyboard":
    case "mouse":
      return keyboardGlyphs(remap, markings);
    case "pad":
      return padGlyphs(remap, markings);
    case "remote":
      return remoteGlyphs();
    case "touch":
    case "cursor":
      return {};
  }
}
