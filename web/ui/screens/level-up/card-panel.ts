// The Reactions panel: three large cards, best first. On an upright phone they lie one under another.
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { badge } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { type Child, column, icon, pressable, row, scroll, spacer, text, type Widget } from "../../widgets.ts";
import { entriesOf } from "./changes.ts";
import { cardProps, footer, rankBadge, header } from "./frame.ts";
import type { Card, LevelUpModel, PanelState } from "./model.ts";

const KIND_NAMES: Readonly<Record<Card["kind"], () => string>> = {
  weapon: LEVEL_UP.newWeaponCard,
  weaponMod: LEVEL_UP.weaponModCard,
  evolution: LEVEL_UP.evolutionCard,
  crystals: LEVEL_UP.crystalsCard,
  aim: LEVEL_UP.aimCard,
  upgrade: LEVEL_UP.upgradeCard,
  mod: LEVEL_UP.modCard,
  filler: LEVEL_UP.fillerCard,
  relic: LEVEL_UP.relicCard,
  link: LEVEL_UP.linkCard,
};

/** What the card does, a line for each change, or why it does nothing. */
function outcome(model: LevelUpModel, card: Card, align: "start" | "center"): Child[] {
  if (card.reason !== undefined) return [text(card.reason, { style: "label", tone: "warn", align })];
  const own = model.bible.elements.find(({ id }) => id === card.element);
  return entriesOf(model, card).map((entry) => {
    const shown =
      entry.kind === "newWeapon" && own
        ? { ...own, subject: "", result: LEVEL_UP.elementWeapon({ element: own.name }) }
        : entry;
    return row(
      { gap: 6, rowGap: 0, wrap: true, justify: align },
      icon(shown.icon, { size: 18, color: shown.color, tone: "accent" }),
      shown.subject !== "" && text(shown.subject, { style: "small" }),
      text(shown.result, { style: "label", tone: entry.evolve ? "gold" : "good", align }),
    );
  });
}

/** The card's kind, and its rank where ranks are shown. */
function caption(card: Card, alone: "start" | "center"): Widget {
  return row(
    { gap: 6, rowGap: 0, wrap: true, justify: card.rank ? "between" : alone },
    text(KIND_NAMES[card.kind](), { style: "label", color: card.color }),
    rankBadge(card),
  );
}

function upright(env: Environment, state: PanelState, card: Card): Widget {
  const wide = env.size === "wide";
  const { color, effects, widgetId } = card;
  const focused = env.focus === widgetId && env.device.kind !== "touch";
  return pressable(
    widgetId,
    { ...cardProps(state, card, "rise"), grow: 1, maxWidth: 284, pad: wide ? 16 : 13, gap: wide ? 10 : 5 },
    caption(card, "center"),
    icon(card.icon, { size: (wide ? 132 : 104) / env.textScale ** 2, plate: true, color, alignSelf: "center" }),
    text(card.name, {
      style: "heading",
      align: "center",
      color: focused || effects.dead ? color : undefined,
      glow: focused,
    }),
    scroll(
      { id: `${widgetId}:text`, reach: "drift", grow: 1, gap: 6 },
      text(card.text, { style: wide ? "body" : "small", tone: "muted", align: "center" }),
      spacer(),
      column({ surface: "inset", pad: [6, 8], gap: 2 }, ...outcome(state.model, card, "center")),
    ),
    wide &&
      row(
        { justify: "center", height: 22 * env.textScale },
        (focused || env.device.kind === "touch") && badge(LEVEL_UP.choose(), "normal"),
      ),
  );
}

function lying(state: PanelState, card: Card): Widget {
  const { color, effects, widgetId } = card;
  return pressable(
    widgetId,
    { ...cardProps(state, card, "slide"), pad: [12, 14], height: 160, justify: "center" },
    row(
      { gap: 14 },
      icon(card.icon, { size: 76, plate: true, color }),
      scroll(
        { id: `${widgetId}:text`, reach: "drift", grow: 1, gap: 3 },
        caption(card, "start"),
        text(card.name, { style: "heading", tone: effects.dead ? "muted" : "normal" }),
        text(card.text, { style: "small", tone: "muted" }),
        ...outcome(state.model, card, "start"),
      ),
    ),
  );
}

export function cardPanel(env: Environment, state: PanelState): Widget {
  const cards =
    env.size === "narrow"
      ? column({ gap: 10 }, ...state.cards.map((card) => lying(state, card)))
      : row(
          { gap: env.size === "wide" ? 20 : 10, height: 390 * env.textScale, align: "stretch", justify: "center" },
          ...state.cards.map((card) => upright(env, state, card)),
        );
  const gap = env.size === "short" ? 7 : 16;
  return column(
    { backdrop: "deep", gap },
    column({ grow: 1, gap, justify: "center" }, header(env, state, true), cards),
    footer(env, state),
  );
}
