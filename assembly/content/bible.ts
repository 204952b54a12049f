// The content in use, as the rules read it.
import { NONE } from "../abi";
import { copy, PACK_PTR } from "../base/memory";
import { xxh64 } from "../base/xxh64";
import { BIBLE_TABLE, BibleDef, RulesDef } from "../generated/defs";
import { DEFAULT_PACK, NAMED_TABLE_COUNT, TABLE_COUNT } from "../generated/limits";
import { Label, namedTables, Pack, pack, packRow, tableRows, tableStarts } from "./pack";
import { widen, widenedBytes } from "./rows";

/** Copies of the two rows that nearly every rule reads. At fixed places, each of their fields is a single load. */
const BIBLE_PTR = memory.data(offsetof<BibleDef>(), 4);
const RULES_PTR = memory.data(offsetof<RulesDef>(), 4);

export function bible(): BibleDef {
  return changetype<BibleDef>(BIBLE_PTR);
}

export function rules(): RulesDef {
  return changetype<RulesDef>(RULES_PTR);
}

/** Takes a pack that has passed `checkSealedPack` into use. */
export function installPack(at: usize): void {
  memory.copy(PACK_PTR, at, changetype<Pack>(at).end);
  // A table with short rows is copied whole, after the pack. The pack itself stays as it came, and so does its hash.
  for (let table = 0, spare = pack.spareAt; table < TABLE_COUNT; spare += widenedBytes(pack, table++)) {
    const isShort = widenedBytes(pack, table) > 0;
    tableStarts[table] = PACK_PTR + (isShort ? spare : pack.startOf(table));
    tableRows[table] = pack.rowsIn(table);
    if (isShort) widen(pack, table, tableStarts[table]);
  }
  copy(bible(), packRow<BibleDef>(BIBLE_TABLE, 0));
  copy(rules(), bible().rules);
}

export function installDefaultPack(): void {
  installPack(DEFAULT_PACK);
}

/** Leaves out the header, whose lengths count the text too. */
export function hashContent(): u64 {
  return xxh64(PACK_PTR + offsetof<Pack>(), pack.rulesEnd - offsetof<Pack>(), 0);
}

/** NONE when the number is not a `Table`. */
export function countRows(table: i32): i32 {
  return <u32>table < <u32>NAMED_TABLE_COUNT ? <i32>pack.rowsIn(namedTables[table]) : NONE;
}

export function labelOf(table: i32, row: i32): Label {
  return pack.labels[<i32>pack.labelsBefore(table) + row];
}

/** The weapon that a row of `Table.Mod` belongs to, or NONE. */
export function weaponOfMod(mod: i32): i32 {
  for (let row = 0; row < bible().weaponCount; row++) {
    const weapon = bible().weapon(row);
    if (<u32>(mod - weapon.firstMod) < <u32>weapon.modCount) return row;
  }
  return NONE;
}
