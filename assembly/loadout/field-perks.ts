// The perks that a pilot holds for being where it is: the map's hazard, and the rules of the depths.
import { CardKind, NONE, Table } from "../abi";
import { copy } from "../base/memory";
import { bible } from "../content/bible";
import { sourceOf } from "../world/chronicle";
import { defOf } from "../world/perks";
import { Build, HeldPerk, OF_FIRST_DEPTH, OF_MAP, Pilot } from "../world/pilot-records";
import { world } from "../world/state";
import { fitPerks, holdPerks } from "./perks";

function dropFieldPerks(build: Build): void {
  let kept = 0;
  build.perkTriggers = build.perkEffects = 0;
  for (let index = 0; index < build.perkCount; index++) {
    const held = build.perks[index];
    if (held.card <= OF_MAP) continue;
    build.perkTriggers |= 1 << defOf(held).on;
    build.perkEffects |= 1 << defOf(held).effect;
    copy(build.perks[kept++], held);
  }
  build.perkCount = kept;
}

/** In place of any that it held before. */
export function holdFieldPerks(build: Build): void {
  dropFieldPerks(build);
  if (world.map != NONE) holdPerks(build, OF_MAP, bible().map(world.map).firstPerk, bible().map(world.map).perkCount);
  for (let left = world.depthRules; left != 0; left &= left - 1) {
    const depth = bible().depth(ctz<i32>(left));
    holdPerks(build, OF_FIRST_DEPTH - ctz<i32>(left), depth.firstPerk, depth.perkCount);
  }
  fitPerks(build);
}

/** The row of the bible that a perk belongs to. */
export function sourceOfPerk(pilot: Pilot, held: HeldPerk): i32 {
  if (held.card == NONE) return sourceOf(Table.Ship, pilot.ship);
  if (held.card == OF_MAP) return sourceOf(Table.Map, max<i32>(world.map, 0));
  if (held.card < OF_MAP) return sourceOf(Table.Depth, OF_FIRST_DEPTH - held.card);
  const card = pilot.build.kept[held.card];
  return card.kind == CardKind.Link ? sourceOf(Table.Link, card.mod) : sourceOf(Table.Relic, card.index);
}
