import { OFFER_SIZE } from "../abi";
import { rank } from "../levelup/ranking";
import { levelup, offer, pilotAt } from "../world/state";

/** The place of the open offer's best card. The autopilot never rerolls or skips. */
export function pickBest(): i32 {
  return rank(pilotAt(levelup.offerSeat), offer, OFFER_SIZE)[0];
}
