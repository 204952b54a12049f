// The words of a pack's rows. A record only ever grows at its end, by keys that a bible may leave out. So a row in an
// earlier release's pack is the start of today's, and the words that it lacks have their fallbacks.
import { Numbers, Several } from "../base/columns";
import { Check, LIMITS, WORDS_PER_ROW } from "../generated/limits";
import { Pack } from "./pack";

/** What one word of a row may hold. All five are stored as floats, so that one static array carries them. */
@unmanaged
export class Limit {
  check: f32;
  table: f32;
  min: f32;
  max: f32;
  fallback: f32;
}

const limits = changetype<Several<Limit>>(LIMITS);

/** In today's layout. */
export const wordsPerRow = changetype<Numbers<i32>>(WORDS_PER_ROW);

export function limitOf(table: i32, field: i32): Limit {
  let first = 0;
  for (let earlier = 0; earlier < table; earlier++) first += wordsPerRow[earlier];
  return limits[first + field];
}

/** How many words each of a table's rows has in this pack. */
export function storedWords(pack: Pack, table: i32): u32 {
  return pack.rowsIn(table) == 0 ? wordsPerRow[table] : pack.bytesIn(table) / 4 / pack.rowsIn(table);
}

export function wordOf(pack: Pack, table: i32, row: u32, field: i32): i32 {
  const words = storedWords(pack, table);
  if (<u32>field < words) return load<i32>(changetype<usize>(pack) + pack.startOf(table) + (row * words + field) * 4);
  const limit = limitOf(table, field);
  return <Check>limit.check == Check.Real ? reinterpret<i32>(limit.fallback) : <i32>limit.fallback;
}

/** The room that a table needs once its rows are whole, or 0 if they are whole already. */
export function widenedBytes(pack: Pack, table: i32): u32 {
  return storedWords(pack, table) < <u32>wordsPerRow[table] ? pack.rowsIn(table) * wordsPerRow[table] * 4 : 0;
}

/** Writes a table's rows, whole, at `to`. */
export function widen(pack: Pack, table: i32, to: usize): void {
  for (let row: u32 = 0; row < pack.rowsIn(table); row++) {
    for (let field = 0; field < wordsPerRow[table]; field++, to += 4) store<i32>(to, wordOf(pack, table, row, field));
  }
}
