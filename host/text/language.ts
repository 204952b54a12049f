import { IntlMessageFormat } from "intl-messageformat";

/** A language as it is stored and shipped: plain data. */
export interface Translation {
  /** BCP 47. */
  readonly tag: string;
  /** ICU messages, by `area.key`. */
  readonly messages: Readonly<Record<string, string>>;
  /** The bible's names and texts, by a path of ids such as `weapons.blaster.name`. */
  readonly bible: Readonly<Record<string, string>>;
}

export type Values = Readonly<Record<string, string | number | Date>>;

/** A language ready for use. */
export interface Language {
  readonly tag: string;
  message(key: string, english: string, values?: Values): string;
  /** @param isReworded Whether `english` differs from the game's own text, as a mod's or an earlier release's may. */
  bibleText(path: string, english: string, isReworded?: boolean): string;
}

type Source = ConstructorParameters<typeof IntlMessageFormat>[0];
type Formatter = (key: string, source: string, values?: Values) => string;

/** Messages have no markup, so `<` is a character like any other. */
export const compile = (source: Source, tag: string): IntlMessageFormat =>
  new IntlMessageFormat(source, tag, undefined, { ignoreTag: true });

/** Compiles each message when it is first shown. */
export function formatterOf(compileOne: (source: string) => IntlMessageFormat): Formatter {
  const compiled = new Map<string, IntlMessageFormat>();
  return (key, source, values) => {
    const message = compiled.get(key) ?? compileOne(source);
    compiled.set(key, message);
    return String(message.format(values));
  };
}

export const ENGLISH: Language = {
  tag: "en",
  message: /* @__PURE__ */ formatterOf((source) => compile(source, "en")),
  bibleText: (_path, english) => english,
};

/**
 * A message that does not parse, or that names a place which the English one lacks, counts as missing.
 * @param under Says whatever is missing.
 */
export function languageOf({ tag, messages, bible }: Translation, under = ENGLISH): Language {
  const usable = new Map(Object.entries(messages));
  const format = formatterOf((source) => compile(source, tag));
  return {
    tag,
    message(key, english, values) {
      const source = usable.get(key);
      try {
        if (source) return format(key, source, values);
      } catch {
        usable.delete(key);
      }
      return under.message(key, english, values);
    },
    bibleText: (path, english, isReworded) => bible[path] || under.bibleText(path, english, isReworded),
  };
}
