// A screen is a plain state machine: events and time in, a widget tree and outcomes out. A `ScreenDriver` stands
// between it and the player's intents, and does the layout, the focus and the hit-testing for every screen alike.
import type { UiSound } from "../audio/sounds.ts";
import type { Device, DeviceInUse, Direction, Intent, PressIntent } from "../input/intents.ts";
import type { Widget } from "./widgets.ts";

/**
 * The least room inside the safe area, in units: `wide` 860 x 520 (TV, desktop, tablet), `short` 720 x 390 (a phone on
 * its side), `narrow` 390 x 720 (a phone or tablet upright).
 */
export type SizeClass = "wide" | "short" | "narrow";

export interface Environment {
  readonly size: SizeClass;
  /** Of the safe area, in units. */
  readonly width: number;
  readonly height: number;
  readonly tv: boolean;
  readonly textScale: number;
  readonly device: DeviceInUse;
  /** The id of the focused widget. */
  readonly focus: string | undefined;
  /** Seconds since the screen opened. */
  readonly nowS: number;
}

interface WidgetEvent {
  readonly id: string;
  readonly device: Device;
}

export type ScreenEvent =
  /** A button was confirmed, clicked or tapped.  */
  | (WidgetEvent & { readonly type: "activate" })
  | (WidgetEvent & { readonly type: "choose"; readonly value: string })
  | (WidgetEvent & { readonly type: "toggle"; readonly on: boolean })
  | (WidgetEvent & { readonly type: "slide"; readonly value: number })
  /** A press that no widget took. Ask `means(event, "back")`. */
  | PressIntent
  /** Once a frame. */
  | { readonly type: "tick" };

export type { UiSound };

/** A widget's id, or a list to scroll and the widget that takes the focus once the list is at its end. */
export type Step = string | readonly [list: string, beyond: string];

export interface Screen<Outcome> {
  /** Names the screen to screen readers and tests: it is a `region` with this name. A getter follows the language. */
  readonly name: string;
  /** For how long it takes nothing at all, if it opens while the player is busy with something else. */
  readonly guardS?: number;
  /** Called every frame, and fills the safe area. Nothing is laid out or painted again unless the tree differs. */
  view(env: Environment): Widget;
  /** `play` replaces the event's usual sound, with or without an outcome. */
  handle(event: ScreenEvent, env: Environment, play: (sound: UiSound) => void): Outcome | undefined;
  /** False turns an intent away before it moves the focus or presses anything. `target` is the id under a pointer. */
  accepts?(intent: Intent, env: Environment, target?: string): boolean;
  /** What a step focuses or scrolls, where the nearest widget that way is not right. */
  navigate?(direction: Direction, env: Environment): Step | undefined;
}
