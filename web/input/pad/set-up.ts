// Learns a pad's layout from a player who presses each part in turn.
import type { PadSource } from "../../../host/career/settings.ts";
import type { DeviceId } from "../intents.ts";
import type { Layout, Part } from "./layout.ts";

/** One frame of a pad, in the browser's own numbering. */
export interface PadReading {
  readonly id: DeviceId;
  readonly name: string;
  readonly active: readonly PadSource[];
  /** The layout in force. */
  readonly layout: Layout;
}

export const SET_UP_PARTS = [
  ...["south", "east", "west", "north", "leftShoulder", "rightShoulder", "start"],
  ...["up", "down", "left", "right", "stickRight", "stickDown"],
] as const satisfies readonly Part[];
export type SetUpPart = (typeof SET_UP_PARTS)[number];

const STICK: readonly Part[] = ["stickRight", "stickDown"];
const D_PAD: readonly Part[] = ["up", "down", "left", "right"];

function keyOf(source: PadSource): string {
  if ("button" in source) return `button ${source.button}`;
  return "hat" in source ? `hat ${source.hat} ${source.toward}` : `axis ${source.axis} ${source.sign}`;
}

const isAmong = (source: PadSource, others: readonly PadSource[]): boolean => others.map(keyOf).includes(keyOf(source));

/** A stick takes both ways of its axis. */
function isTaken(source: PadSource, layout: Layout): boolean {
  const stickAxes = STICK.flatMap((part) => layout[part] ?? []).flatMap((used) => ("axis" in used ? [used.axis] : []));
  return isAmong(source, Object.values(layout)) || ("axis" in source && stickAxes.includes(source.axis));
}

/**
 * The pad that answers the first question is the one being set up. An answer counts when it is let go, so a trigger
 * that falls back to its resting end answers nothing, and no press is left over for the screen that follows.
 */
export class PadSetUp {
  /** How many parts have been answered or skipped. */
  done = 0;
  private pad: PadReading | undefined;
  private answers: Layout = {};
  private readonly pads = new Map<DeviceId, { active: readonly PadSource[]; pressed: readonly PadSource[] }>();

  /** Nothing, once all have been asked for. */
  get asked(): SetUpPart | undefined {
    return SET_UP_PARTS[this.done];
  }

  /** The first button is the one that skips, so it cannot be skipped. */
  get canSkip(): boolean {
    return this.done > 0 && this.asked !== undefined;
  }

  /** Nothing if the pad could not steer with it. Parts that were not asked for stay, unless an answer took their place. */
  get result(): { readonly name: string; readonly layout: Layout } | undefined {
    const { pad, answers } = this;
    if (!pad || ![STICK, D_PAD].some((parts) => parts.every((part) => answers[part]))) return undefined;
    const asked: readonly string[] = SET_UP_PARTS;
    const kept = Object.entries(pad.layout).filter(
      ([part, source]) => !asked.includes(part) && !isTaken(source, answers),
    );
    return { name: pad.name, layout: { ...Object.fromEntries(kept), ...answers } };
  }

  skip(): void {
    if (this.canSkip) this.done++;
  }

  /** Once a frame, for each pad. */
  read(reading: PadReading): void {
    const { id, active } = reading;
    if (this.pad && this.pad.id !== id) return;
    const before = this.pads.get(id) ?? { active, pressed: [] };
    const pressed = [...before.pressed, ...active.filter((source) => !isAmong(source, before.active))];
    const released = pressed.find((source) => !isAmong(source, active));
    this.pads.set(id, { active, pressed: released ? [] : pressed });
    if (released) this.answer(released, reading);
  }

  private answer(source: PadSource, reading: PadReading): void {
    const { asked, answers } = this;
    if (answers.south && isAmong(source, [answers.south])) return this.skip();
    if (!asked || isTaken(source, answers)) return;
    if (STICK.includes(asked) ? !("axis" in source) : asked === "south" && !("button" in source)) return;
    this.pad = reading;
    this.answers = { ...answers, [asked]: source };
    this.done++;
  }
}
