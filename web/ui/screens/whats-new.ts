import type { Bible } from "../../../host/content/schema.ts";
import type { Control } from "../../input/intents.ts";
import { WHATS_NEW } from "../../messages/whats-new.ts";
import { type Binding, boundGlyph, type OwnControls } from "../game/bindings.ts";
import { badge, page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { COLORS, TONES } from "../theme.ts";
import { button, column, grid, icon, row, scroll, text, type Widget } from "../widgets.ts";

export interface News extends OwnControls {
  readonly bible: Pick<Bible, "weapons" | "relics" | "ships" | "maps" | "depths" | "feats">;
  /** Of the first tier; absent when the shop does not sell it. */
  readonly rerollPrice: number | undefined;
  readonly skipPct: number;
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

function featureCard({ title, icon: key, tag, about, control, twice }: Feature, own: OwnControls): Widget {
  const line = (device: string, how: Widget): Widget =>
    row({ gap: 8, role: "listitem" }, text(device, { style: "small", tone: "muted", grow: 1 }), how);
  const press = (device: Binding["device"]): Widget => ({
    type: "prompt",
    glyph: boundGlyph(own, { control, device }),
    label: twice ? WHATS_NEW.twice() : "",
  });
  return column(
    { surface: "glass", pad: 16, gap: 8, role: "group", name: title },
    row(
      { gap: 14 },
      icon(key, { plate: true, size: 60, tone: "accent" }),
      column({ grow: 1, gap: 4, align: "start" }, text(title, { style: "heading", glow: true }), badge(tag, "gold")),
    ),
    text(about, { grow: 1 }),
    line(WHATS_NEW.pad(), press("button")),
    line(WHATS_NEW.keyboard(), press("key")),
    line(WHATS_NEW.touch(), text(twice ? WHATS_NEW.buttonTwice() : WHATS_NEW.button(), { style: "label" })),
  );
}

function headlines({ weapons, relics, ships, maps, depths, feats }: News["bible"]): Widget {
  const headline = (key: string, color: string, title: string, about: string): Widget =>
    row(
      { surface: "glass", color, pad: 12, gap: 10, align: "start", role: "group", name: title },
      icon(key, { plate: true, size: 48, color }),
      column({ grow: 1, gap: 2 }, text(title, { style: "strong", color }), text(about, { style: "small" })),
    );
  return grid(
    { minColumnWidth: 270, gap: 10 },
    headline("globe", TONES.accent, WHATS_NEW.maps(), WHATS_NEW.aboutMaps({ maps: maps.length })),
    headline("site-geode", COLORS.mod, WHATS_NEW.sites(), WHATS_NEW.aboutSites()),
    headline("swarm", TONES.danger, WHATS_NEW.breach(), WHATS_NEW.aboutBreach()),
    headline("down", TONES.warn, WHATS_NEW.depths(), WHATS_NEW.aboutDepths({ depths: depths.length })),
    headline("trophy", TONES.gold, WHATS_NEW.feats(), WHATS_NEW.aboutFeats({ feats: feats.length })),
    headline("replay", TONES.good, WHATS_NEW.debrief(), WHATS_NEW.aboutDebrief()),
    headline("evolve", TONES.gold, WHATS_NEW.forks(), WHATS_NEW.aboutForks({ weapons: weapons.length })),
    headline("star", COLORS.relic, WHATS_NEW.relics(), WHATS_NEW.aboutRelics({ relics: relics.length })),
    headline("sparkle", COLORS.link, WHATS_NEW.links(), WHATS_NEW.aboutLinks()),
    headline("stats", TONES.good, WHATS_NEW.trials(), WHATS_NEW.aboutTrials()),
    headline("survival", TONES.accent, WHATS_NEW.ships(), WHATS_NEW.aboutShips({ ships: ships.length })),
    headline("target", COLORS.mod, WHATS_NEW.aim(), WHATS_NEW.aboutAim()),
    headline("plus", COLORS.link, WHATS_NEW.mods(), WHATS_NEW.aboutMods()),
    headline("people", TONES.accent, WHATS_NEW.languages(), WHATS_NEW.aboutLanguages()),
    headline("pad", TONES.warn, WHATS_NEW.pads(), WHATS_NEW.aboutPads()),
  );
}

export class WhatsNewScreen implements Screen<NewsOutcome> {
  readonly name = WHATS_NEW.name();

  constructor(private readonly news: News) {}

  view(env: Environment): Widget {
    const { rerollPrice, skipPct } = this.news;
    const sold = rerollPrice !== undefined;
    return page(
      env,
      { title: WHATS_NEW.title(), maxWidth: 900 },
      scroll(
        { id: "news", name: WHATS_NEW.news(), grow: 1, reach: "focus", justify: "center", gap: 12 },
        headlines(this.news.bible),
        text(WHATS_NEW.earlier(), { style: "label", tone: "muted" }),
        grid(
          { columns: env.size === "narrow" || !sold ? 1 : 2, gap: 12 },
          sold &&
            featureCard(
              {
                title: WHATS_NEW.reroll(),
                icon: "reroll",
                tag: WHATS_NEW.price({ gold: rerollPrice }),
                about: WHATS_NEW.aboutReroll(),
                control: "reroll",
                twice: false,
              },
              this.news,
            ),
          featureCard(
            {
              title: WHATS_NEW.skip(),
              icon: "skip",
              tag: WHATS_NEW.free(),
              about: WHATS_NEW.aboutSkip({ share: skipPct / 100 }),
              control: "skip",
              twice: true,
            },
            this.news,
          ),
        ),
      ),
      grid(
        { columns: 2, gap: 10, width: 440, alignSelf: "center" },
        button("done", WHATS_NEW.gotIt(), { variant: "primary", autofocus: true }),
        button("shop", WHATS_NEW.shop(), { icon: "shop" }),
      ),
    );
  }

  handle(event: ScreenEvent): NewsOutcome | undefined {
    if (event.type === "activate") return event.id === "shop" ? "shop" : "back";
    return wantsBack(event) ? "back" : undefined;
  }
}
