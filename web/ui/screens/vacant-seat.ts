import type { Device } from "../../input/intents.ts";
import { VACANT_SEAT } from "../../messages/vacant-seat.ts";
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
  readonly name = VACANT_SEAT.name();

  /** @param pilot Counted from 1; none for a lone pilot, who cannot be dropped. */
  constructor(private readonly pilot: number | undefined) {}

  view(): Widget {
    const { pilot } = this;
    const take = { id: "take", label: VACANT_SEAT.takeOver(), variant: "primary" as const };
    return dialog({
      id: "vacant",
      title: pilot === undefined ? VACANT_SEAT.gone() : VACANT_SEAT.pilotGone({ pilot }),
      text: VACANT_SEAT.about(),
      buttons: pilot === undefined ? [take] : [take, { id: "drop", label: VACANT_SEAT.drop() }],
    });
  }

  handle(event: ScreenEvent): VacantSeatOutcome | undefined {
    return event.type === "activate" ? { id: event.id, device: event.device } : undefined;
  }
}
