// The part of the snapshot check that is about a build's relics, links and perks.
import { MAX_RUN_TICKS } from "../abi";
import { allFinite } from "../base/memory";
import { bible } from "../content/bible";
import { pack } from "../content/pack";
import { PERK_TABLE } from "../generated/defs";
import { isPerkCard, isValidCard } from "../loadout/cards";
import { defOf } from "../world/perks";
import { Build, HeldPerk, KEPT_CAPACITY, OF_FIRST_DEPTH, PERK_CAPACITY } from "../world/pilot-records";

function isSoundPerk(held: HeldPerk, keptCount: i32): bool {
  return (
    <u32>held.row < pack.rowsIn(PERK_TABLE) &&
    held.card > OF_FIRST_DEPTH - bible().depthCount &&
    held.card < keptCount &&
    <u32>held.strength <= <u32>defOf(held).most &&
    <u32>held.metTicks <= <u32>MAX_RUN_TICKS &&
    allFinite(held, offsetof<HeldPerk>("tally"), offsetof<HeldPerk>("y")) &&
    held.tally >= 0
  );
}

export function hasSoundPerks(build: Build): bool {
  if (<u32>build.keptCount > <u32>KEPT_CAPACITY || <u32>build.perkCount > <u32>PERK_CAPACITY) return false;
  for (let place = 0; place < build.keptCount; place++) {
    const card = build.kept[place];
    if (!isValidCard(card) || !isPerkCard(card)) return false;
  }
  for (let index = 0; index < build.perkCount; index++)
    if (!isSoundPerk(build.perks[index], build.keptCount)) return false;
  return true;
}
