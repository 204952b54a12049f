import { clock } from "../../language/format.ts";
import { COMMON } from "../../messages/common.ts";
import { TITLE } from "../../messages/title.ts";
import { goldAmount, type MenuItem, promptRow, wantsBack } from "../kit/index.ts";
import { LOGO } from "../theme.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, grid, icon, pressable, row, scroll, spacer, text, type Widget } from "../widgets.ts";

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

const MENU_WIDTH = 350;
/** Past this width, the logo and the menu stand in from the edges. */
const ROOMY_WIDTH = 900;
const MAX_LOGO_WIDTH = 440;

function logo(room: number): Widget {
  const width = Math.min(room, MAX_LOGO_WIDTH);
  const height = (width * LOGO.height) / LOGO.width;
  return icon(LOGO.icon, { id: "logo", name: TITLE.logo(), width, height, enter: { effect: "slide" } });
}

/** Its outcome is the id of the button pressed: `play`, `continue`, `tutorial`, `update`, or an entry's. Back is `exit`. */
export class TitleScreen implements Screen<string> {
  constructor(private readonly model: () => TitleModel) {}

  get name(): string {
    return TITLE.name();
  }

  view(env: Environment): Widget {
    const model = this.model();
    const top = row({ gap: 12 }, this.soundHint(model, env), spacer(), model.gold > 0 && goldAmount(model.gold));
    const prompts = promptRow(env, ["confirm", COMMON.select()]);
    const menuWidth = Math.min(env.width, MENU_WIDTH * env.textScale);
    const buttons = scroll(
      { id: "menu", gap: 8, width: menuWidth },
      ...this.starters(model, env),
      ...this.entries(model),
    );
    if (env.size === "narrow") {
      return column(
        { gap: 12 },
        top,
        row({ justify: "center" }, logo(env.width - 24)),
        spacer(),
        { ...buttons, alignSelf: "center" },
        prompts,
      );
    }
    // The demo's ship flies in the middle, so the logo and the menu stand to its sides.
    const margin = Math.max(0, env.width - ROOMY_WIDTH) / 5;
    const middle = row(
      { grow: 1, pad: [0, margin] },
      logo(Math.min(env.width / 2 - 40, env.width - menuWidth - 16) - margin),
      spacer(),
      buttons,
    );
    return column({ gap: 8 }, top, middle, prompts);
  }

  handle(event: ScreenEvent): string | undefined {
    if (event.type === "activate") return event.id;
    return wantsBack(event) ? this.model().entries.find(({ id }) => id === "exit")?.id : undefined;
  }

  private starters(
    { suspended, nextRun, offerTutorial, updateReady }: TitleModel,
    env: Environment,
  ): (Widget | false)[] {
    const first = { variant: "primary", autofocus: true, pad: [env.size === "short" ? 8 : 14, 16] } as const;
    const starter = (id: string, label: string, key: string, detail: string, leads: boolean): Widget =>
      pressable(
        id,
        { name: label, justify: "start", ...(leads && first) },
        icon(key, { size: leads ? 28 : 20 }),
        text(label, { style: leads ? "title" : "strong", glow: leads }),
        text(detail, { style: "small", tone: "muted", align: "end", grow: 1 }),
      );
    return [
      suspended !== undefined &&
        starter(
          "continue",
          TITLE.resume(),
          "next",
          TITLE.suspended({ mode: suspended.mode, time: clock(suspended.seconds) }),
          true,
        ),
      starter("play", TITLE.play(), "play", nextRun, !suspended),
      offerTutorial && starter("tutorial", TITLE.tutorial(), "tutorial", TITLE.newHere(), false),
      updateReady && starter("update", TITLE.update(), "download", TITLE.updateReady(), false),
    ];
  }

  /** Two to a line. An odd one out has the last line to itself. */
  private entries({ entries }: TitleModel): Widget[] {
    const buttons = entries.map(({ id, label, ...props }) => button(id, label, props));
    const last = buttons.length % 2 === 1 ? buttons.splice(-1) : [];
    return [grid({ columns: 2, gap: 8 }, ...buttons), ...last];
  }

  private soundHint({ soundLocked }: TitleModel, env: Environment): Widget | false {
    const needed = soundLocked && (env.device.kind === "pad" || env.device.kind === "remote");
    return needed && text(COMMON.soundHint(), { style: "small", tone: "warn", role: "status" });
  }
}
