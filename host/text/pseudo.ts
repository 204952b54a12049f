// The pseudo-language: English with accents, and a third longer. It shows text that bypasses the catalogue, and
// layouts that would not hold a real translation.
import type { IntlMessageFormat } from "intl-messageformat";
import { compile, formatterOf, type Language } from "./language.ts";

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

const PLAIN = "aeiouycndAEIOUYCND";
/** All are in the bundled typeface. */
const ACCENTED = "áéîöüýçñðÁÉÎÖÜÝÇÑÐ";
const VOWELS = /[aeiouy]/gi;
const GROWTH = 1 / 3;

/** The added letters repeat vowels, so that long words grow as they do in German or Finnish. */
function stretch(text: string): string {
  const vowels = text.match(VOWELS)?.length ?? 0;
  const addedBy = (vowel: number): number => Math.round((Math.round(text.length * GROWTH) * vowel) / vowels);
  let seen = 0;
  return text.replace(VOWELS, (vowel) => vowel.repeat(1 - addedBy(seen) + addedBy(++seen)));
}

const accent = (text: string): string => text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);

const pseudoWords = (english: string): string => accent(stretch(english));

/** A text of the bible. Its places, such as `{mag}`, are kept, but for the words of one that counts. */
function pseudoText(english: string): string {
  return english.replace(/\{[^{}]+\}|[^{]+/g, (piece) =>
    piece.startsWith("{") ? piece.replace(/:.*\/.*/, pseudoWords) : pseudoWords(piece),
  );
}

/** The type that the ICU parser gives to plain text. */
const LITERAL = 0;

/** A parsed message. Only its words change. */
function pseudoMessage(elements: Elements): Elements {
  return elements.map((element) => {
    if (element.type === LITERAL) return { ...element, value: pseudoText(element.value) };
    if (!("options" in element)) return element;
    const branches = Object.entries(element.options).map(([key, { value }]) => [key, { value: pseudoMessage(value) }]);
    return { ...element, options: Object.fromEntries(branches) };
  });
}

export const PSEUDO: Language = {
  tag: "en-XA",
  message: formatterOf((source) => compile(pseudoMessage(compile(source, "en").getAst()), "en")),
  bibleText: (_path, english) => pseudoText(english),
};
