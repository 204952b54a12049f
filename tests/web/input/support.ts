import { InputHub, type PadReport } from "../../../web/input/hub.ts";
import type { Intent } from "../../../web/input/intents.ts";
import type { Key } from "../../../web/input/keys.ts";

export const SHIP = { x: 400, y: 300 };

export interface PadShape {
  readonly index?: number;
  readonly name?: string;
  readonly buttonCount?: number;
  readonly axes?: readonly number[];
}

/** A pad with these buttons down. */
export function pad(down: readonly number[] = [], shape: PadShape = {}): PadReport {
  const { index = 0, name = "Pad", buttonCount = 17, axes = [0, 0, 0, 0] } = shape;
  return { index, name, axes, buttons: Array.from({ length: buttonCount }, (_, button) => down.includes(button)) };
}

const keyOf = (key: string | number): Key =>
  typeof key === "string" ? { code: key, keyCode: 0 } : { code: "", keyCode: key };

function summary(intent: Intent): string {
  if (intent.type === "press") return intent.actions.join("+");
  return intent.type === "navigate" ? `${intent.direction}${intent.repeat ? " again" : ""}` : intent.type;
}

export function bench({ tv = false } = {}) {
  const intents: Intent[] = [];
  const notices: string[] = [];
  let nowS = 0;
  const hub = new InputHub(
    {
      onIntent: (intent) => intents.push(intent),
      onUnplug: (id) => notices.push(`unplugged ${id}`),
      onFocusLost: () => notices.push("focus lost"),
    },
    () => nowS,
  );
  hub.configure({ tv });
  const down = (key: string | number, repeat = false): boolean => hub.keys.down({ ...keyOf(key), repeat }, nowS);
  const up = (key: string | number): void => hub.keys.up(keyOf(key));
  return {
    hub,
    intents,
    notices,
    down,
    up,
    /** A key is its `code`, or the `keyCode` of a remote that sends none. */
    type: (...keys: (string | number)[]): void => keys.forEach((key) => (down(key), up(key))),
    wait: (seconds: number): void => void (nowS += seconds),
    /** One frame at 60 Hz, with these pads. */
    frame: (...pads: PadReport[]): void => hub.updatePads(pads, (nowS += 1 / 60)),
    heard: (): string[] => intents.map(summary),
  };
}
