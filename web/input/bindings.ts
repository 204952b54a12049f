// Which keys and buttons mean what. A save keeps only a `Remap`: the player's changes to the defaults.
import type { Control } from "./intents.ts";

/** Keys by `KeyboardEvent.code`; pad buttons by their index in the standard mapping. */
export interface Remap {
  readonly keys: Readonly<Partial<Record<Control, string>>>;
  readonly buttons: Readonly<Partial<Record<Control, number>>>;
}

export const NO_REMAP: Remap = { keys: {}, buttons: {} };

/** A key or button that the player pressed to bind it. */
export type Captured = { readonly key: string } | { readonly button: number };

/** Confirm, back, the arrows and the d-pad are fixed, so that no remapping can lock a player out of the menus. */
const FIXED_KEYS: Readonly<Record<string, readonly Control[]>> = {
  ArrowUp: ["up"],
  ArrowDown: ["down"],
  ArrowLeft: ["left"],
  ArrowRight: ["right"],
  Enter: ["confirm"],
  NumpadEnter: ["confirm"],
  Escape: ["back", "pause"],
};
const FIXED_BUTTONS: Readonly<Record<number, readonly Control[]>> = {
  0: ["confirm"],
  1: ["back"],
  12: ["up"],
  13: ["down"],
  14: ["left"],
  15: ["right"],
};

const DEFAULT_KEYS: Remap["keys"] = {
  up: "KeyW",
  down: "KeyS",
  left: "KeyA",
  right: "KeyD",
  confirm: "Space",
  reroll: "KeyR",
  skip: "Backspace",
  stats: "Tab",
  pause: "KeyP",
  previous: "KeyQ",
  next: "KeyE",
};
const DEFAULT_BUTTONS: Remap["buttons"] = { skip: 1, reroll: 2, stats: 3, previous: 4, next: 5, pause: 9 };

/** The controls that can be given another key, and another button. */
export const KEY_CONTROLS = Object.keys(DEFAULT_KEYS) as readonly Control[];
export const BUTTON_CONTROLS = Object.keys(DEFAULT_BUTTONS) as readonly Control[];

export const keyOf = (remap: Remap, control: Control): string | undefined =>
  remap.keys[control] ?? DEFAULT_KEYS[control];

export const buttonOf = (remap: Remap, control: Control): number | undefined =>
  remap.buttons[control] ?? DEFAULT_BUTTONS[control];

export function controlsOfKey(remap: Remap, code: string): Control[] {
  return [...(FIXED_KEYS[code] ?? []), ...KEY_CONTROLS.filter((control) => keyOf(remap, control) === code)];
}

export function controlsOfButton(remap: Remap, index: number): Control[] {
  return [...(FIXED_BUTTONS[index] ?? []), ...BUTTON_CONTROLS.filter((control) => buttonOf(remap, control) === index)];
}

/**
 * Binds a control. One that had the same key or button gets this control's old one, so nothing is left unbound.
 * Returns nothing when the key or button is fixed, or the control cannot be bound on that device.
 */
export function rebind(remap: Remap, control: Control, to: Captured): Remap | undefined {
  if ("key" in to) {
    const keys = FIXED_KEYS[to.key] ? undefined : swap({ ...DEFAULT_KEYS, ...remap.keys }, control, to.key);
    return keys && { ...remap, keys };
  }
  // B is back on every page, but the level-up panel has no back, so B is free for one of the panel's own actions.
  const fixed = to.button !== DEFAULT_BUTTONS.skip && FIXED_BUTTONS[to.button];
  const buttons = fixed ? undefined : swap({ ...DEFAULT_BUTTONS, ...remap.buttons }, control, to.button);
  return buttons && { ...remap, buttons };
}

function swap<T>(bound: Partial<Record<Control, T>>, control: Control, to: T): Partial<Record<Control, T>> | undefined {
  if (bound[control] === undefined) return undefined;
  const holder = (Object.keys(bound) as Control[]).find((other) => bound[other] === to) ?? control;
  return { ...bound, [holder]: bound[control], [control]: to };
}
