// What is stored beside the save. A record that does not fit its schema, a newer version's among them, is passed over
// and left where it is.
import { z } from "zod";
import type { StoreName, Transaction } from "./database.ts";

export const RECORD_VERSION = 1;

export const runRecordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  /** In milliseconds since 1970. */
  storedAtMs: z.number(),
  id: z.string(),
  mode: z.string(),
  ruleset: z.string(),
  difficulty: z.string(),
  ship: z.string(),
  seed: z.number(),
  ticks: z.int().min(0),
  kills: z.int().min(0),
  level: z.int().min(0),
  gold: z.int().min(0),
  sandbox: z.boolean(),
});

/** Newest first. */
export async function readRecords<T extends { storedAtMs: number }>(
  transaction: Transaction,
  store: StoreName,
  schema: z.ZodType<T>,
): Promise<T[]> {
  const records = (await transaction.getAll(store)).flatMap((record) => schema.safeParse(record).data ?? []);
  return records.sort((a, b) => b.storedAtMs - a.storedAtMs);
}

/** Now, but after every record so far: a TV's clock often starts again from 1970. */
export function nextStamp(newestFirst: readonly { storedAtMs: number }[]): number {
  return Math.max(Date.now(), (newestFirst[0]?.storedAtMs ?? 0) + 1);
}
