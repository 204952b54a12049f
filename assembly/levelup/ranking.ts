import { Numbers, Several } from "../base/columns";
import { Card } from "../records";
import { Pilot } from "../world/pilot-records";
import { previewCard } from "./preview";

export const MOST_RANKED_CARDS = 4096;

const scores = changetype<Numbers<f32>>(memory.data(MOST_RANKED_CARDS * 4, 4));
const places = changetype<Numbers<i32>>(memory.data(MOST_RANKED_CARDS * 4, 4));

/** The cards' places, best first. Ties keep their order, and dead cards, which alone score 0, come last. */
export function rank(pilot: Pilot, cards: Several<Card>, count: i32): Numbers<i32> {
  for (let place = 0; place < count; place++) {
    scores[place] = previewCard(pilot, cards[place]).score;
    let at = place;
    for (; at > 0 && scores[places[at - 1]] < scores[place]; at--) places[at] = places[at - 1];
    places[at] = place;
  }
  return places;
}
