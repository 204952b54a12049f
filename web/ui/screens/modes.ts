import { page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { column, grid, icon, pressable, row, scroll, text, type Widget } from "../widgets.ts";

export interface ModeCard {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The best run so far, in words. */
  readonly best?: string;
}

export type ModesOutcome = { readonly mode: string } | "back";

export class ModesScreen implements Screen<ModesOutcome> {
  readonly name = "Modes";

  constructor(
    private readonly modes: readonly ModeCard[],
    private readonly lastMode: string,
  ) {}

  view(env: Environment): Widget {
    const cards = grid({ minColumnWidth: 260, gap: 10 }, ...this.modes.map((mode) => this.card(mode, env)));
    return page(env, { title: "MODES" }, scroll({ id: "modes", grow: 1, justify: "center" }, cards));
  }

  handle(event: ScreenEvent): ModesOutcome | undefined {
    if (wantsBack(event)) return "back";
    return event.type === "activate" ? { mode: event.id } : undefined;
  }

  private card({ id, name, text: about, best }: ModeCard, env: Environment): Widget {
    const roomy = env.size === "wide";
    return pressable(
      id,
      { variant: "card", name, autofocus: id === this.lastMode, pad: roomy ? 16 : 10, gap: 8, justify: "start" },
      row(
        { gap: 12 },
        icon(id, { size: roomy ? 52 : 36, plate: true, tone: "accent" }),
        column(
          { grow: 1 },
          text(name, { style: "heading" }),
          best !== undefined && text(best, { style: "label", tone: "gold" }),
        ),
      ),
      text(about, { style: "small", tone: "muted" }),
    );
  }
}
