// A tab of an older release does not write to a newer save. It still stores the replay and the play data of a run that
// it finishes, and leaves the run's suspended copy behind. From those, this release banks the run.
import type { Transaction } from "./database.ts";
import { type ReplayEntry, replayEntries } from "./replay-library.ts";
import { suspendedRecords } from "./suspended-runs.ts";
import { readQueue } from "./telemetry-store.ts";

/** The runs that were finished on this device, and that the save does not know of. */
export async function unbankedRuns(transaction: Transaction, banked: readonly string[]): Promise<ReplayEntry[]> {
  const unknown = (await replayEntries.list(transaction)).filter(({ id }) => !banked.includes(id));
  if (unknown.length === 0) return [];
  // An imported replay has neither a suspended copy nor play data. A kept one may be older than the save remembers.
  const suspended = new Set((await suspendedRecords.list(transaction)).map(({ id }) => id));
  const { lines } = await readQueue(transaction);
  const hasPlayData = (id: string): boolean => lines.some((line) => line.includes(`"run":${JSON.stringify(id)}`));
  return unknown.filter(({ id, kept }) => suspended.has(id) || (!kept && hasPlayData(id)));
}
