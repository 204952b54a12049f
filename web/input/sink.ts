import type { Captured, Remap } from "./bindings.ts";
import { type Action, type Control, type Device, type Intent, isDirection } from "./intents.ts";

/** What a device needs from the hub that gathers them all. */
export interface Sink {
  readonly tv: boolean;
  readonly remap: Remap;
  /** In seconds. */
  readonly clock: () => number;
  /** Returns whether the intent meant anything. */
  emit(intent: Intent): boolean;
  /** Offers a fresh key or button to the remapping screen. True means that it was taken and is nothing else. */
  captures(pressed: Captured | undefined): boolean;
}

/** A remote has few buttons, so each means all that it could. */
export const REMOTE = {
  ok: ["confirm", "pause"],
  back: ["back", "pause"],
  playPause: ["reroll", "pause"],
} as const satisfies Record<string, readonly Action[]>;

export function emitPress(sink: Sink, device: Device, controls: readonly Control[]): boolean {
  const actions = controls.filter((control): control is Action => !isDirection(control));
  return actions.length > 0 && sink.emit({ type: "press", device, actions });
}
