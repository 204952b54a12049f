// The fallback for when glass is switched off: a list of three, with no actions and no animation.
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { relicTerms } from "../../game/perks.ts";
import { promptRow } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { column, icon, pressable, scroll, text, type Widget } from "../../widgets.ts";
import { closingLine, closings, withForks } from "./closes.ts";
import { figureBlock } from "./figures.ts";
import { cardProps, header } from "./frame.ts";
import type { Card, PanelState } from "./model.ts";
import { trialLine } from "./trial.ts";

function item(env: Environment, state: PanelState, card: Card): Widget {
  const { model } = state;
  const { headline, reason, price, effects } = card;
  return pressable(
    card.widgetId,
    { ...cardProps(state, card, "rise"), variant: "item", enter: undefined, pad: [8, 14], gap: 14 },
    icon(card.icon, { size: 28, color: card.color }),
    column(
      { grow: 1, gap: 1 },
      text(headline, { style: "strong", tone: effects.dead ? "muted" : "normal" }),
      !!price && relicTerms(env, card.text, price),
      (reason !== undefined || !price) && text(reason ?? card.text, { style: "small", tone: "muted" }),
      effects.figures.length > 0 && figureBlock(env, model, effects.figures, "start"),
      ...closings(model, card.effects.closes).map((words) => closingLine(env, words, "start")),
      model.trials && trialLine(env, card),
    ),
  );
}

export function plainPanel(env: Environment, state: PanelState): Widget {
  return column(
    { backdrop: "deep", justify: "center", gap: 12, maxWidth: 560 },
    header(env, state, true),
    scroll({ id: "cards", gap: 8 }, ...withForks(state.cards, (card) => item(env, state, card))),
    promptRow(env, ["confirm", LEVEL_UP.choose()]),
  );
}
