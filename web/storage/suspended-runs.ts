// Each unfinished run has a small record, and its snapshot under the same id, so that listing them reads no snapshot.
import { z } from "zod";
import type { Transaction } from "./database.ts";
import { nextStamp, readRecords, RECORD_VERSION, runRecordSchema } from "./records.ts";
import type { RunFacts, SuspendedRun } from "./types.ts";

/** Tabs can each have a run. Past this many, the oldest is ended and its gold banked. */
export const MAX_SUSPENDED_RUNS = 4;

const recordSchema = runRecordSchema.extend({ offerSerial: z.int().optional() });

type Progress = Pick<SuspendedRun, "ticks" | "offerSerial">;

/** Within one tick the offers come in order, and the run has none open once the last is answered. */
function isBehind(run: Progress, other: Progress): boolean {
  if (run.ticks !== other.ticks) return run.ticks < other.ticks;
  return (run.offerSerial ?? Infinity) < (other.offerSerial ?? Infinity);
}

/** A tab that was left behind cannot take a run back in time. Returns the runs that no longer fit. */
export async function putSuspended(transaction: Transaction, run: SuspendedRun): Promise<RunFacts[]> {
  const { snapshot, ...facts } = run;
  const records = await readRecords(transaction, "suspended", recordSchema);
  if (records.some((stored) => stored.id === run.id && isBehind(run, stored))) return [];
  const others = records.filter(({ id }) => id !== run.id);
  await transaction.put("suspended", run.id, { ...facts, version: RECORD_VERSION, storedAtMs: nextStamp(others) });
  await transaction.put("snapshots", run.id, snapshot);
  return others.slice(MAX_SUSPENDED_RUNS - 1);
}

/** A finished run is still stored while its gold cannot be written, or when an imported save has finished it. */
export async function latestSuspended(
  transaction: Transaction,
  finished: readonly string[],
): Promise<SuspendedRun | undefined> {
  const latest = (await readRecords(transaction, "suspended", recordSchema)).find(({ id }) => !finished.includes(id));
  if (!latest) return undefined;
  const snapshot = await transaction.get("snapshots", latest.id);
  // Without its snapshot the run cannot go on, but its gold can still be banked.
  return { ...latest, snapshot: snapshot instanceof Uint8Array ? snapshot : new Uint8Array() };
}

export async function deleteSuspended(transaction: Transaction, id: string): Promise<void> {
  await transaction.delete("suspended", id);
  await transaction.delete("snapshots", id);
}
