// Finds where a translation falls short of the English that it translates.
import type { IntlMessageFormat } from "intl-messageformat";
import { messageOf } from "../../../host/base/error.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { filled, textsOf } from "../../../host/content/texts.ts";
import { compile, type Translation } from "../../../host/text/language.ts";

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

/** The ICU parser's types of element. */
const [ARGUMENT, NUMBER, DATE, TIME, SELECT, PLURAL, POUND] = [1, 2, 3, 4, 5, 6, 7] as const;
const KINDS = { [NUMBER]: "number", [DATE]: "date", [TIME]: "time" };

interface Places {
  /** Those that a reader sees. */
  readonly shown: readonly string[];
  /** The numbers that only choose a plural form. A language may need more of these than English does, or fewer. */
  readonly counted: readonly string[];
}

/** Each place with its role. A `#` is its plural's number. */
function* messagePlaces(elements: Elements, tag: string, pound = ""): Generator<[keyof Places, string]> {
  for (const element of elements) {
    if (element.type === POUND) yield ["shown", pound];
    else if (element.type === ARGUMENT) yield ["shown", `{${element.value}}`];
    else if (element.type === NUMBER || element.type === DATE || element.type === TIME) {
      const style = typeof element.style === "string" ? element.style : JSON.stringify(element.style?.parsedOptions);
      yield ["shown", `{${[element.value, KINDS[element.type], style].filter(Boolean).join(", ")}}`];
    } else if (element.type === SELECT) {
      yield ["shown", `{${element.value}, select, ${Object.keys(element.options).sort().join(" ")}}`];
      for (const { value } of Object.values(element.options)) yield* messagePlaces(value, tag, pound);
    } else if (element.type === PLURAL) {
      const number = `{${element.value}, number}`;
      const forms: string[] = new Intl.PluralRules(tag, { type: element.pluralType }).resolvedOptions()
        .pluralCategories;
      yield ["counted", number];
      for (const [form, { value }] of Object.entries(element.options)) {
        if (!form.startsWith("=") && !forms.includes(form)) throw new Error(`${tag} has no plural form "${form}"`);
        yield* messagePlaces(value, tag, number);
      }
    }
  }
}

function placesOfMessage(source: string, tag: string): Places {
  const all = [...messagePlaces(compile(source, tag).getAst(), tag)];
  const having = (role: keyof Places): string[] => all.flatMap(([own, place]) => (own === role ? [place] : []));
  return { shown: having("shown"), counted: having("counted") };
}

/** A place that counts is the same place as one that only shows the number. Any stray brace is a place too. */
function placesOfText(text: string): Places {
  const shown = (text.match(/\{[^{}]*\}|[{}]/g) ?? []).map((place) => place.replace(/:.*\/.*\}/, "}"));
  return { shown, counted: [] };
}

function* differences(english: Places, own: Places): Generator<string> {
  const known = [...english.shown, ...english.counted];
  for (const place of new Set(english.shown)) if (!own.shown.includes(place)) yield `lacks ${place}`;
  for (const place of new Set([...own.shown, ...own.counted])) {
    if (!known.includes(place)) yield `has ${place}, which the English has not`;
  }
}

export function translationFaults(own: Translation, english: Translation, bible: Bible): string[] {
  const scopes = new Map(Array.from(textsOf(bible), (text) => [text.name, text.scopes]));
  const placesOf = {
    messages: (source: string, tag: string) => placesOfMessage(source, tag),
    bible(text: string, tag: string, key: string) {
      const result = filled(text, scopes.get(key), tag);
      if (result instanceof Error) throw result;
      return placesOfText(text);
    },
  };

  function faultsOf(part: keyof typeof placesOf, key: string): string[] {
    const [source, translated] = [english[part][key], own[part][key]];
    if (source === undefined) return ["is not in the English"];
    if (!translated?.trim()) return ["is missing"];
    try {
      return [...differences(placesOf[part](source, english.tag, key), placesOf[part](translated, own.tag, key))];
    } catch (thrown) {
      return [`is malformed: ${messageOf(thrown)}`];
    }
  }

  return (["messages", "bible"] as const).flatMap((part) =>
    Object.keys({ ...english[part], ...own[part] }).flatMap((key) =>
      faultsOf(part, key).map((fault) => `${key} ${fault}`),
    ),
  );
}
