import { z } from "zod";
import type { Transaction } from "./database.ts";
import { nextStamp, readRecords, RECORD_VERSION, runRecordSchema } from "./records.ts";
import type { Outcome, RunFacts } from "./types.ts";
import type { TransactionQueue } from "./transaction-queue.ts";

/** Besides the ones that the player keeps. */
export const MAX_RECENT_REPLAYS = 20;

const entrySchema = runRecordSchema.extend({ outcome: z.enum(["won", "lost", "quit"]), kept: z.boolean() });

export type ReplayEntry = z.output<typeof entrySchema>;
export type NewReplay = RunFacts & { readonly outcome: Outcome; readonly kept: boolean };

const entries = (transaction: Transaction): Promise<ReplayEntry[]> => readRecords(transaction, "replays", entrySchema);

async function remove(transaction: Transaction, id: string): Promise<void> {
  await transaction.delete("replays", id);
  await transaction.delete("replayTexts", id);
}

/** Deletes the oldest replay that was not kept. */
export async function evictReplay(transaction: Transaction): Promise<boolean> {
  const oldest = (await entries(transaction)).filter((entry) => !entry.kept).pop();
  if (oldest) await remove(transaction, oldest.id);
  return oldest !== undefined;
}

export class ReplayLibrary {
  constructor(private readonly transactions: TransactionQueue) {}

  /** Newest first. */
  async list(): Promise<ReplayEntry[]> {
    return (await this.transactions.run(entries)) ?? [];
  }

  async text(id: string): Promise<string | undefined> {
    const text = await this.transactions.run((transaction) => transaction.get("replayTexts", id));
    return typeof text === "string" ? text : undefined;
  }

  /** False when it could not be stored. */
  async add(replay: NewReplay, text: string): Promise<boolean> {
    const stored = await this.transactions.run(async (transaction) => {
      const others = (await entries(transaction)).filter(({ id }) => id !== replay.id);
      const entry = entrySchema.parse({ ...replay, version: RECORD_VERSION, storedAtMs: nextStamp(others) });
      const surplus = [entry, ...others].filter(({ kept }) => !kept).slice(MAX_RECENT_REPLAYS);
      for (const { id } of surplus) await remove(transaction, id);
      await transaction.put("replays", entry.id, entry);
      await transaction.put("replayTexts", entry.id, text);
      return true;
    });
    return stored ?? false;
  }

  /** A kept replay is never deleted to make room. */
  async keep(id: string, kept: boolean): Promise<void> {
    await this.transactions.run(async (transaction) => {
      const entry = entrySchema.safeParse(await transaction.get("replays", id)).data;
      if (entry) await transaction.put("replays", id, { ...entry, kept });
    });
  }

  async remove(id: string): Promise<void> {
    await this.transactions.run((transaction) => remove(transaction, id));
  }
}
