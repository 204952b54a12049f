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

export function clear<T>(record: T): T {
  memory.fill(changetype<usize>(record), 0, offsetof<T>());
  return record;
}

export function copy<T>(to: T, from: T): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), offsetof<T>());
}

export function same<T>(a: T, b: T): bool {
  return memory.compare(changetype<usize>(a), changetype<usize>(b), offsetof<T>()) == 0;
}
