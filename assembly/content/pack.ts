// Where things are in a pack. host/content/compile.ts describes the format and writes it.
import { Numbers, Several } from "../base/columns";
import { PACK_PTR } from "../base/memory";
import { NAMED_TABLES, TABLE_COUNT } from "../generated/limits";

/** The pack's number for each `Table` of the ABI. */
export const namedTables = changetype<Numbers<i32>>(NAMED_TABLES);

@unmanaged
export class TableEntry {
  offset: u32;
  count: u32;
}

/** Where a row's two strings begin. */
@unmanaged
export class Label {
  id: u32;
  name: u32;
}

@unmanaged
export class Pack {
  magic: u32;
  version: u32;
  /** Where the rows end and the labels begin. */
  rulesEnd: u32;
  end: u32;

  @inline
  get tables(): Several<TableEntry> {
    return changetype<Several<TableEntry>>(changetype<usize>(this) + offsetof<Pack>());
  }

  @inline
  get labels(): Several<Label> {
    return changetype<Several<Label>>(changetype<usize>(this) + this.rulesEnd);
  }

  /** The directory ends where the first table begins. An earlier release's pack may have fewer than TABLE_COUNT. */
  get tableCount(): i32 {
    return <i32>((this.tables[0].offset - <u32>offsetof<Pack>()) / <u32>offsetof<TableEntry>());
  }

  /** The first whole word after the pack. */
  get spareAt(): u32 {
    return (this.end + 3) & ~3;
  }

  rowsIn(table: i32): u32 {
    return table < this.tableCount ? this.tables[table].count : 0;
  }

  /** For a table that the pack lacks, this is where the rows end. */
  startOf(table: i32): u32 {
    return table < this.tableCount ? this.tables[table].offset : this.rulesEnd;
  }

  bytesIn(table: i32): u32 {
    return this.startOf(table + 1) - this.startOf(table);
  }

  /** How many labels come before those of a `Table` of the ABI. */
  labelsBefore(named: i32): u32 {
    let rows: u32 = 0;
    for (let earlier = 0; earlier < named; earlier++) rows += this.rowsIn(namedTables[earlier]);
    return rows;
  }
}

/** The content in use. */
export const pack = changetype<Pack>(PACK_PTR);

/** Where each of its tables begins in memory. */
export const tableStarts = changetype<Numbers<usize>>(memory.data(TABLE_COUNT * 4, 4));
/** And how many rows each has. Every read of a row checks this, so it is a single load. */
export const tableRows = changetype<Numbers<u32>>(memory.data(TABLE_COUNT * 4, 4));

export function packRow<T>(table: i32, row: i32): T {
  assert(<u32>row < tableRows[table]);
  return changetype<T>(tableStarts[table] + <usize>row * offsetof<T>());
}
