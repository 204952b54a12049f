// What a TV shell sends through the bridge. It comes from another program, so it is checked.
import type { PadState } from "./pad.ts";

/** The whole state of one device, in the standard gamepad mapping. */
export interface ShellInput {
  /** Any name that stays the same. One with `remote` or `siri` in it is treated as a remote. */
  readonly device: string | number;
  readonly buttons?: readonly (boolean | number | { readonly pressed: boolean })[];
  readonly axes?: readonly number[];
}

function refuse(field: string, found: unknown, allowed: string): never {
  throw new TypeError(`shardwakeShell.input: ${field} is ${JSON.stringify(found)}; it must be ${allowed}.`);
}

function isPressed(button: unknown, at: number): boolean {
  if (typeof button === "boolean") return button;
  if (typeof button === "number") return button > 0.5;
  if (typeof button === "object" && button !== null && "pressed" in button) return button.pressed === true;
  return refuse(`buttons[${at}]`, button, "true, false, a number from 0 to 1, or { pressed }");
}

function axisOf(axis: unknown, at: number): number {
  if (typeof axis !== "number" || !Number.isFinite(axis)) refuse(`axes[${at}]`, axis, "a number from -1 to 1");
  return Math.max(-1, Math.min(1, axis));
}

export function readShellInput(input: ShellInput): PadState & { readonly name: string } {
  if (typeof input !== "object" || input === null) refuse("its argument", input, "{ device, buttons, axes }");
  const { device, buttons = [], axes = [] } = input;
  if (typeof device !== "string" && typeof device !== "number") refuse("device", device, "a name or a number");
  if (!Array.isArray(buttons)) refuse("buttons", buttons, "an array");
  if (!Array.isArray(axes)) refuse("axes", axes, "an array");
  return { name: String(device), buttons: Array.from(buttons, isPressed), axes: Array.from(axes, axisOf) };
}
