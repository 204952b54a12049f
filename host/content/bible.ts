// Reads a bible of any released version.
import { isRecord } from "../base/is-record.ts";
import { readJson } from "../files/json.ts";
import { migrate } from "../files/migrate.ts";
import { MB, type FileKind, type FileSource } from "../files/text.ts";
import { defaultBible } from "./default-bible.ts";
import { BIBLE_MIGRATIONS } from "./migrations.ts";
import { type Bible, validateBible } from "./schema.ts";

export const BIBLE_FILE: FileKind = { noun: "a bible", code: "BAD_BIBLE", maxBytes: 4 * MB };

/** A list that stops short of the full one gets the rest. Any other is left for the schema to judge. */
function completed(listed: unknown, full: readonly { id: string }[]): unknown {
  const isStart = Array.isArray(listed) && listed.every((row, place) => isRecord(row) && row.id === full[place]?.id);
  return isStart && listed.length > 0 ? [...listed, ...full.slice(listed.length)] : listed;
}

/**
 * The core fixes the lists of stats and pickups, and a release may add to their ends. A bible from before gets the new
 * rows in a form that changes nothing in its game: it has no card for the stat, and the pickup never drops.
 */
function withLaterRows(bible: Record<string, unknown>): Record<string, unknown> {
  const neverDropped = defaultBible.pickups.map((pickup) => ({ ...pickup, chance: 0 }));
  return {
    ...bible,
    stats: completed(bible.stats, defaultBible.stats),
    pickups: completed(bible.pickups, neverDropped),
  };
}

/** Version 1 could leave its number out. */
export function migrateBible(json: Record<string, unknown>, file: string): Record<string, unknown> {
  return migrate({ version: 1, ...json }, BIBLE_MIGRATIONS, file, "BAD_BIBLE");
}

/** A copy of parsed JSON in today's version with its defaults filled in, once every field and reference is right. */
export function checkBible(json: unknown, file: string): Bible {
  return validateBible(isRecord(json) ? withLaterRows(migrateBible(json, file)) : json, file);
}

export function readBible(source: FileSource, file: string): Bible {
  return checkBible(readJson(source, file, BIBLE_FILE), file);
}
