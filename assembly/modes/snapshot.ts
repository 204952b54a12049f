// A snapshot is the state's bytes as they lie, under a seal.
import { Fault, RULES_VERSION } from "../abi";
import { addressOf, STATE_PTR } from "../base/memory";
import { xxh64 } from "../base/xxh64";
import { hashContent } from "../content/bible";
import { drain } from "../world/events";
import { layOut, reserveRun } from "../world/layout";
import { Seal } from "../world/run-records";
import { scratch } from "../world/scratch";
import { rebuildGrid } from "../world/sort";
import { FIXED_STATE_END, inSnapshot, seal, setup, world } from "../world/state";
import { enemyCapacity, soloViewRadiusPx } from "./mode";
import { isSoundState } from "./snapshot-check";

/** "SWSN" as a little-endian word. */
const SNAPSHOT_MAGIC: u32 = 0x4e535753;
const HASHED_FROM: usize = offsetof<Seal>("contentHash");

function hashOf(snapshot: usize, length: usize): u64 {
  return xxh64(snapshot + HASHED_FROM, length - HASHED_FROM, 0);
}

/** Seals the state where it lies, and returns its length. */
export function sealState(): usize {
  const length = scratch.stateEnd - STATE_PTR;
  seal.magic = SNAPSHOT_MAGIC;
  seal.rulesVersion = RULES_VERSION;
  seal.contentHash = hashContent();
  seal.length = length;
  seal.hash = hashOf(addressOf(seal), length);
  return length;
}

function checkSnapshot(snapshot: usize, length: usize): Fault {
  if (length < FIXED_STATE_END - STATE_PTR) return Fault.BadLength;
  const given = inSnapshot(snapshot, seal);
  if (given.magic != SNAPSHOT_MAGIC) return Fault.BadMagic;
  if (given.rulesVersion != <u32>RULES_VERSION) return Fault.BadVersion;
  if (given.length != <u64>length) return Fault.BadLength;
  if (given.hash != hashOf(snapshot, length)) return Fault.BadHash;
  if (given.contentHash != hashContent()) return Fault.WrongContent;
  return isSoundState(snapshot, length) ? Fault.None : Fault.BadValue;
}

export function restoreState(snapshot: usize, length: usize): Fault {
  const fault = checkSnapshot(snapshot, length);
  if (fault != Fault.None) return fault;
  const saved = inSnapshot(snapshot, setup);
  const ceiling = inSnapshot(snapshot, world).breachCeiling;
  if (!reserveRun(enemyCapacity(saved, ceiling), soloViewRadiusPx(saved, ceiling))) return Fault.OutOfMemory;

  memory.copy(STATE_PTR, snapshot, length);
  layOut(enemyCapacity(setup, ceiling), soloViewRadiusPx(setup, ceiling));
  rebuildGrid();
  drain();
  return Fault.None;
}
