import type { Ruleset } from "../../../../host/run/api.ts";
import { ENTRY_S, LevelUpScreen } from "../../../../web/ui/screens/level-up/index.ts";
import { offerModel, type OfferOptions } from "../fixtures.ts";
import { drive, type DriveOptions } from "../support.ts";

export const RULESETS: readonly Ruleset[] = ["crystals", "reactions"];

/** A panel on its first frame, with its cards still coming in. */
export function entering(ruleset: Ruleset, given: OfferOptions & DriveOptions = {}) {
  const { display, device, ...offer } = given;
  const screen = new LevelUpScreen(offerModel(ruleset, offer));
  const panel = drive(screen, { display, device });
  return {
    ...panel,
    screen,
    /** The ids that the panel has answered with. */
    answers: () => panel.outcomes.map((outcome) => (outcome.type === "choose" ? outcome.id : outcome.type)),
    /** The cards' widget ids, in the order shown. */
    cards: () =>
      panel.driver.arrangement.nodes.map(({ key }) => key).filter((key) => /^card:(?!.*(:text|\/))/.test(key)),
    /** The worker has sent a new state. */
    show(changes: OfferOptions): void {
      screen.show(offerModel(ruleset, { ...offer, ...changes }));
      panel.wait();
    },
  };
}

/** A panel that takes input. */
export function open(ruleset: Ruleset, given: OfferOptions & DriveOptions = {}) {
  const panel = entering(ruleset, given);
  panel.wait(ENTRY_S + 0.01);
  return panel;
}

export const cardId = (widgetId: string | undefined): string => widgetId!.replace(/^card:\d+:/, "");
