// In Reactions an earned evolution does not take its chance in the deck: it is dealt first.
import { CardKind, OFFER_SIZE } from "../abi";
import { Several } from "../base/columns";
import { bible, rules } from "../content/bible";
import { writeCard } from "../loadout/cards";
import { evolutionCount, levelOf } from "../loadout/thresholds";
import { Card } from "../records";
import { Pilot, Weapon } from "../world/pilot-records";
import { allowances, offer, upgradeRandom } from "../world/state";

export function hasEarnedEvolution(weapon: Weapon): bool {
  return !weapon.evolved && levelOf(weapon) >= min<i32>(rules().evolveAfterMods, bible().weapon(weapon.row).modCount);
}

function isAmong(weapon: Weapon, cards: Several<Card>, count: i32): bool {
  for (let index = 0; index < count; index++) {
    if (cards[index].kind == CardKind.Evolve && <i32>cards[index].index == weapon.row) return true;
  }
  return false;
}

/** A fork's two cards go side by side or not at all. They score alike, so their order is drawn. */
function dealSlot(pilot: Pilot, slot: i32, dealt: i32): i32 {
  const row = pilot.build.weapons[slot].row;
  const count = evolutionCount(bible().weapon(row));
  if (dealt + count > OFFER_SIZE) return dealt;
  const first = count > 1 ? upgradeRandom.below(count) : 0;
  for (let place = 0; place < count; place++) writeCard(offer[dealt++], CardKind.Evolve, row, (first + place) % count);
  allowances[pilot.seat].evolutionsOffered |= 1 << slot;
  return dealt;
}

/** `slots` is a mask. It begins with the slot whose turn it is, and goes round. */
function dealSlots(pilot: Pilot, slots: i32, turn: i32, dealt: i32): i32 {
  let later = slots;
  for (let passed = slots == 0 ? 0 : turn % popcnt<i32>(slots); passed > 0; passed--) later &= later - 1;
  for (let rest = later; rest != 0; rest &= rest - 1) dealt = dealSlot(pilot, ctz<i32>(rest), dealt);
  for (let rest = slots & ~later; rest != 0; rest &= rest - 1) dealt = dealSlot(pilot, ctz<i32>(rest), dealt);
  return dealt;
}

/**
 * Begins the offer, and returns how many cards it dealt. An offer has room for one fork, so a weapon that has just
 * earned its own goes first, and those that were passed over take turns, level by level.
 */
export function dealEvolutions(pilot: Pilot, leftOut: Several<Card>, leftOutCount: i32): i32 {
  let ready = 0;
  for (let slot = 0; slot < pilot.build.weaponCount; slot++) {
    const weapon = pilot.build.weapons[slot];
    if (hasEarnedEvolution(weapon) && !isAmong(weapon, leftOut, leftOutCount)) ready |= 1 << slot;
  }
  const passedOver = ready & allowances[pilot.seat].evolutionsOffered;
  const dealt = dealSlots(pilot, ready & ~passedOver, 0, 0);
  return dealSlots(pilot, passedOver, pilot.level - pilot.pendingLevelups, dealt);
}
