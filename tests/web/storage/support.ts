import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import type { Database, Work } from "../../../web/storage/database.ts";
import { type CareerStorage, openStorage, type StorageOptions } from "../../../web/storage/index.ts";
import { openIndexedDatabase } from "../../../web/storage/indexed-database.ts";
import type { FinishedRun } from "../../../web/storage/career-storage.ts";
import type { RunFacts } from "../../../web/storage/records.ts";
import type { SuspendedRun } from "../../../web/storage/suspended-runs.ts";

const tabs: CareerStorage[] = [];

export const wipeBrowser = (): void => void vi.stubGlobal("indexedDB", new IDBFactory());

// Without the channel no tab hears of another's changes, which is the worst case.
beforeEach(() => {
  wipeBrowser();
  vi.stubGlobal("BroadcastChannel", undefined);
});
afterEach(async () => {
  await Promise.all(tabs.splice(0).map((tab) => tab.close()));
  vi.unstubAllGlobals();
});

export async function openTab(options?: StorageOptions): Promise<CareerStorage> {
  const tab = await openStorage(options);
  tabs.push(tab);
  return tab;
}

/** Reads or edits what is stored, as no tab would. */
export async function behindTheScenes<T>(work: Work<T>): Promise<T> {
  const database = await openIndexedDatabase();
  return database.transact(work).finally(() => database.close());
}

/** IndexedDB that refuses a write which would leave more than `quota.chars` in it. */
export async function databaseWithQuota(quota: { chars: number }): Promise<Database> {
  const database = await openIndexedDatabase();
  const stores = ["save", "replayTexts", "telemetry"] as const;
  const size: Work<number> = async (transaction) =>
    JSON.stringify(await Promise.all(stores.map((store) => transaction.entries(store)))).length;
  return {
    close: database.close,
    transact: (work) =>
      database.transact(async (transaction) => {
        const before = await size(transaction);
        const result = await work(transaction);
        const after = await size(transaction);
        if (after > before && after > quota.chars) throw new DOMException("Full", "QuotaExceededError");
        return result;
      }),
  };
}

const FACTS: RunFacts = {
  id: "run-1",
  mode: "survival",
  ruleset: "crystals",
  difficulty: "normal",
  ship: "kestrel",
  seed: 7,
  ticks: 6000,
  kills: 300,
  level: 9,
  gold: 200,
  sandbox: false,
};

export function finished(fields: Partial<FinishedRun> = {}): FinishedRun {
  return { ...FACTS, outcome: "lost", replay: "the replay", telemetry: [{ event: "run_end" }], ...fields };
}

export function suspended(fields: Partial<SuspendedRun> = {}): SuspendedRun {
  return { ...FACTS, snapshot: new Uint8Array([1, 2, 3]), ...fields };
}

export const noticeKinds = (tab: CareerStorage): string[] => tab.notices.map(({ kind }) => kind);
