import { CareerStorage } from "./career-storage.ts";
import type { Database } from "./database.ts";
import { DATABASE_NAME, openIndexedDatabase } from "./indexed-database.ts";
import { memoryDatabase } from "./memory-database.ts";
import { NoticeBoard, NOTICES } from "./notices.ts";
import { evictReplay } from "./replay-library.ts";
import { SaveKeeper } from "./save-keeper.ts";
import { linkShell } from "./shell-copy.ts";
import { evictTelemetry } from "./telemetry-store.ts";
import type { ShellStorage } from "./types.ts";
import { errorName, isFull, TransactionQueue } from "./transaction-queue.ts";

export type { CareerStorage };

export interface StorageOptions {
  readonly shell?: ShellStorage;
  /** In place of IndexedDB. With `memoryDatabase()`, nothing is read or stored. */
  readonly database?: Database;
}

/** Asks the browser not to clear the save when it is short of room. Over plain HTTP there is nobody to ask. */
function requestPersistence(): void {
  const manager = (globalThis as { navigator?: Partial<Navigator> }).navigator?.storage;
  manager?.persist?.().catch(() => undefined);
}

/** Never rejects: where storage is of no use, the visit runs from memory and a notice says so. */
export async function openStorage({ shell, database }: StorageOptions = {}): Promise<CareerStorage> {
  const notices = new NoticeBoard();
  const fallBack = (error: unknown): Database => {
    if (errorName(error) === "VersionError") notices.raise(NOTICES.newer);
    else if (!shell?.store) notices.raise(isFull(error) ? NOTICES.full : NOTICES.blocked);
    return memoryDatabase();
  };
  const opened = database ?? (await openIndexedDatabase().catch(fallBack));
  const transactions = new TransactionQueue(opened, notices, [evictReplay, evictTelemetry]);

  const tabs = typeof BroadcastChannel === "undefined" ? undefined : new BroadcastChannel(DATABASE_NAME);
  let persistenceRequested = false;
  const keeper = new SaveKeeper(transactions, notices, () => {
    tabs?.postMessage("changed");
    // Firefox asks the player, so wait until there is something to lose.
    if (persistenceRequested || keeper.save.totals.runs === 0) return;
    persistenceRequested = true;
    requestPersistence();
  });
  if (tabs) tabs.onmessage = () => void keeper.sync();

  await keeper.sync();
  if (shell) await linkShell(shell, keeper, notices);
  return new CareerStorage(transactions, keeper, notices, () => transactions.close().then(() => tabs?.close()));
}
