// Number places, by which a text of the bible quotes the bible's own values: `{damage_times:change} more damage`.

/** A path of keys, then perhaps a style. Whatever else stands in braces is plain text. */
const INSIDE = String.raw`([a-z][\w-]*(?:\.[\w-]+)*)(?::([^{}]+))?`;
const PLACE = new RegExp(String.raw`\{${INSIDE}\}`, "g");
/** Doubled braces show as single ones, and make no place. */
const QUOTED_OR_PLACE = new RegExp(String.raw`\{(\{${INSIDE}\})\}|\{${INSIDE}\}`, "g");

/** The shop fills the one itself, in the format of the item's stat, and a link's card the other. */
const LATER_PLACES = ["{mag}", "{from}"];

/** Each turns a value into the share that is shown as a percentage. */
const SHARES = new Map<string, (value: number) => number>([
  ["percent", (share) => share],
  ["change", (factor) => factor - 1],
  ["faster", (factor) => 1 / factor - 1],
]);

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** Says which place of a text cannot be filled, and why. */
export class PlaceError extends Error {}

interface Formats {
  decimal: Intl.NumberFormat;
  percent: Intl.NumberFormat;
  plural: Intl.PluralRules;
}

const formatsByTag = new Map<string, Formats>();

function formatsOf(tag: string): Formats {
  const formats = formatsByTag.get(tag) ?? {
    decimal: new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }),
    percent: new Intl.NumberFormat(tag, { style: "percent", maximumFractionDigits: 1 }),
    plural: new Intl.PluralRules(tag),
  };
  formatsByTag.set(tag, formats);
  return formats;
}

/** A list's entries go by their place or their id, and it has a `length`. */
function stepInto(holder: unknown, key: string): unknown {
  if (typeof holder !== "object" || holder === null) return undefined;
  if (Object.prototype.hasOwnProperty.call(holder, key)) return (holder as Record<string, unknown>)[key];
  return Array.isArray(holder) ? holder.find((entry) => stepInto(entry, "id") === key) : undefined;
}

/** The words are in the order of the language's plural categories, and the last serves for any that are left. */
function counted(size: number, words: readonly string[], { decimal, plural }: Formats): string {
  const categories: readonly string[] = plural.resolvedOptions().pluralCategories;
  const place = PLURAL_ORDER.filter((category) => categories.includes(category)).indexOf(plural.select(size));
  return `${decimal.format(size)} ${words[Math.min(place, words.length - 1)]}`;
}

/** A place shows a size without its sign: the sentence says which way it goes. */
function styled(value: number, style: string | undefined, formats: Formats): string | undefined {
  if (style === undefined) return formats.decimal.format(Math.abs(value));
  if (style.includes("/")) return counted(Math.abs(value), style.split("/"), formats);
  const share = SHARES.get(style)?.(value);
  if (share === undefined || !Number.isFinite(share)) return undefined;
  const size = Math.abs(share);
  // A tenth of a percent matters in 2.5%, and is only noise in 40.8%.
  return formats.percent.format(size < 0.1 ? size : Math.round(size * 100) / 100);
}

/** Fills a text's places, each from the first of `scopes` that has a number at its path. Throws a `PlaceError`. */
export function fillPlaces(text: string, scopes: readonly unknown[], tag: string): string {
  return text.replace(QUOTED_OR_PLACE, (place, quoted?: string, _path?, _style?, path = "", style?: string) => {
    if (quoted !== undefined || LATER_PLACES.includes(place)) return quoted ?? place;
    const keys: string[] = path.split(".");
    const value = scopes.map((scope) => keys.reduce(stepInto, scope)).find((found) => typeof found === "number");
    if (value === undefined) throw new PlaceError(`${place} names no number; write {${place}} to show the braces`);
    const shown = styled(value, style, formatsOf(tag));
    if (shown !== undefined) return shown;
    const styles = [...SHARES.keys(), "two words such as bolt/bolts"].join(", ");
    throw new PlaceError(`${place} cannot show ${value} in that style; allowed: ${styles}`);
  });
}

/** The text that shows as this one does when it is taken letter for letter. */
export function quotePlaces(text: string): string {
  return text.replace(PLACE, (place) => (LATER_PLACES.includes(place) ? place : `{${place}}`));
}
