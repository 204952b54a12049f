// The few things that storage asks of a database, so that the same code runs on IndexedDB and in memory.

/** Stores are only ever added, each with a new database version. */
export const STORES = ["save", "suspended", "snapshots", "replays", "replayTexts", "telemetry"] as const;
export type StoreName = (typeof STORES)[number];

/** What is read is `unknown`: it may be damaged, or written by another version. */
export interface Transaction {
  get(store: StoreName, key: string): Promise<unknown>;
  /** In the order of their keys. */
  entries(store: StoreName): Promise<[key: string, value: unknown][]>;
  put(store: StoreName, key: string, value: unknown): Promise<void>;
  delete(store: StoreName, key: string): Promise<void>;
}

export type Work<T> = (transaction: Transaction) => Promise<T>;

export interface Database {
  /** All of the work happens or none, and no other tab sees it half done. It may await only the transaction. */
  transact<T>(work: Work<T>): Promise<T>;
  close(): void;
}
