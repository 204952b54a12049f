import type { Device } from "../../input/intents.ts";
import { dialog } from "../kit/index.ts";
import type { Screen, ScreenEvent } from "../screen.ts";
import type { Widget } from "../widgets.ts";

export interface VacantSeatOutcome {
  /** `take` or `drop`. */
  readonly id: string;
  readonly device: Device;
}

/** A pilot has no device: its pad was unplugged, or the run has just been resumed. */
export class VacantSeatScreen implements Screen<VacantSeatOutcome> {
  readonly name = "No controller";

  /** @param pilot Counted from 1; none for a lone pilot, who cannot be dropped. */
  constructor(private readonly pilot: number | undefined) {}

  view(): Widget {
    const { pilot } = this;
    const take = { id: "take", label: "TAKE OVER", variant: "primary" as const };
    return dialog({
      id: "vacant",
      title: pilot === undefined ? "Your controller is gone" : `Pilot ${pilot} has no controller`,
      text: "The run is paused. Any free pad, keyboard, mouse or touch screen can take over.",
      buttons: pilot === undefined ? [take] : [take, { id: "drop", label: "DROP PILOT" }],
    });
  }

  handle(event: ScreenEvent): VacantSeatOutcome | undefined {
    return event.type === "activate" ? { id: event.id, device: event.device } : undefined;
  }
}
