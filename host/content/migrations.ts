// How a bible of each earlier version becomes one of the next: see docs/formats.md.
import { isRecord } from "../base/is-record.ts";
import { type Migration, type Migrations, newestVersion } from "../files/migrate.ts";

/** What version 1 knew of a mode by its id alone. */
const FLAGS_BY_MODE = new Map<unknown, object>([
  ["tutorial", { teaches: true }],
  ["clip", { showcase: true, is_stored: false }],
  ["daily", { seeded_by_date: true }],
]);

const flagModes: Migration = (bible) => {
  if (!Array.isArray(bible.modes)) return bible;
  const flagged = (mode: unknown): unknown => (isRecord(mode) ? { ...FLAGS_BY_MODE.get(mode.id), ...mode } : mode);
  return { ...bible, modes: bible.modes.map(flagged) };
};

export const BIBLE_MIGRATIONS: Migrations = [flagModes];
export const BIBLE_VERSION = newestVersion(BIBLE_MIGRATIONS);
