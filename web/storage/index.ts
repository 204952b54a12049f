import { CareerStorage } from "./career-storage.ts";
import { type Careers, joinCareers } from "./careers.ts";
import type { Database } from "./database.ts";
import { DATABASE_NAME, MODDED_DATABASE_NAME, openIndexedDatabase, readFromNewerDatabase } from "./indexed-database.ts";
import { memoryDatabase } from "./memory-database.ts";
import { Notices, NOTICES } from "./notices.ts";
import { evictReplay } from "./replay-library.ts";
import { SAVE_KEYS, SaveStore } from "./save-store.ts";
import { linkShell, type ShellStorage } from "./shell-copy.ts";
import { evictTelemetry } from "./telemetry-store.ts";
import { errorName, isFull, TransactionQueue } from "./transaction-queue.ts";

export type { Careers, CareerStorage };

export interface StorageOptions {
  readonly shell?: ShellStorage;
  /** Of the database, and of the channel to the other tabs. */
  readonly name?: string;
  /** In place of IndexedDB. With `memoryDatabase()`, nothing is read or stored. */
  readonly database?: Database;
}

/** Asks the browser not to clear the save when it is short of room. Over plain HTTP there is nobody to ask. */
function requestPersistence(): void {
  const manager = (globalThis as { navigator?: Partial<Navigator> }).navigator?.storage;
  manager?.persist?.().catch(() => undefined);
}

/** Never rejects: where storage is of no use, the visit runs from memory and a notice says so. */
export async function openStorage({
  shell,
  database,
  name = DATABASE_NAME,
}: StorageOptions = {}): Promise<CareerStorage> {
  const notices = new Notices();
  let failure: unknown;
  const opened = database ?? (await openIndexedDatabase(name).catch((error: unknown) => void (failure = error)));
  const transactions = new TransactionQueue(opened ?? memoryDatabase(), notices, [evictReplay, evictTelemetry]);
  const lasting = opened !== undefined || shell?.store !== undefined;

  const tabs = typeof BroadcastChannel === "undefined" ? undefined : new BroadcastChannel(name);
  let persistenceRequested = false;
  const saves = new SaveStore(transactions, notices, () => {
    tabs?.postMessage("changed");
    // Firefox asks the player, so wait until there is something to lose.
    if (persistenceRequested || saves.save.totals.runs === 0) return;
    persistenceRequested = true;
    requestPersistence();
  });
  if (tabs) tabs.onmessage = () => void saves.sync();

  if (errorName(failure) === "VersionError") {
    saves.noteNewer(await readFromNewerDatabase("save", SAVE_KEYS.current, name).catch(() => undefined));
  } else if (!lasting) notices.raise(isFull(failure) ? NOTICES.full : NOTICES.blocked);

  await saves.sync();
  if (shell) await linkShell(shell, saves, notices);
  const close = (): Promise<void> => transactions.close().then(() => tabs?.close());
  const storage = new CareerStorage(transactions, saves, notices, lasting, close);
  await storage.refresh();
  return storage;
}

/** The modded career's database is opened when it is first needed. A shell keeps a copy of the plain save only. */
export async function openCareers(shell?: ShellStorage): Promise<Careers> {
  return joinCareers(await openStorage({ shell }), () => openStorage({ name: MODDED_DATABASE_NAME }));
}
