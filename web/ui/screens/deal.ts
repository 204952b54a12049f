import type { Bible } from "../../../host/content/schema.ts";
import { upper } from "../../language/format.ts";
import { FIELD } from "../../messages/field.ts";
import { LAUNCH } from "../../messages/launch.ts";
import type { Deal } from "../../worker/protocol.ts";
import { mapLook, ruleLook } from "../game/field.ts";
import type { Look } from "../game/names.ts";
import { relicTerms } from "../game/perks.ts";
import { page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, grid, icon, row, scroll, text, type Widget } from "../widgets.ts";

/** What the date has dealt, before a run of such a mode starts. */
export class DealScreen implements Screen<"launch" | "back"> {
  readonly name = FIELD.dealName();

  constructor(
    private readonly bible: Bible,
    private readonly mode: string,
    private readonly deal: Deal,
  ) {}

  view(env: Environment): Widget {
    const { bible, deal } = this;
    const card = (label: string, { name, icon: key, color, text: about }: Look, terms?: Widget): Widget =>
      row(
        { surface: "glass", color, pad: 12, gap: 12, align: "start", role: "group", name: label },
        icon(key, { size: env.size === "wide" ? 76 : 44, plate: true, color }),
        column(
          { grow: 1, gap: 2 },
          text(label, { style: "label", tone: "muted" }),
          text(name, { style: "heading", color }),
          terms ?? text(about, { style: "small" }),
        ),
      );
    const dealt = <Row extends { readonly id: string }>(rows: readonly Row[], ids: readonly unknown[]): Row[] =>
      rows.filter(({ id }) => ids.includes(id));
    const cards = [
      ...dealt(bible.ships, [deal.ship]).map((ship) =>
        card(FIELD.dealtShip(), { ...ship, icon: ship.shape, text: ship.rule || ship.text }),
      ),
      ...dealt(bible.maps, [deal.map]).map((map) => card(FIELD.dealtMap(), mapLook(map))),
      ...dealt(bible.relics, deal.relics).map((relic) =>
        card(FIELD.dealtRelic(), relic, relicTerms(env, relic.text, relic.price)),
      ),
      ...dealt(bible.depths, deal.depthRules).map((rule) => card(FIELD.dealtRule(), ruleLook(rule))),
    ];
    const launch = { icon: "play", variant: "primary", autofocus: true, width: 300, alignSelf: "center" } as const;
    return page(
      env,
      { title: upper(this.mode), maxWidth: 860 },
      scroll(
        { id: "deal", name: this.name, grow: 1, justify: "center", reach: "focus" },
        grid({ columns: env.size === "narrow" ? 1 : 2, gap: 10 }, ...cards),
      ),
      button("launch", LAUNCH.launch(), launch),
    );
  }

  handle(event: ScreenEvent): "launch" | "back" | undefined {
    if (wantsBack(event)) return "back";
    return event.type === "activate" ? "launch" : undefined;
  }
}
