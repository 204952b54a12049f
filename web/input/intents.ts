// What the rest of the page knows of input. Devices become these in `web/input` and nowhere else.

/**
 * The six ways to play. A pad with no B button is a `remote`, and so are the keys of a TV; a mouse on a TV is a
 * `cursor`, which can only move and click.
 */
export type DeviceKind = "pad" | "keyboard" | "mouse" | "touch" | "remote" | "cursor";

/** `local` is the keys, pointer and touch screen together: one person sits at them. Then `pad:0`, `shell:siri`, ... */
export type DeviceId = string;
export const LOCAL_DEVICE: DeviceId = "local";

export interface Device {
  readonly id: DeviceId;
  readonly kind: DeviceKind;
}

export type Direction = "up" | "down" | "left" | "right";
export type Action = "confirm" | "back" | "reroll" | "skip" | "stats" | "pause" | "previous" | "next";

/** Something that a player can bind to a key or a button. */
export type Control = Direction | Action;

export const isDirection = (control: Control): control is Direction =>
  ["up", "down", "left", "right"].includes(control);

/** X points right and y points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A second press or tap that comes this soon after the first may be part of the same wish. */
export const DOUBLE_PRESS_S = 0.35;

/** One fresh press, never a repeat. A button can mean several things (B is back and skip): each screen takes one. */
export interface PressIntent {
  readonly type: "press";
  readonly device: Device;
  readonly actions: readonly Action[];
  /** The same button was pressed a moment ago, with nothing between. */
  readonly doubled?: boolean;
}

/** One debounced step of a stick, d-pad or arrow key. `repeat` marks the steps that holding it adds. */
export interface NavigateIntent {
  readonly type: "navigate";
  readonly device: Device;
  readonly direction: Direction;
  readonly repeat: boolean;
}

/** A finger, mouse or cursor, in CSS pixels. */
export interface PointerIntent extends Point {
  readonly type: "pointer";
  readonly device: Device;
  readonly phase: "down" | "move" | "up" | "cancel";
  readonly pointerId: number;
  /** It comes down where a tap or click ended a moment ago. */
  readonly doubled?: boolean;
}

/** A wheel or a right stick. With no `at`, it scrolls the list that matters most. */
export interface ScrollIntent {
  readonly type: "scroll";
  readonly device: Device;
  readonly deltaPx: number;
  readonly at?: Point;
}

export type Intent = PressIntent | NavigateIntent | PointerIntent | ScrollIntent;

/** What a prompt can name: a control, both directions of an axis, or all four. */
export type PromptControl = Control | "horizontal" | "vertical" | "move";

/** How a key or button is drawn: as an icon when it has one, else as its label. */
export interface Glyph {
  readonly shape: "key" | "round" | "shoulder";
  readonly label: string;
  readonly icon?: string;
  /** The colour that the button has on most pads. */
  readonly tint?: "good" | "danger" | "accent" | "gold";
}

/** The device in use, as prompts and panels need to know it. */
export interface DeviceInUse {
  readonly kind: DeviceKind;
  /** The player has a touch screen at hand, whatever was used last. */
  readonly touch: boolean;
  /** A full pad is connected, whatever was used last. */
  readonly pad: boolean;
  /** A control that the device lacks is absent. */
  readonly glyphs: Readonly<Partial<Record<PromptControl, Glyph>>>;
}

/** Whether an intent, or a screen's event, is a press that means `action`. */
export function means(event: { readonly type: string; readonly actions?: readonly Action[] }, action: Action): boolean {
  return event.actions?.includes(action) ?? false;
}
