import { z } from "zod";
import type { Transaction } from "./database.ts";
import { nextStamp, outcomeSchema, RecordStore, runRecordSchema } from "./records.ts";
import type { TransactionQueue } from "./transaction-queue.ts";

/** Besides the ones that the player keeps. */
export const MAX_RECENT_REPLAYS = 20;

export const replayEntrySchema = runRecordSchema.extend({ outcome: outcomeSchema, kept: z.boolean() });

export type ReplayEntry = z.output<typeof replayEntrySchema>;
export type NewReplay = Omit<ReplayEntry, "version" | "storedAtMs">;

export const replayEntries = new RecordStore("replays", "replayTexts", replayEntrySchema);

/** Deletes the oldest replay that was not kept. */
export async function evictReplay(transaction: Transaction): Promise<boolean> {
  const oldest = (await replayEntries.list(transaction)).filter((entry) => !entry.kept).pop();
  if (oldest) await replayEntries.delete(transaction, oldest.id);
  return oldest !== undefined;
}

export class ReplayLibrary {
  constructor(private readonly transactions: TransactionQueue) {}

  /** Newest first. */
  async list(): Promise<ReplayEntry[]> {
    return (await this.transactions.run((transaction) => replayEntries.list(transaction))) ?? [];
  }

  async text(id: string): Promise<string | undefined> {
    const found = await this.transactions.run((transaction) => replayEntries.get(transaction, id));
    return typeof found?.content === "string" ? found.content : undefined;
  }

  /** False when it could not be stored. */
  async add(replay: NewReplay, text: string): Promise<boolean> {
    const stored = await this.transactions.run(async (transaction) => {
      const others = (await replayEntries.list(transaction)).filter(({ id }) => id !== replay.id);
      const surplus = [replay, ...others].filter(({ kept }) => !kept).slice(MAX_RECENT_REPLAYS);
      for (const { id } of surplus) await replayEntries.delete(transaction, id);
      await replayEntries.put(transaction, { ...replay, storedAtMs: nextStamp(others) }, text);
      return true;
    });
    return stored ?? false;
  }

  /** A kept replay is never deleted to make room. */
  async keep(id: string, kept: boolean): Promise<void> {
    await this.transactions.run(async (transaction) => {
      const found = await replayEntries.get(transaction, id);
      if (found) await replayEntries.put(transaction, { ...found.record, kept }, found.content);
    });
  }

  async remove(id: string): Promise<void> {
    await this.transactions.run((transaction) => replayEntries.delete(transaction, id));
  }
}
