// Which offer is open, and the cards in it.
import { CardKind, MAX_PILOTS, NONE, OFFER_SIZE, OfferSource, Ruleset, Status } from "../abi";
import { Several } from "../base/columns";
import { clear, copy } from "../base/memory";
import { bible } from "../content/bible";
import { UpgradeEffect } from "../generated/defs";
import { isValidCard, writeCard } from "../loadout/cards";
import { Card } from "../records";
import { Pilot } from "../world/pilot-records";
import { allowances, levelup, offer, pilotAt, world } from "../world/state";
import { deck } from "./deck";
import { dealEvolutions } from "./evolutions";

/** The offer that a reroll replaces. */
const shown = changetype<Several<Card>>(memory.data(OFFER_SIZE * offsetof<Card>(), 4));

export function isOfferOpen(): bool {
  return levelup.offerSeat != NONE;
}

export function isOwedAnOffer(pilot: Pilot): bool {
  return pilot.pendingRelics > 0 || pilot.pendingLevelups > 0;
}

/** A boss's offers come before the pilot's levels, so that those can be spent on what the relic favours. */
export function offerSource(): OfferSource {
  return isOfferOpen() && pilotAt(levelup.offerSeat).pendingRelics > 0 ? OfferSource.Boss : OfferSource.Level;
}

export function runStatus(): Status {
  return world.outcome == Status.Running && isOfferOpen() ? Status.Levelup : world.outcome;
}

/** The mode's own cards for the level being resolved, if it has any. Says whether it did. */
function dealScripted(pilot: Pilot): bool {
  const mode = bible().mode(levelup.scriptMode);
  const turn = pilot.level - pilot.pendingLevelups - 1;
  if (offerSource() == OfferSource.Boss || <u32>turn >= <u32>mode.offerCount) return false;
  for (let place = 0; place < OFFER_SIZE; place++) {
    if (!isValidCard(mode.offer(turn).card(place))) return false;
    copy(offer[place], mode.offer(turn).card(place));
  }
  return true;
}

function padWithFillers(dealt: i32): void {
  for (let row = 0; row < bible().upgradeCount && dealt < OFFER_SIZE; row++) {
    if (bible().upgrade(row).effect != UpgradeEffect.Stat) writeCard(offer[dealt++], CardKind.Upgrade, row);
  }
}

/** One roll serves both cases: a first roll is a reroll with nothing left out. */
function deal(pilot: Pilot, leftOutCount: i32): void {
  let dealt = 0;
  if (offerSource() == OfferSource.Boss) {
    deck.gatherRelics(pilot, allowances[pilot.seat].lockedRelics, shown, leftOutCount);
  } else {
    if (world.ruleset == Ruleset.Reactions) dealt = dealEvolutions(pilot, shown, leftOutCount);
    deck.gather(pilot, allowances[pilot.seat].lockedWeapons, shown, leftOutCount);
  }
  while (dealt < OFFER_SIZE && deck.count > 0) deck.drawInto(offer[dealt++]);
  for (let old = 0; dealt < OFFER_SIZE && old < leftOutCount; old++) copy(offer[dealt++], shown[old]);
  padWithFillers(dealt);
}

/** Rolls the open offer afresh, and makes any command that names the old one stale. */
export function rollOffer(leaveOutShown: bool): void {
  const pilot = pilotAt(levelup.offerSeat);
  levelup.offerSerial++;
  for (let place = 0; place < OFFER_SIZE; place++) copy(shown[place], offer[place]);
  if (leaveOutShown || !dealScripted(pilot)) deal(pilot, leaveOutShown ? OFFER_SIZE : 0);
}

/** Closes the open offer, if there is one, and opens that of the lowest seat that is owed one. */
export function openNextOffer(): void {
  for (let place = 0; place < OFFER_SIZE; place++) clear(offer[place]);
  levelup.offerSeat = NONE;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    if (!isOwedAnOffer(pilotAt(seat))) continue;
    levelup.offerSeat = seat;
    rollOffer(false);
    return;
  }
}
