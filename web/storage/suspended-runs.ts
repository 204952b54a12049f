import { z } from "zod";
import type { Transaction } from "./database.ts";
import { isBehind, nextStamp, RecordStore, runRecordSchema } from "./records.ts";

export const suspendedRecordSchema = runRecordSchema.extend({
  /** Of the open offer, if any. It orders the snapshots of one tick. */
  offerSerial: z.int().optional(),
  /** The last stage whose briefing the player has put away. */
  briefedStage: z.string().optional(),
});

export type SuspendedRecord = z.output<typeof suspendedRecordSchema>;

export interface SuspendedRun extends Readonly<Omit<SuspendedRecord, "version" | "storedAtMs">> {
  /** From `run.snapshot()`, so it holds the log too. */
  readonly snapshot: Uint8Array;
}

export const suspendedRecords = new RecordStore("suspended", "snapshots", suspendedRecordSchema);

/** A tab that was left behind cannot take a run back in time. */
export async function putSuspended(transaction: Transaction, { snapshot, ...run }: SuspendedRun): Promise<void> {
  const records = await suspendedRecords.list(transaction);
  if (records.some((stored) => stored.id === run.id && isBehind(run, stored))) return;
  await suspendedRecords.put(transaction, { ...run, storedAtMs: nextStamp(records) }, snapshot);
}

export async function getSuspended(transaction: Transaction, id: string): Promise<SuspendedRun | undefined> {
  const found = await suspendedRecords.get(transaction, id);
  // Without its snapshot the run cannot go on, but its gold can still be banked.
  return found && { ...found.record, snapshot: found.content instanceof Uint8Array ? found.content : new Uint8Array() };
}

/** An imported save, or an older release's tab, can leave a copy of a run that has been banked. */
export async function dropFinished(transaction: Transaction, banked: readonly string[]): Promise<void> {
  for (const { id } of await suspendedRecords.list(transaction)) {
    if (banked.includes(id)) await suspendedRecords.delete(transaction, id);
  }
}
