import { RUN_RECORDS } from "../../messages/run-records.ts";
import { OUTCOME_LOOKS } from "../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { column, spacer, text, type Widget } from "../widgets.ts";

export const ENDING_S = 1.4;

/** The moment between a run's last tick and its results. It takes no input, so a mashed button skips nothing. */
export class EndingScreen implements Screen<"done"> {
  readonly name = RUN_RECORDS.ending();

  constructor(private readonly outcome: "won" | "lost") {}

  view(): Widget {
    const { title, tone } = OUTCOME_LOOKS[this.outcome];
    // A run is lost in a crowd, against which bare letters cannot be read.
    const banner = column(
      {
        id: "ending",
        role: "alert",
        surface: "solid",
        tone,
        pad: [10, 28],
        alignSelf: "center",
        enter: { effect: "pop" },
      },
      text(title(), { style: "display", align: "center", glow: true, tone }),
    );
    return column({}, spacer(), banner, column({ grow: 3 }));
  }

  handle(_event: ScreenEvent, env: Environment): "done" | undefined {
    return env.nowS >= ENDING_S ? "done" : undefined;
  }
}
