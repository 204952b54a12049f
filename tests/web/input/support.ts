import { InputHub } from "../../../web/input/hub.ts";
import type { Intent } from "../../../web/input/intents.ts";
import type { Key } from "../../../web/input/keys.ts";
import type { PadReport } from "../../../web/input/pad/reader.ts";

export const STILL = { x: 0, y: 0 };
export const SHIP = { x: 400, y: 300 };

export interface PadShape {
  readonly index?: number;
  readonly name?: string;
  readonly buttonCount?: number;
  readonly standard?: boolean;
  readonly axes?: readonly number[];
}

/** A pad with these buttons down. */
export function pad(down: readonly number[] = [], shape: PadShape = {}): PadReport {
  const { index = 0, name = "Pad", buttonCount = 17, standard = true, axes = [0, 0, 0, 0] } = shape;
  return {
    index,
    name,
    standard,
    axes,
    buttons: Array.from({ length: buttonCount }, (_, button) => down.includes(button)),
  };
}

const keyOf = (key: string | number): Key =>
  typeof key === "string" ? { code: key, keyCode: 0 } : { code: "", keyCode: key };

function summary(intent: Intent): string {
  if (intent.type === "press") return intent.actions.join("+");
  return intent.type === "navigate" ? `${intent.direction}${intent.repeat ? " again" : ""}` : intent.type;
}

export function bench({ tv = false, meansSomething = true } = {}) {
  const intents: Intent[] = [];
  const notices: string[] = [];
  let nowS = 0;
  const hub = new InputHub(
    {
      onIntent: (intent) => (intents.push(intent), meansSomething),
      onUnplug: (id) => notices.push(`unplugged ${id}`),
      onFocusLost: () => notices.push("focus lost"),
    },
    () => nowS,
  );
  hub.configure({ tv });
  const down = (key: string | number, repeat = false): boolean => hub.keys.down({ ...keyOf(key), repeat }, nowS);
  const up = (key: string | number): void => hub.keys.up(keyOf(key));
  const poll = (...pads: PadReport[]): void => hub.updatePads(pads, (nowS += 1 / 60));
  const seen = new Set<number>();
  /** One frame at 60 Hz, with these pads. One that is new has been plugged in at rest before. */
  function frame(...pads: PadReport[]): void {
    const atRest = (report: PadReport): PadReport =>
      seen.has(report.index)
        ? report
        : { ...report, buttons: report.buttons.map(() => false), axes: report.axes.map(() => 0) };
    if (pads.some(({ index }) => !seen.has(index))) poll(...pads.map(atRest));
    for (const { index } of pads) seen.add(index);
    poll(...pads);
  }
  return {
    hub,
    intents,
    notices,
    down,
    up,
    /** A key is its `code`, or the `keyCode` of a remote that sends none. */
    type: (...keys: (string | number)[]): void => keys.forEach((key) => (down(key), up(key))),
    wait: (seconds: number): void => void (nowS += seconds),
    frame,
    /** One frame, with these pads just as they are. */
    poll,
    heard: (): string[] => intents.map(summary),
  };
}
