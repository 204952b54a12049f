// The bible as it is shown: its names and texts in a language, with their number places filled.
import { ENGLISH, type Language } from "../text/language.ts";
import { defaultBible } from "./default-bible.ts";
import type { Bible } from "./layout/walk.ts";
import { textsOf, withFilledTexts } from "./texts.ts";

let ownTexts: ReadonlyMap<string, string> | undefined;

function isReworded(name: string, text: string): boolean {
  ownTexts ??= new Map(Array.from(textsOf(defaultBible), (own) => [own.name, own.text]));
  return ownTexts.get(name) !== text;
}

function translate(bible: Bible, language: Language): Bible {
  if (language === ENGLISH) return withFilledTexts(bible);
  return withFilledTexts(bible, language.tag, (name, text) => language.bibleText(name, text, isReworded(name, text)));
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
