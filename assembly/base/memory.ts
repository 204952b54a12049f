// The map of linear memory. Below PACK_PTR lie the compiler's static data and the scratch records, none of which holds
// state between calls. From STATE_PTR up, `world/layout.ts` places the state, then the scratch columns.
import { MAX_PACK_BYTES } from "../abi";

const PAGE_BYTES: usize = 65536;

export const PACK_PTR: usize = 12 * PAGE_BYTES;
export const SMALL_INBOX_PTR: usize = PACK_PTR + MAX_PACK_BYTES;
export const SMALL_INBOX_BYTES: usize = PAGE_BYTES;
export const STATE_PTR: usize = SMALL_INBOX_PTR + SMALL_INBOX_BYTES;

/** Grows memory to reach `end`, and says whether it could. */
export function reserve(end: usize): bool {
  const missingPages = <i32>((end + PAGE_BYTES - 1) / PAGE_BYTES) - memory.size();
  return missingPages <= 0 || memory.grow(missingPages) >= 0;
}

export function addressOf<T>(record: T): usize {
  return changetype<usize>(record);
}

// Records are a few words long. Engines run `memory.fill` and `memory.copy` as calls out of the module, which for so
// little costs several times as much as these loops.

export function clear<T>(record: T): T {
  if (offsetof<T>() % 4 != 0) ERROR("A record must be a whole number of words.");
  for (let at: usize = 0; at < offsetof<T>(); at += 4) store<u32>(addressOf(record) + at, 0);
  return record;
}

export function copy<T>(to: T, from: T): void {
  if (offsetof<T>() % 4 != 0) ERROR("A record must be a whole number of words.");
  for (let at: usize = 0; at < offsetof<T>(); at += 4) store<u32>(addressOf(to) + at, load<u32>(addressOf(from) + at));
}

export function same<T>(a: T, b: T): bool {
  return memory.compare(changetype<usize>(a), changetype<usize>(b), offsetof<T>()) == 0;
}

/** Whether the floats of a record are finite, from the field at offset `first` through the one at `last`. */
export function allFinite<T>(record: T, first: usize, last: usize): bool {
  for (let at = first; at <= last; at += 4) if (!isFinite(load<f32>(addressOf(record) + at))) return false;
  return true;
}

export function allZero(begin: usize, length: usize): bool {
  for (let at = begin; at < begin + length; at++) if (load<u8>(at) != 0) return false;
  return true;
}
