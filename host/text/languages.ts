// The languages that ship with the game, and which of them suits a player.
import { readBytes } from "#bytes";
import { ENGLISH, type Language, languageOf, type Translation } from "./language.ts";

export interface ShippedLanguage {
  readonly tag: string;
  /** In the language itself, so that its speakers find it whichever one is showing. */
  readonly name: string;
  /** Given only to those who ask for its very tag. */
  readonly isPseudo?: boolean;
  /** Gives the same object every time. */
  load(): Promise<Language>;
}

async function readLanguage(tag: string): Promise<Language> {
  // A relative URL that a bundler can follow.
  const bytes = await readBytes(new URL(`../../data/languages/${tag}.json`, import.meta.url));
  const language = languageOf(JSON.parse(new TextDecoder().decode(bytes)) as Translation);
  // It translates the game's own words, and would misreport any others.
  return {
    ...language,
    bibleText: (path, english, isReworded) => (isReworded ? english : language.bibleText(path, english)),
  };
}

const read = new Map<string, Promise<Language>>();

/** A read that failed is forgotten, so that the next one tries again. */
function loadTranslated(tag: string): Promise<Language> {
  const language = read.get(tag) ?? readLanguage(tag);
  read.set(tag, language);
  language.catch(() => read.delete(tag));
  return language;
}

/** The languages that have a file in data/languages, by tag, in the order that the settings list them. */
export const TRANSLATED: Readonly<Record<string, string>> = {
  de: "Deutsch",
  es: "Español",
  "pt-BR": "Português (Brasil)",
  ja: "日本語",
  "zh-Hans": "简体中文",
};

const listLanguages = (): readonly [ShippedLanguage, ...ShippedLanguage[]] => [
  { tag: "en", name: "English", load: () => Promise.resolve(ENGLISH) },
  ...Object.entries(TRANSLATED).map(([tag, name]) => ({ tag, name, load: () => loadTranslated(tag) })),
  { tag: "en-XA", name: "Pséüðö", isPseudo: true, load: async () => (await import("./pseudo.ts")).PSEUDO },
];

/** Marked pure, so that a bundle which chooses no language, as the worker's, holds none. */
export const LANGUAGES = /* @__PURE__ */ listLanguages();

/** Nothing, for text that is not a BCP 47 tag. */
export function parseTag(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag);
  } catch {
    return undefined;
  }
}

function writingOf(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  return `${language}-${script}`;
}

/** The very tag, or else one of the same language and script: `pt-BR` for `pt-PT`, and `zh-Hant` for `zh-TW`. */
export function findLanguage(tag: string, among: readonly ShippedLanguage[] = LANGUAGES): ShippedLanguage | undefined {
  const wanted = parseTag(tag);
  if (!wanted) return undefined;
  const isAkin = (other: ShippedLanguage): boolean =>
    !other.isPseudo && writingOf(new Intl.Locale(other.tag)) === writingOf(wanted);
  return among.find((other) => other.tag === wanted.baseName) ?? among.find(isAkin);
}

/** The first of these tags that the game has, or English. */
export function chooseLanguage(
  tags: readonly string[],
  among: readonly ShippedLanguage[] = LANGUAGES,
): ShippedLanguage {
  return tags.flatMap((tag) => findLanguage(tag, among) ?? [])[0] ?? LANGUAGES[0];
}
