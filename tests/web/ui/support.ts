// Plays a screen as the page would, with real layout and focus but no browser.
import {
  type Action,
  type Device,
  type DeviceInUse,
  type DeviceKind,
  type Direction,
  DOUBLE_PRESS_S,
  LOCAL_DEVICE,
  type Point,
  type PointerIntent,
} from "../../../web/input/intents.ts";
import { ScreenDriver } from "../../../web/ui/driver.ts";
import { middle, type Rect, scaled } from "../../../web/ui/geometry.ts";
import { flatten, type Placed } from "../../../web/ui/layout/layout.ts";
import type { Screen, UiSound } from "../../../web/ui/screen.ts";
import { type Display, viewportOf } from "../../../web/ui/viewport.ts";
import { DISPLAYS, inUse } from "./displays.ts";
import { advance } from "./typeface.ts";

export { DISPLAYS, inUse };

export interface DriveOptions {
  readonly display?: Display;
  readonly device?: DeviceKind | DeviceInUse;
  /** Presses a dialog at once. Otherwise the player looks at it first, for as long as it waits. */
  readonly hasty?: boolean;
}

export function drive<Outcome>(
  screen: Screen<Outcome>,
  options: DriveOptions & { onOutcome?: (outcome: Outcome) => void } = {},
) {
  const { display = DISPLAYS.desktop, device: given = "pad" } = options;
  const used = typeof given === "string" ? inUse(given) : given;
  const outcomes: Outcome[] = [];
  const sounds: UiSound[] = [];
  const around = {
    viewport: viewportOf(display),
    device: used,
    advance,
    onSound: (sound: UiSound) => sounds.push(sound),
  };
  const driver = ScreenDriver.of(screen, options.onOutcome ?? ((outcome) => outcomes.push(outcome)), around);
  let device: Device = { id: used.kind === "pad" ? "pad:0" : LOCAL_DEVICE, kind: used.kind };
  let clockS = 0;
  driver.tick(clockS);

  const nodes = (): Placed[] => flatten(driver.arrangement.root!);
  const find = (id: string): Placed | undefined => nodes().find(({ key }) => key === id);

  /** In CSS pixels. */
  function rectOf(id: string): Rect {
    const node = find(id);
    if (!node) throw new Error(`${screen.name} has no widget "${id}".`);
    return scaled(node.rect, around.viewport.pxPerUnit);
  }

  function look(): void {
    if (options.hasty || !driver.arrangement.inDialog || !driver.waiting) return;
    driver.tick(clockS);
    driver.tick((clockS += DOUBLE_PRESS_S));
  }

  function point(phase: PointerIntent["phase"], at: string | Point, more: Partial<PointerIntent> = {}): void {
    look();
    const { x, y } = typeof at === "string" ? middle(rectOf(at)) : at;
    driver.dispatch({ type: "pointer", device, phase, pointerId: 1, x, y, ...more });
  }

  return {
    driver,
    outcomes,
    sounds,
    find,
    rectOf,
    point,
    /** The id of the focused widget. */
    focus: (): string | undefined => driver.arrangement.focus,
    texts: (): string[] => nodes().flatMap(({ widget }) => (widget.type === "text" ? [widget.text] : [])),
    /** What follows comes from this device. */
    use: (other: Device): void => void (device = other),
    resize: (to: Display): void => void (around.viewport = viewportOf(to)),
    /** One press of a button that means all of these. */
    press: (...actions: Action[]): boolean => (look(), driver.dispatch({ type: "press", device, actions })),
    step(...directions: Direction[]): void {
      for (const direction of directions) driver.dispatch({ type: "navigate", device, direction, repeat: false });
    },
    /** A widget that can be focused is scrolled to first. */
    tap(at: string | Point): void {
      if (typeof at === "string" && find(at)?.clip) driver.focusOn(at);
      driver.tick(clockS);
      point("down", at);
      point("up", at);
    },
    /** Lets time pass, and shows a frame. */
    wait: (seconds = 0): void => driver.tick((clockS += seconds)),
  };
}
