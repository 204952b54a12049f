// The bible's names and texts in another language.
import type { Language } from "../text/language.ts";

/** A shop category's English name is also its id, so it is translated only where it is shown. */
export function categoryName(language: Language, category: string): string {
  return language.bibleText(`categories.${category}`, category);
}
