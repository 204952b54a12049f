import type { Database, Work } from "./database.ts";
import { NOTICES, type Notices } from "./notices.ts";

/** Browsers name the error, but do not all make it a `DOMException` or an `Error`. */
export const errorName = (error: unknown): unknown => (error as { name?: unknown } | null)?.name;

export const isFull = (error: unknown): boolean => errorName(error) === "QuotaExceededError";

/** Runs transactions one at a time, makes room when storage is full, and turns every failure into a notice. */
export class TransactionQueue {
  private last: Promise<unknown> = Promise.resolve();

  /** @param evictions Each deletes one thing that can be spared and says whether it found any. Cheapest loss first. */
  constructor(
    private readonly database: Database,
    private readonly notices: Notices,
    private readonly evictions: readonly Work<boolean>[],
  ) {}

  /** Gives nothing when the work failed. The work may be run more than once. */
  run<T>(work: Work<T>): Promise<T | undefined> {
    const result = this.last.then(() => this.attempt(work));
    this.last = result;
    return result;
  }

  async close(): Promise<void> {
    await this.last;
    this.database.close();
  }

  private async attempt<T>(work: Work<T>): Promise<T | undefined> {
    for (let reconnected = false; ;) {
      try {
        return await this.database.transact(work);
      } catch (error) {
        const full = isFull(error);
        if (full ? await this.makeRoom() : !reconnected) {
          // A failed transaction drops its connection, and a fresh one often works.
          reconnected ||= !full;
          continue;
        }
        this.notices.raise(full ? NOTICES.full : NOTICES.blocked);
        return undefined;
      }
    }
  }

  private async makeRoom(): Promise<boolean> {
    for (const evict of this.evictions) {
      if (await this.database.transact(evict).catch(() => false)) return true;
    }
    return false;
  }
}
