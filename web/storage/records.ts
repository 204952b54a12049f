// What is stored of a run beside the save: a small record, and under the same key in another store its snapshot or
// replay, so that a list reads no large value.
//
// Tabs of several releases may be open at once. A record's key carries its version, so none writes over or deletes what
// a later one has stored. Older records are migrated as they are read. Those that cannot be read are left where they are.
import { z } from "zod";
import { ShardwakeError } from "../../host/base/error.ts";
import { isRecord } from "../../host/base/is-record.ts";
import { migrate, type Migrations, newestVersion } from "../../host/files/migrate.ts";
import type { StoreName, Transaction } from "./database.ts";

const RECORD_MIGRATIONS: Migrations = [
  // Version 2 only adds optional keys. Version 1's Survival was depth 0.
  (version1) => (version1.mode === "survival" ? { ...version1, depth: 0 } : version1),
];
export const RECORD_VERSION = newestVersion(RECORD_MIGRATIONS);

export const runFactsSchema = z.object({
  /** From `newRunId`. It stays the same through every resume. */
  id: z.string(),
  mode: z.string(),
  ruleset: z.string(),
  difficulty: z.string(),
  ship: z.string(),
  seed: z.number(),
  ticks: z.int().min(0),
  kills: z.int().min(0),
  /** The first pilot's. */
  level: z.int().min(0),
  gold: z.int().min(0),
  /** A sandbox run sets no records. */
  sandbox: z.boolean(),
  /** These two are there for a mode in which the pilot chooses them. */
  map: z.string().optional(),
  depth: z.int().min(0).optional(),
  practice: z.boolean().optional(),
  /** For the part of a run after its win. */
  breach: z.object({ ticks: z.int().min(0), horde: z.int().min(0) }).optional(),
  /** What it would add to the feats, so that it can be banked without being opened. */
  feats: z.array(z.object({ id: z.string(), amount: z.number(), goal: z.number(), addsUp: z.boolean() })).optional(),
  /** What the run can go on into, now that it is over. */
  sequel: z.enum(["practice", "breach"]).optional(),
});

export const runRecordSchema = runFactsSchema.extend({
  version: z.literal(RECORD_VERSION),
  /** In milliseconds since 1970. */
  storedAtMs: z.number(),
});

/** What the lists and screens say about a run without opening it. */
export type RunFacts = Readonly<z.output<typeof runFactsSchema>>;

export type Sequel = NonNullable<RunFacts["sequel"]>;

export const outcomeSchema = z.enum(["won", "lost", "quit"]);
export type Outcome = z.output<typeof outcomeSchema>;

interface Progress {
  readonly ticks: number;
  readonly offerSerial?: number;
}

/** Within one tick the offers come in order, and the run has none open once the last is answered. */
export function isBehind(run: Progress, other: Progress): boolean {
  if (run.ticks !== other.ticks) return run.ticks < other.ticks;
  return (run.offerSerial ?? Infinity) < (other.offerSerial ?? Infinity);
}

/** Now, but after every record so far: a TV's clock often starts again from 1970. */
export function nextStamp(newestFirst: readonly { storedAtMs: number }[]): number {
  return Math.max(Date.now(), (newestFirst[0]?.storedAtMs ?? 0) + 1);
}

interface Copy<T> {
  readonly key: string;
  readonly record: T;
}

export class RecordStore<T extends z.output<typeof runRecordSchema>> {
  constructor(
    private readonly records: StoreName,
    private readonly contents: StoreName,
    private readonly schema: z.ZodType<T>,
  ) {}

  /** One for each run, newest first. */
  async list(transaction: Transaction): Promise<T[]> {
    const records = [...(await this.furthest(transaction)).values()].map(({ record }) => record);
    return records.sort((a, b) => b.storedAtMs - a.storedAtMs);
  }

  async get(transaction: Transaction, id: string): Promise<{ record: T; content: unknown } | undefined> {
    const copy = (await this.furthest(transaction)).get(id);
    return copy && { record: copy.record, content: await transaction.get(this.contents, copy.key) };
  }

  async put(transaction: Transaction, fields: Omit<T, "version">, content: unknown): Promise<void> {
    const record = this.schema.parse({ ...fields, version: RECORD_VERSION });
    const key = `${record.id}@${RECORD_VERSION}`;
    await this.delete(transaction, record.id);
    await transaction.put(this.records, key, record);
    await transaction.put(this.contents, key, content);
  }

  async delete(transaction: Transaction, id: string): Promise<void> {
    for (const { key } of (await this.copies(transaction)).filter(({ record }) => record.id === id)) {
      await transaction.delete(this.records, key);
      await transaction.delete(this.contents, key);
    }
  }

  /** By id. An older release's tab may have stored a copy of its own, and the one that is further on counts. */
  private async furthest(transaction: Transaction): Promise<Map<string, Copy<T>>> {
    const found = new Map<string, Copy<T>>();
    for (const copy of await this.copies(transaction)) {
      const other = found.get(copy.record.id);
      if (!other || !isBehind(copy.record, other.record)) found.set(copy.record.id, copy);
    }
    return found;
  }

  private async copies(transaction: Transaction): Promise<Copy<T>[]> {
    return (await transaction.entries(this.records)).flatMap(([key, stored]) => {
      const record = this.read(stored);
      return record ? [{ key, record }] : [];
    });
  }

  private read(stored: unknown): T | undefined {
    if (!isRecord(stored)) return undefined;
    try {
      return this.schema.safeParse(migrate(stored, RECORD_MIGRATIONS, this.records, "BAD_SAVE")).data;
    } catch (error) {
      if (error instanceof ShardwakeError) return undefined;
      throw error;
    }
  }
}
