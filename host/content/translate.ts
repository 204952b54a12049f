// The bible as it is shown: its names and texts in a language, with their number places filled.
import type { Language } from "../text/language.ts";
import type { Bible } from "./layout/walk.ts";
import { filled, textsOf } from "./texts.ts";

/** A translation with a place that cannot be filled counts as missing. */
function translate(bible: Bible, language: Language): Bible {
  const copy = JSON.parse(JSON.stringify(bible)) as Bible;
  for (const { entry, key, text, name, scopes } of textsOf(copy)) {
    const own = filled(language.bibleText(name, text), scopes, language.tag);
    const shown = typeof own === "string" ? own : filled(text, scopes, "en");
    if (typeof shown === "string") entry[key] = shown;
  }
  return copy;
}

const latest = new WeakMap<Bible, { language: Language; copy: Bible }>();

/**
 * The bible with every name and text ready to show, each found by a path of ids such as `weapons.orbit.mods.shard.name`.
 * Nothing else differs. Asking again costs nothing, and gives the same object.
 */
export function translateBible(bible: Bible, language: Language): Bible {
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
