import { type FeatStanding, featStandings, nearestFeats } from "../../../host/career/feats.ts";
import type { Save } from "../../../host/career/save.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { COMMON } from "../../messages/common.ts";
import { FEATS } from "../../messages/feats.ts";
import { featFace, rewardsOf } from "../game/feats.ts";
import { badge, page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { grid, pressable, scroll, tabs, text, type Widget } from "../widgets.ts";

export interface FeatsModel {
  readonly save: Save;
  readonly bible: Bible;
}

interface Shelf {
  readonly label: () => string;
  readonly pick: (model: FeatsModel) => FeatStanding[];
}

const all = ({ save, bible }: FeatsModel): FeatStanding[] => featStandings(save, bible);
const earned = (model: FeatsModel): FeatStanding[] => all(model).filter((standing) => standing.earned);

const SHELVES: Readonly<Record<string, Shelf>> = {
  all: { label: FEATS.all, pick: all },
  nearest: { label: FEATS.nearest, pick: ({ save, bible }) => nearestFeats(save, bible, Infinity) },
  rewards: {
    label: FEATS.withRewards,
    pick: (model) => all(model).filter(({ feat }) => rewardsOf(model.bible, feat).length > 0),
  },
  earned: { label: FEATS.earnedShelf, pick: earned },
};

export class FeatsScreen implements Screen<"back"> {
  readonly name = FEATS.name();
  private shelf = "all";
  private built: (FeatsModel & { shelf: string; list: Widget; tally: string }) | undefined;

  /** @param model Read at every frame, so that what another tab earns shows at once. */
  constructor(private readonly model: () => FeatsModel) {}

  view(env: Environment): Widget {
    const { list, tally } = this.build();
    const options = Object.entries(SHELVES).map(([value, { label }]) => ({ value, label: label() }));
    return page(
      env,
      { title: FEATS.title(), aside: badge(tally, "gold"), hints: [["next", COMMON.nextTab()]] },
      tabs({ id: "shelves", name: FEATS.shelves(), options, value: this.shelf }),
      list,
    );
  }

  handle(event: ScreenEvent): "back" | undefined {
    if (event.type === "choose") this.shelf = event.value;
    return wantsBack(event) ? "back" : undefined;
  }

  /** So many cards are not worded again in every frame. */
  private build(): { list: Widget; tally: string } {
    const { built, shelf } = this;
    const model = this.model();
    if (built?.save === model.save && built.bible === model.bible && built.shelf === shelf) return built;
    const cards = (SHELVES[shelf]?.pick(model) ?? []).map((standing, at) =>
      pressable(
        `feat:${standing.feat.id}`,
        { variant: "card", tone: standing.earned ? "gold" : "accent", autofocus: at === 0, pad: 10, justify: "start" },
        featFace(model.bible, standing, 44),
      ),
    );
    const list = scroll(
      { id: `feats:${shelf}`, grow: 1 },
      cards.length > 0
        ? grid({ minColumnWidth: 290, gap: 8 }, ...cards)
        : text(FEATS.none(), { tone: "muted", align: "center" }),
    );
    const tally = FEATS.tally({ earned: earned(model).length, feats: model.bible.feats.length });
    this.built = { ...model, shelf, list, tally };
    return this.built;
  }
}
