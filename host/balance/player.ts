// How a study's player answers an offer. The built-in autopilot only ever takes a card; this one may reroll and skip.
import type { Bible } from "../content/schema.ts";
import type { Offer, Run, UpgradeEffects } from "../run/api.ts";
import { cardFor, type Policy } from "../run/autoplay.ts";
import type { FlyingStyle } from "./flying.ts";

export interface Player {
  policy: Policy;
  /** An element, whose crystals and weapons it likes better than their scores say. */
  favours?: string;
  /** It saves its rerolls for the bosses, and spends one on an offer in which no relic scores this much. */
  rerollsBelow?: number;
  /** It skips a level that offers no weapon and no card with the score `below`, up to `most` times. */
  skips?: { below: number; most: number };
  /** The autopilot by default. */
  flies?: FlyingStyle;
}

/** A typical bundle of the element, or a change to one of its weapons, gains about the score of a mod. */
const LIKING = { crystal: 4, weapon: 15 };

const NO_SKIPS = { below: 0, most: 0 };

function likingOf({ score, details }: UpgradeEffects, element: string, { weapons }: Bible): number {
  const isOfElement = (weapon: string): boolean => weapons.find(({ id }) => id === weapon)?.element === element;
  if (score === 0) return 0;
  return details.reduce((liking, change) => {
    if (change.kind === "wallet" && change.target === element) {
      return liking + LIKING.crystal * (change.after - change.before);
    }
    const growsWeapon = change.kind === "newWeapon" || change.kind === "rule";
    return liking + (growsWeapon && isOfElement(change.target) ? LIKING.weapon : 0);
  }, score);
}

/** @param cards The previews of the offer's cards, in its order. */
export function answer(player: Player, run: Run, offer: Offer, cards: readonly UpgradeEffects[], bible: Bible): void {
  const { policy, favours, rerollsBelow = 0, skips = NO_SKIPS } = player;
  const { canReroll, canSkip } = run.actionState();
  const bestScore = Math.max(...cards.map(({ score }) => score));
  const offersWeapon = cards.some(({ details }) => details.some(({ kind }) => kind === "newWeapon"));
  const isWeakLevel = offer.source === "level" && !offersWeapon && bestScore < skips.below;
  if (canReroll && offer.source === "boss" && bestScore < rerollsBelow) run.reroll();
  else if (canSkip && isWeakLevel && run.pilot(offer.pilot).levelupSkips < skips.most) run.skip();
  else if (favours === undefined) run.pick(cardFor(policy, run, offer));
  else {
    const likings = cards.map((card) => likingOf(card, favours, bible));
    run.pick(offer.ids[likings.indexOf(Math.max(...likings))] as string);
  }
}
