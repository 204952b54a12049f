import type { Direction } from "../../input/intents.ts";
import { type PadSetUp, SET_UP_PARTS, type SetUpPart } from "../../input/pad/set-up.ts";
import { COMMON } from "../../messages/common.ts";
import { PAD_SET_UP } from "../../messages/pad-set-up.ts";
import { dialog, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { bar, column, icon, row, text, type Widget } from "../widgets.ts";

/** The pad is busy answering, so a player who has nothing else cancels by waiting this long. */
export const PATIENCE_S = 20;

const PLACES: Readonly<Partial<Record<SetUpPart, Direction>>> = {
  ...{ south: "down", east: "right", west: "left", north: "up" },
  ...{ up: "up", down: "down", left: "left", right: "right", stickRight: "right", stickDown: "down" },
};

/** Four places in a diamond, with the one that is asked for lit. */
function diamond(part: SetUpPart): Widget {
  const dot = (place: Direction): Widget =>
    icon("pad-circle", { size: 22, plate: PLACES[part] === place, tone: PLACES[part] === place ? "gold" : "muted" });
  return column({ align: "center" }, dot("up"), row({ gap: 22 }, dot("left"), dot("right")), dot("down"));
}

export class PadSetUpScreen implements Screen<"finished" | "cancelled" | "timedOut"> {
  readonly name = PAD_SET_UP.title();
  private step = { done: 0, sinceS: 0 };

  constructor(private readonly setUp: PadSetUp) {}

  view(): Widget {
    const { asked = "stickDown", done, canSkip } = this.setUp;
    const steps = SET_UP_PARTS.length;
    const buttons = [
      { id: "cancel", label: COMMON.cancel() },
      { id: "skip", label: PAD_SET_UP.skip(), disabled: !canSkip },
    ];
    return dialog(
      { id: "pad-set-up", title: PAD_SET_UP.title(), buttons },
      bar(done / steps, { segments: steps, name: PAD_SET_UP.progress({ step: Math.min(done + 1, steps), steps }) }),
      row({ gap: 16 }, diamond(asked), text(PAD_SET_UP[asked](), { style: "strong", grow: 1, role: "status" })),
      text(canSkip ? PAD_SET_UP.howToSkip() : PAD_SET_UP.howToCancel(), { style: "small", tone: "muted" }),
    );
  }

  handle(event: ScreenEvent, { nowS }: Environment): "finished" | "cancelled" | "timedOut" | undefined {
    const { setUp } = this;
    if (event.type === "activate" && event.id === "skip") setUp.skip();
    else if (event.type === "activate" || wantsBack(event)) return "cancelled";
    if (setUp.done !== this.step.done) this.step = { done: setUp.done, sinceS: nowS };
    if (!setUp.asked) return "finished";
    return nowS - this.step.sinceS >= PATIENCE_S ? "timedOut" : undefined;
  }
}
