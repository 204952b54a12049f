// Where things are in a pack. host/content/compile.ts describes the format and writes it.
import { Numbers, Several } from "../base/columns";
import { PACK_PTR } from "../base/memory";
import { TABLE_COUNT } from "../generated/limits";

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

  /** How many rows the tables before this one have together. */
  rowsBefore(table: i32): u32 {
    let rows: u32 = 0;
    for (let earlier = 0; earlier < table; earlier++) rows += this.tables[earlier].count;
    return rows;
  }
}

/** The content in use. */
export const pack = changetype<Pack>(PACK_PTR);

/** Where each of its tables begins in memory. */
export const tableStarts = changetype<Numbers<usize>>(memory.data(TABLE_COUNT * 4, 4));

export function packRow<T>(table: i32, row: i32): T {
  assert(<u32>row < pack.tables[table].count);
  return changetype<T>(tableStarts[table] + <usize>row * offsetof<T>());
}
