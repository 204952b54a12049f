// Finds things in the display part of the pack, which host/content/display.ts describes and writes.
//
// `loadPack` does not check that part, and need not. Every read here is kept inside the pack, and the pack ends in a
// NUL, so the worst that a forged entry can give is a wrong text or a wrong drawing.
import { Numbers } from "../base/columns";
import { PACK_PTR } from "../base/memory";
import { pack } from "../content/pack";
import { DISPLAY_MAGIC, Facet } from "../generated/limits";

const TRAILER_BYTES: usize = 8;
const NO_TEXT = memory.data(1);

@unmanaged
export class Entry {
  table: u8;
  facet: u8;
  row: u16;
  length: u16;

  get at(): usize {
    return changetype<usize>(this) + offsetof<Entry>();
  }

  numbers<T>(): Numbers<T> {
    return changetype<Numbers<T>>(this.at);
  }
}

const NO_ENTRY = changetype<Entry>(memory.data(offsetof<Entry>(), 2));

/** Its length is 0 if the pack has no such entry. */
export function entryOf(table: i32, row: i32, facet: Facet): Entry {
  const end = PACK_PTR + pack.end - TRAILER_BYTES;
  if (load<u32>(end, 4) != DISPLAY_MAGIC || load<u32>(end) > pack.end) return NO_ENTRY;
  for (let at = PACK_PTR + load<u32>(end); at + offsetof<Entry>() <= end;) {
    const entry = changetype<Entry>(at);
    at = entry.at + entry.length;
    if (at <= end && <i32>entry.table == table && <i32>entry.row == row && <i32>entry.facet == facet) return entry;
  }
  return NO_ENTRY;
}

/** NUL-terminated, and empty if the pack has none. */
export function textOf(table: i32, row: i32, facet: Facet): usize {
  const entry = entryOf(table, row, facet);
  return entry.length > 0 ? entry.at : NO_TEXT;
}
