// The places where a host leaves arguments and finds small results.
import { ELEMENT_COUNT, Fault, MAX_INBOX_BYTES, MAX_PILOTS, MAX_SHOP_ITEMS, Status } from "../abi";
import { Numbers, Several } from "../base/columns";
import { reserve, SMALL_INBOX_BYTES, SMALL_INBOX_PTR } from "../base/memory";
import { xxh64 } from "../base/xxh64";
import { Card, Command, Input, Setup, TrialPlan } from "../records";
import { scratch } from "../world/scratch";
import { FIXED_STATE_END, world } from "../world/state";

export const SETUP_PTR = memory.data(offsetof<Setup>(), 4);
export const INPUTS_PTR = memory.data(MAX_PILOTS * offsetof<Input>(), 4);
export const COMMAND_PTR = memory.data(offsetof<Command>(), 4);
export const CARD_PTR = memory.data(offsetof<Card>(), 4);
export const SHOP_PTR = memory.data(MAX_SHOP_ITEMS, 4);
export const COUNTS_PTR = memory.data(ELEMENT_COUNT * 4, 4);
export const TRIAL_PTR = memory.data(offsetof<TrialPlan>(), 4);
const RESULT_PTR = memory.data(8, 8);

export const setupArgument = changetype<Setup>(SETUP_PTR);
export const inputsArgument = changetype<Several<Input>>(INPUTS_PTR);
export const commandArgument = changetype<Command>(COMMAND_PTR);
export const cardArgument = changetype<Card>(CARD_PTR);
export const shopArgument = changetype<Numbers<u8>>(SHOP_PTR);
export const countsArgument = changetype<Numbers<i32>>(COUNTS_PTR);
export const trialArgument = changetype<TrialPlan>(TRIAL_PTR);

/** The staging area for packs, snapshots and lists of cards. */
@unmanaged
class Inbox {
  at: usize;
  length: u32;

  holds(length: i32): bool {
    return this.at != 0 && <u32>length <= this.length;
  }
}

export const staged = changetype<Inbox>(memory.data(offsetof<Inbox>(), 4));

export function hasRun(): bool {
  return world.outcome != Status.Idle;
}

/** Leaves a number where the host can read it, so that no function returns anything but an i32. */
export function answer<T>(value: T): i32 {
  store<T>(RESULT_PTR, value);
  return <i32>RESULT_PTR;
}

export function pointerTo<T>(record: T): i32 {
  return <i32>changetype<usize>(record);
}

/** Returns a staging area of `length` bytes, which stands until the next `inbox`, `start` or `restore`. Up to 64 kB it never grows memory. */
export function inbox(length: i32): i32 {
  if (<u32>length > <u32>MAX_INBOX_BYTES) return -Fault.BadLength;
  const at = <usize>length <= SMALL_INBOX_BYTES ? SMALL_INBOX_PTR : max<usize>(scratch.end, FIXED_STATE_END);
  if (!reserve(at + length)) return -Fault.OutOfMemory;
  staged.at = at;
  staged.length = length;
  return <i32>at;
}

/** Returns a pointer to the XXH64, with seed 0, of the inbox's first `length` bytes. */
export function hashInbox(length: i32): i32 {
  return staged.holds(length) ? answer<u64>(xxh64(staged.at, length, 0)) : -Fault.BadLength;
}
