// What is wrong with a mod. The lines are for its author, and in English.
import { MODS } from "../../../messages/mods.ts";
import { page, wantsBack } from "../../kit/index.ts";
import { cutTo } from "../../layout/breaks.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { column, row, scroll, stack, text, type Widget } from "../../widgets.ts";

const BANNER_LINES = 3;
const BANNER_LETTERS = 400;
/** No mistake's own words are longer, but a file's name may be. */
const LONGEST_LINE = 5000;

export class MistakesScreen implements Screen<"back"> {
  readonly name = MODS.mistakesName();

  /** @param summary The player's sentence. */
  constructor(
    private readonly summary: string,
    private readonly lines: readonly string[],
  ) {}

  view(env: Environment): Widget {
    const lines = this.lines.map((line) =>
      row(
        { surface: "inset", pad: [6, 12], role: "listitem" },
        text(line.slice(0, LONGEST_LINE), { style: "small", grow: 1 }),
      ),
    );
    return page(
      env,
      { title: MODS.mistakesTitle(), maxWidth: 900 },
      text(this.summary, { tone: "warn", role: "alert" }),
      scroll({ id: "mistakes", name: this.name, grow: 1, gap: 6, reach: "focus" }, ...lines),
    );
  }

  handle(event: ScreenEvent): "back" | undefined {
    return wantsBack(event) ? "back" : undefined;
  }
}

/** For an author who is editing a mod that the page follows. It stays over the game until the mod is put right. */
export class MistakesBanner implements Screen<never> {
  readonly name = MODS.mistakesName();
  private readonly shown: readonly string[];

  constructor(private readonly lines: readonly string[]) {
    this.shown = lines.slice(0, BANNER_LINES).map((line) => cutTo(line, BANNER_LETTERS));
  }

  view(): Widget {
    const more = this.lines.length - this.shown.length;
    const banner = column(
      { role: "alert", surface: "solid", tone: "danger", pad: [10, 16], gap: 6, maxWidth: 760, anchor: "end" },
      text(MODS.savedWithMistakes(), { style: "strong", tone: "danger" }),
      scroll({ id: "mistakes", gap: 6, reach: "drift" }, ...this.shown.map((line) => text(line, { style: "small" }))),
      more > 0 && text(MODS.moreMistakes({ more }), { style: "small", tone: "muted" }),
    );
    return stack({}, banner);
  }

  handle(): undefined {
    return undefined;
  }
}
