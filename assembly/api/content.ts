// The functions that need no run.
import { Fault, NONE, Status, Table } from "../abi";
import { PACK_PTR } from "../base/memory";
import { bible, countRows, hashContent, installPack, labelOf, weaponOfMod } from "../content/bible";
import { checkSealedPack } from "../content/check";
import { rulesMetBy } from "../loadout/thresholds";
import { world } from "../world/state";
import { answer, countsArgument, staged } from "./mailbox";

function isRow(table: i32, row: i32): bool {
  return row >= 0 && row < countRows(table);
}

/** Takes the sealed pack in the inbox into use, and forgets a run that is over. */
export function loadPack(length: i32): i32 {
  if (world.outcome == Status.Running) return -Fault.RunInProgress;
  const fault = staged.holds(length) ? checkSealedPack(staged.at, length) : Fault.BadLength;
  if (fault != Fault.None) return -fault;
  installPack(staged.at);
  world.outcome = Status.Idle;
  return 0;
}

/** Returns a pointer to the 8-byte hash of the content's rules. Ids and names are not in it. */
export function contentHash(): i32 {
  return answer<u64>(hashContent());
}

/** Returns how many rows a `Table` has. */
export function rowCount(table: i32): i32 {
  return countRows(table) == NONE ? -Fault.BadArgument : countRows(table);
}

/** Returns a pointer to a row's id, in NUL-terminated UTF-8. */
export function rowId(table: i32, row: i32): i32 {
  return isRow(table, row) ? <i32>(PACK_PTR + labelOf(table, row).id) : -Fault.BadArgument;
}

/** Returns a pointer to a row's display name, in NUL-terminated UTF-8. */
export function rowName(table: i32, row: i32): i32 {
  return isRow(table, row) ? <i32>(PACK_PTR + labelOf(table, row).name) : -Fault.BadArgument;
}

/** Returns the weapon that a row of `Table.Mod` belongs to. */
export function modWeapon(mod: i32): i32 {
  return weaponOfMod(mod) == NONE ? -Fault.BadArgument : weaponOfMod(mod);
}

/** Returns the weapon that a row of `Table.SecondEvolution` belongs to. */
export function secondEvolutionWeapon(row: i32): i32 {
  for (let weapon = 0; row >= 0 && weapon < bible().weaponCount; weapon++) {
    if (bible().weapon(weapon).secondEvolutionRow == row) return weapon;
  }
  return -Fault.BadArgument;
}

/** Returns a mask in which bit n is set when the counts at COUNTS_PTR satisfy the weapon's rule n. */
export function rulesMet(weapon: i32): i32 {
  return isRow(Table.Weapon, weapon) ? rulesMetBy(bible().weapon(weapon), countsArgument) : -Fault.BadArgument;
}
