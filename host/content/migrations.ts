// How a bible of each earlier version becomes one of the next: see docs/formats.md.
import { isRecord } from "../base/is-record.ts";
import { type Migration, type Migrations, newestVersion } from "../files/migrate.ts";
import { quotePlaces } from "../text/number-places.ts";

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

/** As deep as version 1 has texts: a list of entries, each with lists of entries. */
const TEXT_DEPTH = 4;

/** Version 1 had no number places, so whatever looks like one is to be shown as it stands. */
function withPlainTexts(value: unknown, depth = 0): unknown {
  if (depth > TEXT_DEPTH) return value;
  if (Array.isArray(value)) return value.map((item) => withPlainTexts(item, depth + 1));
  if (!isRecord(value)) return value;
  const plain = ([key, inner]: [string, unknown]): [string, unknown] => [
    key,
    key === "text" && typeof inner === "string" ? quotePlaces(inner) : withPlainTexts(inner, depth + 1),
  ];
  return Object.fromEntries(Object.entries(value).map(plain));
}

const fromVersion1: Migration = (bible) => flagModes(withPlainTexts(bible) as typeof bible);

export const BIBLE_MIGRATIONS: Migrations = [fromVersion1];
export const BIBLE_VERSION = newestVersion(BIBLE_MIGRATIONS);
