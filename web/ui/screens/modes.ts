import { MODES } from "../../messages/modes.ts";
import { page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { column, grid, icon, pressable, row, scroll, text, type Tone, type Widget } from "../widgets.ts";

export interface ModeCard {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The best run so far, in words. */
  readonly best?: string;
}

export type ModesOutcome = { readonly mode: string } | "back";

const CARD_TONES: readonly Tone[] = ["accent", "warn", "good", "danger", "gold", "normal"];
const ROOMY_HEIGHT = 580;

export class ModesScreen implements Screen<ModesOutcome> {
  readonly name = MODES.name();

  constructor(
    private readonly modes: readonly ModeCard[],
    private readonly lastMode: string,
  ) {}

  view(env: Environment): Widget {
    const cards = grid(
      { minColumnWidth: 260, gap: 10 },
      ...this.modes.map((mode, place) => this.card(mode, env, place)),
    );
    return page(env, { title: MODES.title() }, scroll({ id: "modes", grow: 1, justify: "center" }, cards));
  }

  handle(event: ScreenEvent): ModesOutcome | undefined {
    if (wantsBack(event)) return "back";
    return event.type === "activate" ? { mode: event.id } : undefined;
  }

  private card({ id, name, text: about, best }: ModeCard, env: Environment, place: number): Widget {
    const tone = CARD_TONES[place % CARD_TONES.length];
    const card = { variant: "card", name, tone, autofocus: id === this.lastMode, justify: "start" } as const;
    const record =
      best !== undefined &&
      text(best, { style: "label", tone: "gold", align: env.size === "wide" ? "center" : "start" });
    if (env.size === "wide") {
      return pressable(
        id,
        { ...card, pad: [14, 16], gap: 5, align: "center" },
        icon(id, { size: env.height > ROOMY_HEIGHT ? 84 : 56, plate: true, tone }),
        text(name, { style: "heading" }),
        text(about, { style: "small", tone: "muted", align: "center" }),
        record,
      );
    }
    return pressable(
      id,
      { ...card, pad: 10, gap: 6 },
      row(
        { gap: 12 },
        icon(id, { size: 40, plate: true, tone }),
        column({ grow: 1 }, text(name, { style: "heading" }), record),
      ),
      text(about, { style: "small", tone: "muted" }),
    );
  }
}
