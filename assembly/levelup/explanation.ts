// What a panel shows of a card beyond its preview. A roll previews every card and needs none of this, so it is apart.
import { WEAPON_SLOTS } from "../abi";
import { Several } from "../base/columns";
import { addressOf } from "../base/memory";
import { Card, Explanation, FigureChange } from "../records";
import { Pilot } from "../world/pilot-records";
import { CLOSES_CAPACITY, listCloses } from "./closes";
import { FIGURE_COUNT, listFigures } from "./figures";
import { pilotAfter, previewCard } from "./preview";
import { sayWhy } from "./why";

const LISTS_BYTES = WEAPON_SLOTS * FIGURE_COUNT * offsetof<FigureChange>() + CLOSES_CAPACITY * offsetof<Card>();
const EXPLANATION_PTR = memory.data(<i32>(offsetof<Explanation>() + LISTS_BYTES), 4);

const explanation = changetype<Explanation>(EXPLANATION_PTR);
const figures = changetype<Several<FigureChange>>(EXPLANATION_PTR + offsetof<Explanation>());

/** The result stands until the next explanation. */
export function explainCard(pilot: Pilot, card: Card): Explanation {
  previewCard(pilot, card);
  explanation.figureCount = listFigures(pilot, pilotAfter, figures);
  const closes = changetype<Several<Card>>(addressOf(figures) + explanation.figureCount * offsetof<FigureChange>());
  explanation.closeCount = listCloses(pilot, pilotAfter.build, closes);
  sayWhy(explanation, pilot, card);
  return explanation;
}
