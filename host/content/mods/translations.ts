// The languages that mods add.
import { messageOf } from "../../base/error.ts";
import { compile, type Language, languageOf, type Translation } from "../../text/language.ts";
import { findLanguage, LANGUAGES, parseTag, type ShippedLanguage } from "../../text/languages.ts";
import { PlaceError } from "../../text/number-places.ts";
import type { Bible } from "../schema.ts";
import { filled, textsOf } from "../texts.ts";
import type { ModTranslation } from "./format.ts";
import { type Finding, MAX_MISTAKES, suggestion } from "./mistakes.ts";

export type NamedTranslation = Translation & { readonly name?: string };

export const tagOf = ({ tag }: ModTranslation): string => parseTag(tag)?.baseName ?? "en";

function syntaxFault(message: string, tag: string): string | undefined {
  try {
    return void compile(message, tag);
  } catch (thrown) {
    return `found a malformed message (${messageOf(thrown)}); allowed: an ICU message`;
  }
}

/** Messages that do not parse, and texts with a place that cannot be filled. */
export function* translationMistakes(translations: readonly ModTranslation[], bible: Bible): Generator<Finding> {
  const texts = translations.length > 0 ? [...textsOf(bible)] : [];
  for (const [row, translation] of translations.entries()) {
    const tag = tagOf(translation);
    for (const [key, source] of Object.entries(translation.messages)) {
      const message = syntaxFault(source, tag);
      if (message) yield { path: ["translations", row, "messages", key], message };
    }
    for (const { name, scopes } of texts) {
      const result = filled(translation.bible[name] ?? "", scopes, tag);
      if (result instanceof PlaceError) yield { path: ["translations", row, "bible", name], message: result.message };
    }
  }
}

/** A bible's names and texts, by the keys that a translation has for them. */
export function englishTexts(bible: Bible): Record<string, string> {
  const categories = bible.meta_upgrades.map(({ category }) => [`categories.${category}`, category]);
  return Object.fromEntries([...[...textsOf(bible)].map(({ name, text }) => [name, text]), ...categories]);
}

/** Keys that nothing shows. They are no mistake: they may be for another mod, or for another release. */
export function unusedTranslations(
  translations: readonly ModTranslation[],
  messages: Translation["messages"] | undefined,
  bible: Bible,
): Finding[] {
  const english = { messages, bible: englishTexts(bible) };
  const unused = translations.flatMap((translation, row) =>
    (["messages", "bible"] as const).flatMap((part) =>
      Object.keys(translation[part]).flatMap((key) =>
        key in (english[part] ?? translation[part]) ? [] : { row, part, key },
      ),
    ),
  );
  return unused.slice(0, MAX_MISTAKES).map(({ row, part, key }) => ({
    path: ["translations", row, part, key],
    message: `the game has no such text${suggestion(key, Object.keys(english[part] ?? {}))}`,
  }));
}

export function withTranslation(known: readonly NamedTranslation[], added: ModTranslation): NamedTranslation[] {
  const tag = tagOf(added);
  const old = known.find((other) => other.tag === tag);
  const joined = {
    tag,
    name: added.name ?? old?.name,
    messages: { ...old?.messages, ...added.messages },
    bible: { ...old?.bible, ...added.bible },
  };
  return old ? known.map((other) => (other === old ? joined : other)) : [...known, joined];
}

/** What a translation leaves out is said by the game's own language of that tag, or one akin to it, or English. */
function layered(translation: NamedTranslation): ShippedLanguage {
  const { tag } = translation;
  const own = findLanguage(tag);
  let language: Language | undefined;
  return {
    tag,
    name: translation.name ?? (own?.tag === tag ? own.name : tag),
    async load() {
      const under = await own?.load();
      return (language ??= languageOf(translation, under));
    },
  };
}

/** The game's own languages, as these correct them, and then those that these add. */
export function languagesWith(translations: readonly NamedTranslation[]): ShippedLanguage[] {
  const byTag = new Map([...LANGUAGES, ...translations.map(layered)].map((language) => [language.tag, language]));
  return [...byTag.values()];
}
