// Where a step moves the focus. The cards cycle along their own axis; a remote reaches the buttons on the other.
import type { Direction } from "../../../input/intents.ts";
import type { Environment } from "../../screen.ts";
import { ACTION_IDS } from "./frame.ts";
import { type PanelState, showsReroll, showsSkip } from "./model.ts";

export function cycle<Stop>(stops: readonly Stop[], from: Stop, by: number): Stop | undefined {
  return stops[(stops.indexOf(from) + by + stops.length) % stops.length];
}

export function route(
  direction: Direction,
  env: Environment,
  { model, cards, previewed }: PanelState,
): string | undefined {
  const by = direction === "down" || direction === "right" ? 1 : -1;
  const sideways = direction === "left" || direction === "right";
  const isCardPanel = model.options.glass && model.ruleset === "reactions";
  const inRow = isCardPanel && env.size !== "narrow";
  const cardIds = cards.map((card) => card.widgetId);
  const onCard = cardIds.includes(env.focus ?? "");
  if (onCard && sideways === inRow) return cycle(cardIds, env.focus, by);
  // Left and right cycle the card panel even where a narrow window has stacked it.
  if (env.device.kind !== "remote") return sideways && isCardPanel ? cycle(cardIds, env.focus, by) : env.focus;

  const buttons = [
    ...(showsReroll(model) ? [ACTION_IDS.reroll] : []),
    ...(showsSkip(model) ? [ACTION_IDS.skip] : []),
    ...(model.options.glass ? [ACTION_IDS.stats] : []),
    ACTION_IDS.pause,
  ];
  if (!onCard && !sideways) return previewed?.widgetId;
  if (!inRow) return cycle([previewed?.widgetId, ...buttons], env.focus, by);
  if (onCard && direction === "up") return ACTION_IDS.pause;
  return onCard ? buttons[0] : cycle(buttons, env.focus, by);
}
