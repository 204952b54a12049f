import { type Batch, markDelivered, nextBatch, type TelemetryQueue } from "./queue.ts";

export const FIRST_RETRY_MS = 10_000;
export const LONGEST_RETRY_MS = 600_000;
/** The statuses that blame the batch itself. Sending it again would only hold up the ones behind it. */
const REFUSED_FOR_GOOD = [400, 413, 422];

export interface QueueStore {
  read(): Promise<TelemetryQueue>;
  change(change: (queue: TelemetryQueue) => TelemetryQueue): Promise<unknown>;
}

export interface DeliveryOptions {
  readonly queue: QueueStore;
  /** Asked before every batch, so that opting out stops a delivery that is under way. */
  optedIn(): boolean;
  /** Posts JSON Lines and gives the HTTP status. It rejects when there is no answer. */
  post(body: string): Promise<number>;
}

/** Sends the queue in order, at least once each, waiting twice as long after each failure. The caller gives the time. */
export class Delivery {
  private busy = false;
  private failures = 0;
  private retryAtMs = -Infinity;

  constructor(private readonly options: DeliveryOptions) {}

  async poll(nowMs: number): Promise<void> {
    if (this.busy || nowMs < this.retryAtMs) return;
    this.busy = true;
    try {
      if (await this.drain()) return;
      this.retryAtMs = nowMs + Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    } finally {
      this.busy = false;
    }
  }

  /** False when a batch has to be tried again. */
  private async drain(): Promise<boolean> {
    const { queue, optedIn } = this.options;
    let sentUpTo = 0;
    while (optedIn()) {
      const batch = nextBatch(await queue.read());
      if (!batch) break;
      // When storage cannot note a delivery, the same batch comes up again.
      if (batch.end <= sentUpTo || !(await this.send(batch))) return false;
      sentUpTo = batch.end;
      await queue.change((current) => markDelivered(current, batch));
    }
    this.failures = 0;
    return true;
  }

  private async send(batch: Batch): Promise<boolean> {
    const status = await this.options.post(batch.body).catch(() => 0);
    return (status >= 200 && status < 300) || REFUSED_FOR_GOOD.includes(status);
  }
}
