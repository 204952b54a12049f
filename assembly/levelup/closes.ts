// The cards that a build has put out of reach for the rest of the run.
import { CardKind, DeadReason, MAX_RELICS, MAX_WEAPONS, NONE, WEAPON_SLOTS } from "../abi";
import { Several } from "../base/columns";
import { bible } from "../content/bible";
import { slotOf } from "../loadout/build";
import { isPerkCard, writeCard } from "../loadout/cards";
import { hasRoomFor, keeps, linkThatCasts } from "../loadout/perks";
import { evolutionCount } from "../loadout/thresholds";
import { Card } from "../records";
import { Build, Pilot } from "../world/pilot-records";
import { allowances } from "../world/state";

/** One more than can be closed at once, as each card is written before it is judged. */
export const CLOSES_CAPACITY = MAX_WEAPONS + MAX_RELICS + WEAPON_SLOTS * WEAPON_SLOTS + 1;

/** What keeps a card that the build does not have from ever being taken, or `Alive`. */
export function barOf(build: Build, card: Card): DeadReason {
  if (card.kind == CardKind.Weapon) {
    const isBarred = build.weaponCount == WEAPON_SLOTS && slotOf(build, card.index) == NONE;
    return isBarred ? DeadReason.SlotsFull : DeadReason.Alive;
  }
  if (isPerkCard(card)) {
    if (hasRoomFor(build, card.kind) || keeps(build, card)) return DeadReason.Alive;
    return card.kind == CardKind.Relic ? DeadReason.RelicsFull : DeadReason.LinksFull;
  }
  if (card.kind == CardKind.Evolve) {
    const slot = slotOf(build, card.index);
    const evolved = slot == NONE ? 0 : build.weapons[slot].evolved;
    if (evolved != 0 && evolved != <i32>card.mod + 1) return DeadReason.OtherEvolution;
  }
  return DeadReason.Alive;
}

function isClosed(before: Build, after: Build, card: Card): i32 {
  return i32(barOf(before, card) == DeadReason.Alive && barOf(after, card) != DeadReason.Alive);
}

/** The evolutions of the held weapons, and the links between them. */
function listForHeldWeapons(before: Build, after: Build, list: Several<Card>): i32 {
  let count = 0;
  for (let slot = 0; slot < after.weaponCount; slot++) {
    const row = after.weapons[slot].row;
    for (let evolution = 0; evolution < evolutionCount(bible().weapon(row)); evolution++) {
      count += isClosed(before, after, writeCard(list[count], CardKind.Evolve, row, evolution));
    }
    for (let to = 0; to < after.weaponCount; to++) {
      const link = to == slot ? NONE : linkThatCasts(after.weapons[to].row);
      if (link != NONE) count += isClosed(before, after, writeCard(list[count], CardKind.Link, row, link));
    }
  }
  return count;
}

/** Returns how many it listed. What the pilot has not bought was never in reach. */
export function listCloses(pilot: Pilot, after: Build, list: Several<Card>): i32 {
  const before = pilot.build;
  const allowance = allowances[pilot.seat];
  let count = listForHeldWeapons(before, after, list);
  for (let row = 0; row < bible().weaponCount; row++) {
    if ((allowance.lockedWeapons >> row) & 1) continue;
    count += isClosed(before, after, writeCard(list[count], CardKind.Weapon, row));
  }
  for (let row = 0; row < bible().relicCount; row++) {
    if ((allowance.lockedRelics >> row) & 1) continue;
    count += isClosed(before, after, writeCard(list[count], CardKind.Relic, row));
  }
  return count;
}
