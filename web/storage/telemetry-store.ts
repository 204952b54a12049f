import { z } from "zod";
import type { QueueStore } from "../../host/telemetry/delivery.ts";
import { clearQueue, EMPTY_QUEUE, type TelemetryQueue } from "../../host/telemetry/queue.ts";
import type { Transaction } from "./database.ts";
import type { TransactionQueue } from "./transaction-queue.ts";

export const QUEUE_VERSION = 1;
/** The key carries the format version, so a later format gets a record of its own. */
const KEY = `queue-${QUEUE_VERSION}`;

export const queueSchema = z.object({ lines: z.array(z.string()), dropped: z.int().min(0), delivered: z.int().min(0) });

export async function readQueue(transaction: Transaction): Promise<TelemetryQueue> {
  return queueSchema.safeParse(await transaction.get("telemetry", KEY)).data ?? EMPTY_QUEUE;
}

export async function evictTelemetry(transaction: Transaction): Promise<boolean> {
  const queue = await readQueue(transaction);
  if (queue.lines.length > 0) await transaction.put("telemetry", KEY, clearQueue(queue));
  return queue.lines.length > 0;
}

export function telemetryStore(transactions: TransactionQueue): QueueStore {
  return {
    read: async () => (await transactions.run(readQueue)) ?? EMPTY_QUEUE,
    change: (change) =>
      transactions.run(async (transaction) => transaction.put("telemetry", KEY, change(await readQueue(transaction)))),
  };
}
