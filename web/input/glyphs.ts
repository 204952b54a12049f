// How each device's keys and buttons are shown in prompts.
import { buttonOf, BUTTON_CONTROLS, KEY_CONTROLS, keyOf, NO_REMAP, type Remap } from "./bindings.ts";
import type { DeviceInUse, DeviceKind, Glyph } from "./intents.ts";

type Glyphs = DeviceInUse["glyphs"];

/** Whose names a pad's buttons go by. */
export type PadFamily = "letters" | "shapes";

const KEY_LABELS: Readonly<Record<string, string>> = {
  Backspace: "BKSP",
  Escape: "ESC",
  Delete: "DEL",
  CapsLock: "CAPS",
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
};

const BUTTON_LABELS: Readonly<Record<PadFamily, readonly string[]>> = {
  letters: ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "VIEW", "MENU", "LS", "RS"],
  shapes: ["Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "SHARE", "OPTIONS", "L3", "R3"],
};
const FACE_TINTS: Readonly<Record<PadFamily, readonly Glyph["tint"][]>> = {
  letters: ["good", "danger", "accent", "gold"],
  shapes: ["accent", "danger", "gold", "good"],
};

export function keyGlyph(code: string): Glyph {
  const words = code
    .replace(/^(Key|Digit)/, "")
    .replace("Numpad", "Num")
    .replace(/([a-z])([A-Z\d])/g, "$1 $2");
  return { shape: "key", label: KEY_LABELS[code] ?? words.toUpperCase() };
}

export function buttonGlyph(index: number, family: PadFamily = "letters"): Glyph {
  const label = BUTTON_LABELS[family][index] ?? `BUTTON ${index}`;
  const tint = FACE_TINTS[family][index];
  if (!tint) return { shape: "shoulder", label };
  return { shape: "round", label, tint, icon: family === "shapes" ? `pad-${label.toLowerCase()}` : undefined };
}

export function familyOf(padName: string): PadFamily {
  return /054c|dualshock|dualsense|playstation/i.test(padName) ? "shapes" : "letters";
}

function directions(shape: Glyph["shape"]): Glyphs {
  return {
    horizontal: { shape, label: "Left or right", icon: "horizontal" },
    vertical: { shape, label: "Up or down", icon: "vertical" },
    move: { shape, label: "Any direction", icon: "move" },
  };
}

function keyboardGlyphs(remap: Remap): Glyphs {
  const bound = Object.fromEntries(KEY_CONTROLS.map((control) => [control, keyGlyph(keyOf(remap, control) ?? "")]));
  return { ...bound, ...directions("key"), confirm: keyGlyph("Enter"), back: keyGlyph("Escape") };
}

function padGlyphs(remap: Remap, family: PadFamily): Glyphs {
  const bound = BUTTON_CONTROLS.map(
    (control) => [control, buttonGlyph(buttonOf(remap, control) ?? 0, family)] as const,
  );
  const fixed = { confirm: buttonGlyph(0, family), back: buttonGlyph(1, family) };
  return { ...Object.fromEntries(bound), ...directions("round"), ...fixed };
}

const OK: Glyph = { shape: "shoulder", label: "OK" };

export function glyphsOf(kind: DeviceKind, remap: Remap = NO_REMAP, family: PadFamily = "letters"): Glyphs {
  switch (kind) {
    case "keyboard":
    case "mouse":
      return keyboardGlyphs(remap);
    case "pad":
      return padGlyphs(remap, family);
    case "remote":
      return { ...directions("round"), confirm: OK, pause: OK };
    case "touch":
    case "cursor":
      return {};
  }
}
