// Stands between the devices and the screens: drops a second report of a press, and marks a quick second press.
import { Duplicates } from "./duplicates.ts";
import { DOUBLE_PRESS_S, type Intent, type PressIntent } from "./intents.ts";

export class PressFilter {
  readonly duplicates = new Duplicates();
  private last: { readonly what: string; readonly atS: number } | undefined;

  /** Nothing for a second report. The two listings of one pad both speak as the first. */
  pass(intent: Intent, nowS: number): Intent | undefined {
    if (intent.type === "pointer") return intent;
    const { duplicates } = this;
    const { id, kind } = intent.device;
    if (intent.type === "scroll" || (intent.type === "navigate" && intent.repeat)) {
      return duplicates.originalOf(id) === id ? intent : undefined;
    }
    if (duplicates.isEcho(id, intent.type === "press" ? intent.actions : [intent.direction], nowS)) return undefined;
    const device = { id: duplicates.originalOf(id), kind };
    if (intent.type === "press") return this.markDoubled({ ...intent, device }, nowS);
    this.last = undefined;
    return { ...intent, device };
  }

  private markDoubled(press: PressIntent, nowS: number): PressIntent {
    const { last } = this;
    const what = [press.device.id, ...press.actions].join();
    this.last = { what, atS: nowS };
    return { ...press, doubled: last?.what === what && nowS - last.atS < DOUBLE_PRESS_S };
  }
}
