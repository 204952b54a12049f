import { HUD } from "../../messages/hud.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { bar, column, text, type Widget } from "../widgets.ts";

const STEPS = 12;

/** Holds the run for a moment after a Crystals level-up. The HUD keeps the input, so Pause acts at once. */
export class ReadyScreen implements Screen<"go"> {
  readonly name = HUD.readyName();
  private gone = false;

  constructor(private readonly holdS: number) {}

  handle(_event: ScreenEvent, { nowS }: Environment): "go" | undefined {
    if (this.gone || nowS < this.holdS) return undefined;
    this.gone = true;
    return "go";
  }

  view({ nowS, height }: Environment): Widget {
    const left = nowS < this.holdS ? 1 - nowS / this.holdS : 0;
    // It stands above the middle, where the player is looking for the ship.
    return column(
      { align: "center", gap: 4, pad: [height * 0.2, 0], role: "status" },
      text(HUD.ready(), { id: "ready", style: "display", glow: true, enter: { effect: "pop" } }),
      bar(Math.ceil(left * STEPS) / STEPS, { width: 230, height: 6, segments: STEPS, island: true }),
    );
  }
}
