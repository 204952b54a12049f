// The languages that ship with the game, and which of them suits a player.
import { ENGLISH, type Language } from "./language.ts";

export interface ShippedLanguage {
  readonly tag: string;
  /** In the language itself, so that its speakers find it whichever one is showing. */
  readonly name: string;
  /** Given only to those who ask for its very tag. */
  readonly isPseudo?: boolean;
  load(): Promise<Language>;
}

export const LANGUAGES: readonly [ShippedLanguage, ...ShippedLanguage[]] = [
  { tag: "en", name: "English", load: () => Promise.resolve(ENGLISH) },
  { tag: "en-XA", name: "Pséüðö", isPseudo: true, load: async () => (await import("./pseudo.ts")).PSEUDO },
];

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
