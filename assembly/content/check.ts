// Checks a pack from outside before any rule reads it: after this, every number is in its range and every reference
// leads to a row.
import { Fault, MAX_PACK_BYTES } from "../abi";
import { xxh64 } from "../base/xxh64";
import { BIBLE_TABLE } from "../generated/defs";
import { Check, FIRST_TABLE_COUNT, NAMED_TABLE_COUNT, PACK_MAGIC, PACK_VERSION } from "../generated/limits";
import { TABLE_COUNT } from "../generated/limits";
import { Label, Pack, TableEntry } from "./pack";
import { limitOf, storedWords, widenedBytes, wordOf, wordsPerRow } from "./rows";

const SEAL_BYTES: u32 = 8;

/** A reference is checked against a whole table and read through the bible's list, so that list must be all of it. */
function isSoundList(first: u32, count: u32, tableRows: u32, owner: i32): bool {
  return owner == BIBLE_TABLE ? first == 0 && count == tableRows : <u64>first + <u64>count <= <u64>tableRows;
}

function isWithin(pack: Pack, table: i32, row: u32, field: i32): bool {
  const limit = limitOf(table, field);
  const word = wordOf(pack, table, row, field);
  switch (<Check>limit.check) {
    case Check.Real:
      return reinterpret<f32>(word) >= limit.min && reinterpret<f32>(word) <= limit.max;
    case Check.Row:
      return <f32>word >= limit.min && word < <i32>pack.rowsIn(<i32>limit.table);
    case Check.FirstRow:
      // The number of rows is the next word.
      return isSoundList(word, wordOf(pack, table, row, field + 1), pack.rowsIn(<i32>limit.table), table);
    case Check.Whole:
      return <f32>word >= limit.min && <f32>word <= limit.max;
  }
  return unreachable();
}

function directoryEnd(tableCount: i32): u32 {
  return <u32>(offsetof<Pack>() + offsetof<TableEntry>() * tableCount);
}

/** The tables must tile the space between the directory and the labels exactly, and fit once they are widened. */
function hasSoundDirectory(pack: Pack): bool {
  if (pack.tableCount < FIRST_TABLE_COUNT || pack.tableCount > TABLE_COUNT) return false;
  let next = <u64>directoryEnd(pack.tableCount);
  let needed = <u64>pack.spareAt;
  for (let table = 0; table < pack.tableCount; table++) {
    if (<u64>pack.startOf(table) != next || pack.rowsIn(table) > <u32>MAX_PACK_BYTES) return false;
    if (storedWords(pack, table) > <u32>wordsPerRow[table]) return false;
    next += <u64>pack.rowsIn(table) * <u64>storedWords(pack, table) * 4;
    needed += widenedBytes(pack, table);
  }
  const fits = needed <= <u64>MAX_PACK_BYTES;
  return fits && next == <u64>pack.rulesEnd && pack.rulesEnd < pack.end && pack.rowsIn(BIBLE_TABLE) == 1;
}

function hasSoundRows(pack: Pack): bool {
  for (let table = 0; table < pack.tableCount; table++) {
    for (let row: u32 = 0; row < pack.rowsIn(table); row++) {
      for (let field = 0; field < wordsPerRow[table]; field++) if (!isWithin(pack, table, row, field)) return false;
    }
  }
  return true;
}

/** Every string begins inside the pack, and the pack ends in a NUL, so every string ends inside it too. */
function hasSoundLabels(pack: Pack): bool {
  const count = pack.labelsBefore(NAMED_TABLE_COUNT);
  if (pack.rulesEnd + count * <u32>offsetof<Label>() >= pack.end) return false;
  for (let row = 0; row < <i32>count; row++) {
    if (pack.labels[row].id >= pack.end || pack.labels[row].name >= pack.end) return false;
  }
  return load<u8>(changetype<usize>(pack) + pack.end - 1) == 0;
}

export function checkSealedPack(at: usize, length: u32): Fault {
  const pack = changetype<Pack>(at);
  if (length < directoryEnd(TABLE_COUNT) + SEAL_BYTES || length > <u32>MAX_PACK_BYTES) return Fault.BadLength;
  if (pack.magic != PACK_MAGIC) return Fault.BadMagic;
  if (pack.version != <u32>PACK_VERSION) return Fault.BadVersion;
  if (pack.end != length - SEAL_BYTES) return Fault.BadLength;
  if (load<u64>(at + pack.end) != xxh64(at, pack.end, 0)) return Fault.BadHash;
  return hasSoundDirectory(pack) && hasSoundRows(pack) && hasSoundLabels(pack) ? Fault.None : Fault.BadValue;
}
