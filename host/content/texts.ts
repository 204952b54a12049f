// The names and texts of a bible, and the numbers that they may quote.
import { fillPlaces, PlaceError } from "../text/number-places.ts";
import type { Entry } from "./layout/fields.ts";
import { type Bible, entriesOf } from "./layout/walk.ts";
import type { Problem } from "./problem.ts";

/** The keys that hold sentences, which may have number places. A name has none. */
const SENTENCE_KEYS = ["text", "price", "rule", "hazard"];

export interface BibleText {
  entry: Entry;
  key: string;
  text: string;
  /** Where it stands, by places in lists. */
  path: Problem["path"];
  /** The same by ids, which is what a translation calls it: `weapons.orbit.mods.shard.name`. */
  name: string;
  /** Where its places are looked up: its entry, then each entry around that, out to the bible. None for a name. */
  scopes?: readonly Entry[];
}

export function* textsOf(bible: Bible): Generator<BibleText> {
  const seen = new Map<Entry, { ids: readonly unknown[]; scopes: readonly Entry[] }>();
  for (const { entry, parent, path } of entriesOf(bible)) {
    const around = seen.get(parent);
    const isListed = typeof path[path.length - 1] === "number";
    const ids = [...(around?.ids ?? []), ...(isListed ? [path[path.length - 2], entry.id] : path.slice(-1))];
    const scopes = [entry, ...(around?.scopes ?? [])];
    seen.set(entry, { ids, scopes });
    for (const key of ["name", ...SENTENCE_KEYS]) {
      const text = entry[key];
      if (typeof text !== "string") continue;
      yield {
        entry,
        key,
        text,
        path: [...path, key],
        name: [...ids, key].join("."),
        ...(key !== "name" && { scopes }),
      };
    }
  }
}

/** The text with its places filled, or what is wrong with one of them. */
export function filled(text: string, scopes: BibleText["scopes"], tag: string): string | PlaceError {
  try {
    return scopes ? fillPlaces(text, scopes, tag) : text;
  } catch (thrown) {
    if (thrown instanceof PlaceError) return thrown;
    throw thrown;
  }
}

export function* placeProblems(bible: Bible): Generator<Problem> {
  for (const { text, scopes, path } of textsOf(bible)) {
    const result = filled(text, scopes, "en");
    if (result instanceof PlaceError) yield { path, message: result.message };
  }
}

/**
 * A copy with every number place filled. `reword` gives each text in the language of `tag`; one with a place that cannot
 * be filled counts as missing.
 */
export function withFilledTexts(
  bible: Bible,
  tag = "en",
  reword = (_name: string, text: string): string => text,
): Bible {
  const copy = JSON.parse(JSON.stringify(bible)) as Bible;
  for (const { entry, key, text, name, scopes } of textsOf(copy)) {
    const own = filled(reword(name, text), scopes, tag);
    const shown = typeof own === "string" ? own : filled(text, scopes, "en");
    if (typeof shown === "string") entry[key] = shown;
  }
  return copy;
}
