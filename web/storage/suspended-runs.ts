// Each unfinished run has a small record, and its snapshot under the same id, so that listing them reads no snapshot.
import type { Transaction } from "./database.ts";
import { nextStamp, readRecords, RECORD_VERSION, runRecordSchema } from "./records.ts";
import type { RunFacts, SuspendedRun } from "./types.ts";

/** Tabs can each have a run. Past this many, the oldest is ended and its gold banked. */
export const MAX_SUSPENDED_RUNS = 4;

/** Returns the runs that no longer fit. */
export async function putSuspended(transaction: Transaction, run: SuspendedRun): Promise<RunFacts[]> {
  const { snapshot, ...facts } = run;
  const others = (await readRecords(transaction, "suspended", runRecordSchema)).filter(({ id }) => id !== run.id);
  await transaction.put("suspended", run.id, { ...facts, version: RECORD_VERSION, storedAtMs: nextStamp(others) });
  await transaction.put("snapshots", run.id, snapshot);
  return others.slice(MAX_SUSPENDED_RUNS - 1);
}

export async function latestSuspended(transaction: Transaction): Promise<SuspendedRun | undefined> {
  const [latest] = await readRecords(transaction, "suspended", runRecordSchema);
  if (!latest) return undefined;
  const snapshot = await transaction.get("snapshots", latest.id);
  // Without its snapshot the run cannot go on, but its gold can still be banked.
  return { ...latest, snapshot: snapshot instanceof Uint8Array ? snapshot : new Uint8Array() };
}

export async function deleteSuspended(transaction: Transaction, id: string): Promise<void> {
  await transaction.delete("suspended", id);
  await transaction.delete("snapshots", id);
}
