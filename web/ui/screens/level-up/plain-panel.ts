// The fallback for when glass is switched off: a list of three, with no actions and no animation.
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { promptRow } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { column, icon, pressable, scroll, text, type Widget } from "../../widgets.ts";
import { cardProps, header } from "./frame.ts";
import type { Card, PanelState } from "./model.ts";

function item(state: PanelState, card: Card): Widget {
  const { headline, reason, effects } = card;
  return pressable(
    card.widgetId,
    { ...cardProps(state, card, "rise"), variant: "item", enter: undefined, pad: [8, 14], gap: 14 },
    icon(card.icon, { size: 28, color: card.color }),
    column(
      { grow: 1 },
      text(headline, { style: "strong", tone: effects.dead ? "muted" : "normal" }),
      text(reason ?? card.text, { style: "small", tone: "muted" }),
    ),
  );
}

export function plainPanel(env: Environment, state: PanelState): Widget {
  return column(
    { backdrop: "deep", justify: "center", gap: 12, maxWidth: 560 },
    header(env, state, true),
    scroll({ id: "cards", gap: 8 }, ...state.cards.map((card) => item(state, card))),
    promptRow(env, ["confirm", LEVEL_UP.choose()]),
  );
}
