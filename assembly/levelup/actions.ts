// The three answers to an offer. Each is called only when it is allowed.
import { EventType, MAX_PILOTS, NONE, Ruleset } from "../abi";
import { Trigger } from "../generated/defs";
import { earnXp, xpToNext } from "../loadout/experience";
import { takeCard } from "../loadout/seats";
import { notify } from "../loadout/triggers";
import { Pilot } from "../world/pilot-records";
import { emitAt } from "../world/pilots";
import { allowances, levelup, offer, pilotAt, world } from "../world/state";
import { isOfferOpen, openNextOffer, rollOffer } from "./offers";

export function rerollsLeft(seat: i32): i32 {
  return max<i32>(allowances[seat].rerollsMax - allowances[seat].rerollsUsed, 0);
}

export function canReroll(seat: i32): bool {
  return levelup.offerSeat == seat && levelup.allowsReroll != 0 && rerollsLeft(seat) > 0;
}

export function canSkip(seat: i32): bool {
  return levelup.offerSeat == seat && levelup.allowsSkip != 0;
}

/** The Crystals panel covers the field, so everyone gets a moment to find their ship again. */
function grantResumeInvulnerability(): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (pilot.seated) pilot.invulnerableTicks = max<i32>(pilot.invulnerableTicks, levelup.resumeInvulnTicks);
  }
}

/** Goes on to the next offer, or back to the flight. `pilot` is where READY shows. */
export function closeOffer(pilot: Pilot): void {
  openNextOffer();
  if (isOfferOpen() || world.ruleset != Ruleset.Crystals) return;
  grantResumeInvulnerability();
  levelup.ready = 1;
  emitAt(pilot, EventType.Ready);
}

function resolveOffer(pilot: Pilot): void {
  if (pilot.pendingRelics > 0) pilot.pendingRelics--;
  else pilot.pendingLevelups--;
  closeOffer(pilot);
}

export function pick(pilot: Pilot, place: i32): void {
  takeCard(pilot, offer[place]);
  resolveOffer(pilot);
}

export function reroll(pilot: Pilot): void {
  allowances[pilot.seat].rerollsUsed++;
  rollOffer(levelup.rerollExcludeShown != 0);
}

/** Returns the XP refunded. */
export function skip(pilot: Pilot): f32 {
  const refund = earnXp(pilot, levelup.skipXpRefundFrac * xpToNext(pilot.level));
  allowances[pilot.seat].skips++;
  notify(pilot, Trigger.Skip, NONE);
  resolveOffer(pilot);
  return refund;
}
