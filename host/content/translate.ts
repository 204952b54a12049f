// The bible's names and texts in another language.
import { ENGLISH, type Language } from "../text/language.ts";
import type { Entry } from "./layout/fields.ts";
import { type Bible, entriesOf } from "./layout/walk.ts";

const WORDED_KEYS = ["name", "text"];

function translate(bible: Bible, language: Language): Bible {
  const copy = JSON.parse(JSON.stringify(bible)) as Bible;
  const paths = new Map<Entry, readonly unknown[]>();
  for (const { entry, parent, path: places } of entriesOf(copy)) {
    const isListed = typeof places[places.length - 1] === "number";
    const steps = isListed ? [places[places.length - 2], entry.id] : places.slice(-1);
    const path = [...(paths.get(parent) ?? []), ...steps];
    paths.set(entry, path);
    for (const key of WORDED_KEYS) {
      const english = entry[key];
      if (typeof english === "string") entry[key] = language.bibleText([...path, key].join("."), english);
    }
  }
  return copy;
}

const latest = new WeakMap<Bible, { language: Language; copy: Bible }>();

/**
 * The bible with every name and text translated, each found by a path of ids such as `weapons.orbit.mods.shard.name`.
 * Nothing else differs. Asking again costs nothing, and gives the same object.
 */
export function translateBible(bible: Bible, language: Language): Bible {
  if (language === ENGLISH) return bible;
  const known = latest.get(bible);
  if (known?.language === language) return known.copy;
  const copy = translate(bible, language);
  latest.set(bible, { language, copy });
  return copy;
}

/** For a program to keep: sorting or changing it disturbs no run. */
export function copyInLanguage(bible: Bible, language: Language): Bible {
  return JSON.parse(JSON.stringify(translateBible(bible, language))) as Bible;
}

/** A shop category's English name is also its id, so it is translated only where it is shown. */
export function categoryName(language: Language, category: string): string {
  return language.bibleText(`categories.${category}`, category);
}
