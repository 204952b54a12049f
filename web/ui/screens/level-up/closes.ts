// What a card puts out of reach, and the OR between two cards of one offer that exclude each other.
import { CardKind } from "../../../../assembly/abi.ts";
import { splitCardId } from "../../../../host/content/card-id.ts";
import { describeCard } from "../../../../host/content/describe-card.ts";
import { currentLanguage } from "../../../language/current.ts";
import { list } from "../../../language/format.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import type { Environment } from "../../screen.ts";
import { icon, type Justify, row, text, type Widget } from "../../widgets.ts";
import type { Card, LevelUpModel } from "./model.ts";

/** More weapons or links than this are counted, not named. */
const MAX_NAMED = 2;

/** A sentence for each kind of card that is closed. */
export function closings({ bible }: LevelUpModel, closes: readonly string[]): string[] {
  const ofKind = (kind: CardKind): string[] => closes.filter((id) => splitCardId(id).kind === kind);
  const counted = [
    { ids: ofKind(CardKind.Weapon), say: LEVEL_UP.closesWeapons },
    { ids: ofKind(CardKind.Link), say: LEVEL_UP.closesLinks },
  ].filter(({ ids }) => ids.length > MAX_NAMED);
  const named = closes
    .filter((id) => !counted.some(({ ids }) => ids.includes(id)))
    .map((id) => describeCard(bible, id, currentLanguage()).name);
  return [
    ...(named.length > 0 ? [LEVEL_UP.closes({ cards: list(named) })] : []),
    ...counted.map(({ ids, say }) => say({ cards: ids.length })),
  ];
}

export function closingLine({ textScale }: Environment, words: string, justify: Justify): Widget {
  return row(
    { gap: 4, justify },
    icon("lock", { size: 16 * textScale, tone: "warn" }),
    text(words, { style: "label", tone: "warn" }),
  );
}

/** Whether they are the two evolutions of one weapon. */
const areFork = (card: Card, other: Card | undefined): boolean =>
  card.kind === "evolution" && other !== undefined && card.effects.closes.includes(other.id);

/** The cards' widgets, with an OR between the two sides of a fork. */
export function withForks(cards: readonly Card[], widgetOf: (card: Card) => Widget): Widget[] {
  const or = text(LEVEL_UP.or(), { style: "label", tone: "gold", glow: true, alignSelf: "center" });
  return cards.flatMap((card, at) => (areFork(card, cards[at + 1]) ? [widgetOf(card), or] : widgetOf(card)));
}
