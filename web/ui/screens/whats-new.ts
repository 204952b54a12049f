import type { Settings } from "../../../host/career/settings.ts";
import type { Control } from "../../input/intents.ts";
import { type Binding, boundGlyph } from "../game/bindings.ts";
import { badge, page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, grid, icon, row, scroll, text, type Widget } from "../widgets.ts";

export interface News {
  /** Of the first tier; absent when the shop does not sell it. */
  readonly rerollPrice: number | undefined;
  readonly skipPct: number;
  readonly settings: Settings;
}

export type NewsOutcome = "back" | "shop";

interface Feature {
  readonly title: string;
  readonly icon: string;
  readonly tag: string;
  readonly about: string;
  readonly control: Control;
  readonly twice: boolean;
}

function featureCard({ title, icon: key, tag, about, control, twice }: Feature, settings: Settings): Widget {
  const again = twice ? ", twice" : "";
  const line = (device: string, how: Widget): Widget =>
    row({ gap: 8, role: "listitem" }, text(device, { style: "small", tone: "muted", grow: 1 }), how);
  const press = (device: Binding["device"]): Widget => ({
    type: "prompt",
    glyph: boundGlyph(settings, { control, device }),
    label: twice ? "TWICE" : "",
  });
  return column(
    { surface: "glass", pad: 16, gap: 8, role: "group", name: title },
    row(
      { gap: 14 },
      icon(key, { plate: true, size: 60, tone: "accent" }),
      column({ grow: 1, gap: 4, align: "start" }, text(title, { style: "heading", glow: true }), badge(tag, "gold")),
    ),
    text(about, { grow: 1 }),
    line("Pad", press("button")),
    line("Keyboard", press("key")),
    line("Touch or TV", text(`On-screen button${again}`, { style: "label" })),
  );
}

export class WhatsNewScreen implements Screen<NewsOutcome> {
  readonly name = "What's New";

  constructor(private readonly news: News) {}

  view(env: Environment): Widget {
    const { rerollPrice, skipPct, settings } = this.news;
    const sold = rerollPrice !== undefined;
    return page(
      env,
      { title: "WHAT'S NEW", maxWidth: 900 },
      scroll(
        { id: "news", name: "News", grow: 1, reach: "focus", justify: "center" },
        grid(
          { columns: env.size === "narrow" || !sold ? 1 : 2, gap: 12 },
          sold &&
            featureCard(
              {
                title: "REROLL",
                icon: "reroll",
                tag: `FROM ${rerollPrice} GOLD`,
                about:
                  "Swap a level-up's cards for new ones. Buy it in the shop's Utility tab, and have it in every run.",
                control: "reroll",
                twice: false,
              },
              settings,
            ),
          featureCard(
            {
              title: "SKIP",
              icon: "skip",
              tag: "FREE",
              about: `Want none of the cards? Pass, and get ${skipPct}% of the XP bar back towards your next level.`,
              control: "skip",
              twice: true,
            },
            settings,
          ),
        ),
      ),
      grid(
        { columns: 2, gap: 10, width: 440, alignSelf: "center" },
        button("done", "GOT IT", { variant: "primary", autofocus: true }),
        button("shop", "SHOP", { icon: "shop" }),
      ),
    );
  }

  handle(event: ScreenEvent): NewsOutcome | undefined {
    if (event.type === "activate") return event.id === "shop" ? "shop" : "back";
    return wantsBack(event) ? "back" : undefined;
  }
}
