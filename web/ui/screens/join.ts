import type { Bible } from "../../../host/content/schema.ts";
import { type Device, type DeviceId, means } from "../../input/intents.ts";
import { COMMON } from "../../messages/common.ts";
import { JOIN } from "../../messages/join.ts";
import { shipRule } from "../game/ship-facts.ts";
import { dialog } from "../kit/index.ts";
import type { Screen, ScreenEvent } from "../screen.ts";
import { choice, type Widget } from "../widgets.ts";

export interface JoinModel {
  /** The device that asked. */
  readonly device: DeviceId;
  /** Counted from 1. */
  readonly pilot: number;
  readonly ships: readonly Pick<Bible["ships"][number], "id" | "name" | "rule" | "color">[];
  /** A lone player may only have picked up another device. */
  readonly canTakeOver: boolean;
}

export type JoinOutcome = { readonly ship: string } | "take-over" | "cancel";

/** Asks a device that has no pilot what it wants. Only that device answers, though any may cancel. */
export class JoinScreen implements Screen<JoinOutcome> {
  readonly name = JOIN.name();
  private ship: string;

  constructor(private readonly model: JoinModel) {
    this.ship = model.ships[0]?.id ?? "";
  }

  view(): Widget {
    const { pilot, ships, canTakeOver } = this.model;
    const options = ships.map(({ id, name }) => ({ value: id, label: name }));
    const buttons = [
      { id: "join", label: JOIN.join(), variant: "primary" as const },
      ...(canTakeOver ? [{ id: "take-over", label: JOIN.takeOver() }] : []),
      { id: "cancel", label: COMMON.cancel() },
    ];
    return dialog(
      { id: "joining", title: JOIN.title({ pilot }), text: JOIN.about(), buttons },
      options.length > 1 && choice({ id: "ship", label: JOIN.ship(), options, value: this.ship }),
      ...ships.filter(({ id }) => id === this.ship).map(shipRule),
    );
  }

  handle(event: ScreenEvent): JoinOutcome | undefined {
    if (means(event, "back") || (event.type === "activate" && event.id === "cancel")) return "cancel";
    if (event.type === "tick" || !this.asked(event.device)) return undefined;
    if (event.type === "choose") this.ship = event.value;
    if (event.type !== "activate") return undefined;
    return event.id === "join" ? { ship: this.ship } : "take-over";
  }

  private asked(device: Device): boolean {
    return device.id === this.model.device;
  }
}
