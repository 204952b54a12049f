import { RUN_RECORDS } from "../../messages/run-records.ts";
import type { OutcomeLook } from "../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { column, icon, spacer, text, type Widget } from "../widgets.ts";

export const ENDING_S = 1.4;
/** The final boss takes longer to come apart than a ship does. */
const VICTORY_S = 2.6;

/** The moment between a run's last tick and its results. It takes no input, so a mashed button skips nothing. */
export class EndingScreen implements Screen<"done"> {
  readonly name = RUN_RECORDS.ending();

  /** @param boss The name of the boss whose death has won the run. */
  constructor(
    private readonly look: OutcomeLook,
    private readonly boss?: string,
  ) {}

  view(env: Environment): Widget {
    const { look, boss } = this;
    const { title, tone } = look;
    const trophy = { id: "trophy", size: env.size === "short" ? 64 : 104, plate: true, alignSelf: "center" } as const;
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
      boss !== undefined && text(RUN_RECORDS.bossIsDead({ boss }), { style: "strong", align: "center" }),
    );
    return column(
      { gap: 10 },
      spacer(),
      boss !== undefined && icon(look.icon, { ...trophy, tone, enter: { effect: "rise", delayS: 0.25 } }),
      banner,
      column({ grow: boss === undefined ? 3 : 8 }),
    );
  }

  handle(_event: ScreenEvent, env: Environment): "done" | undefined {
    return env.nowS >= (this.boss === undefined ? ENDING_S : VICTORY_S) ? "done" : undefined;
  }
}
