import { clock, goldAmount, type MenuItem, promptRow } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { button, column, grid, row, scroll, spacer, text, type Widget } from "../../widgets.ts";
import { logo } from "./logo.ts";

export interface TitleModel {
  readonly gold: number;
  /** What PLAY starts, in words. */
  readonly nextRun: string;
  /** A run that was left unfinished. */
  readonly suspended?: { readonly mode: string; readonly seconds: number };
  readonly offerTutorial: boolean;
  readonly updateReady: boolean;
  /** The browser has not let sound start, and a pad's presses may not count. */
  readonly soundLocked: boolean;
  /** The other places to go. */
  readonly entries: readonly MenuItem[];
}

const MENU_WIDTH = 340;

/** Its outcome is the id of the button pressed: `play`, `continue`, `tutorial`, `update`, or an entry's. */
export class TitleScreen implements Screen<string> {
  readonly name = "Title";

  constructor(private readonly model: () => TitleModel) {}

  view(env: Environment): Widget {
    const model = this.model();
    const top = row({ gap: 12 }, this.soundHint(model, env), spacer(), model.gold > 0 && goldAmount(model.gold));
    const prompts = promptRow(env, ["confirm", "SELECT"]);
    const buttons = scroll(
      { id: "menu", gap: 8, width: MENU_WIDTH * env.textScale },
      ...this.starters(model),
      this.entries(model),
    );
    if (env.size === "narrow") {
      return column({ gap: 12 }, top, logo(env), spacer(), { ...buttons, alignSelf: "center" }, prompts);
    }
    // The demo's ship flies in the middle, so the logo and the menu stand to its sides.
    const middle = row({ grow: 1, gap: 16 }, column({ grow: 1 }, logo(env)), buttons);
    return column({ gap: 8 }, top, middle, prompts);
  }

  handle(event: ScreenEvent): string | undefined {
    return event.type === "activate" ? event.id : undefined;
  }

  private starters({ suspended, nextRun, offerTutorial, updateReady }: TitleModel): (Widget | false)[] {
    return [
      suspended !== undefined &&
        button("continue", "CONTINUE", {
          name: "CONTINUE",
          icon: "forward",
          detail: `${suspended.mode} ${clock(suspended.seconds)}`,
          variant: "primary",
          autofocus: true,
        }),
      button("play", "PLAY", {
        name: "PLAY",
        icon: "play",
        detail: nextRun,
        variant: suspended ? "normal" : "primary",
        autofocus: !suspended,
      }),
      offerTutorial && button("tutorial", "TUTORIAL", { name: "TUTORIAL", icon: "tutorial", detail: "New here?" }),
      updateReady && button("update", "UPDATE", { name: "UPDATE", icon: "download", detail: "A new version is ready" }),
    ];
  }

  private entries({ entries }: TitleModel): Widget {
    return grid({ columns: 2, gap: 8 }, ...entries.map(({ id, label, ...props }) => button(id, label, props)));
  }

  private soundHint({ soundLocked }: TitleModel, env: Environment): Widget | false {
    const needed = soundLocked && (env.device.kind === "pad" || env.device.kind === "remote");
    return needed && text("For sound, press a key or click once.", { style: "small", tone: "warn", role: "status" });
  }
}
