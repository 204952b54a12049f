// Where each part of a standard pad is found among the buttons and axes that a browser reports.
import type { PadSource } from "../../../host/career/settings.ts";
import type { Direction } from "../intents.ts";
import type { PadState } from "./pad.ts";

/** In the order of the standard mapping. The four face buttons go by where they sit. */
export const BUTTON_PARTS = [
  ...["south", "east", "west", "north", "leftShoulder", "rightShoulder", "leftTrigger", "rightTrigger"],
  ...["select", "start", "leftClick", "rightClick", "up", "down", "left", "right"],
] as const;
/** Each is the way that its axis counts upwards. */
const AXIS_PARTS = ["stickRight", "stickDown", "scrollRight", "scrollDown"] as const;

export type Part = (typeof BUTTON_PARTS)[number] | (typeof AXIS_PARTS)[number];
export type Layout = Readonly<Partial<Record<Part, PadSource>>>;

/** A pad in the browser's own numbering, with whatever nobody is touching at rest. */
export interface Signals {
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
  /** Where each hat points, by the index of its axis. */
  readonly hats: ReadonlyMap<number, readonly Direction[]>;
}

/** An axis that stands for a button is pressed beyond this. */
const PRESSED = 0.6;
/** With any of these missing, a pad cannot answer an offer or pause by its own buttons. */
const FULL_PAD: readonly Part[] = ["south", "east", "west", "north", "start"];

function valueOf(source: PadSource | undefined, { buttons, axes, hats }: Signals): number {
  if (!source) return 0;
  if ("button" in source) return Number(buttons[source.button] === true);
  if ("hat" in source) return Number(hats.get(source.hat)?.includes(source.toward) === true);
  return source.sign * (axes[source.axis] ?? 0);
}

export function toStandard(signals: Signals, layout: Layout): PadState {
  return {
    buttons: BUTTON_PARTS.map((part) => valueOf(layout[part], signals) > PRESSED),
    axes: AXIS_PARTS.map((part) => valueOf(layout[part], signals)),
    lacksButtons: FULL_PAD.some((part) => !layout[part]),
  };
}

/** All that is pressed or pushed, buttons first. A hat that points between two directions counts for neither. */
export function activeSources({ buttons, axes, hats }: Signals): PadSource[] {
  return [
    ...buttons.flatMap((pressed, button) => (pressed ? [{ button }] : [])),
    ...[...hats].flatMap(([hat, [toward, other]]) => (toward && !other ? [{ hat, toward }] : [])),
    ...axes.flatMap((value, axis): PadSource[] =>
      Math.abs(value) > PRESSED ? [{ axis, sign: value > 0 ? 1 : -1 }] : [],
    ),
  ];
}
