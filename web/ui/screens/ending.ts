import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { column, spacer, text, type Widget } from "../widgets.ts";

export const ENDING_S = 1.4;

/** The moment between a run's last tick and its results. It takes no input, so a mashed button skips nothing. */
export class EndingScreen implements Screen<"done"> {
  readonly name = "Ending";

  constructor(private readonly outcome: "won" | "lost") {}

  view(): Widget {
    const [words, tone] = this.outcome === "won" ? (["VICTORY", "gold"] as const) : (["SHIP LOST", "danger"] as const);
    const banner = text(words, {
      id: "ending",
      style: "display",
      align: "center",
      glow: true,
      tone,
      role: "alert",
      enter: { effect: "pop" },
    });
    return column({}, spacer(), banner, column({ grow: 3 }));
  }

  handle(_event: ScreenEvent, env: Environment): "done" | undefined {
    return env.nowS >= ENDING_S ? "done" : undefined;
  }
}
