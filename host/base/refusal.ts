// The wording that every refusal of a value shares: the place, what was found and what is allowed.
import { ShardwakeError, type ErrorCode } from "./error.ts";

const MAX_SHOWN_CHARS = 60;
const MAX_LISTED = 24;

/** "An object" would not say what is wrong with a Map, an ArrayBuffer, or a Promise that was not awaited. */
function kindOfObject(value: object): string {
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return kind === "Object" ? "an object" : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

/** Controls, which a terminal obeys, and the marks that turn text round. */
export const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** One line of plain text, whatever a file put into it. */
export const plainLine = (text: string): string =>
  text.replace(UNSEEN, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A value as a message shows it: short, and on one line. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return plainLine(JSON.stringify(value.length > MAX_SHOWN_CHARS ? `${value.slice(0, MAX_SHOWN_CHARS)}…` : value));
  }
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${String(value)}n`;
  return typeof value === "object" && value !== null ? kindOfObject(value) : String(value);
}

/** `a, b, c`, cut short when there are many. */
export function someOf(items: readonly unknown[]): string {
  const rest = items.length - MAX_LISTED;
  return `${items.slice(0, MAX_LISTED).join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
}

export function oneOf(choices: readonly unknown[]): string {
  if (choices.length === 0) return "nothing here";
  if (choices.length === 1) return String(choices[0]);
  return `one of ${someOf(choices)}`;
}

export function foundAndAllowed(found: unknown, allowed: string): string {
  return `found ${show(found)}; allowed: ${allowed}`;
}

export function refusal(code: ErrorCode, place: string, found: unknown, allowed: string): ShardwakeError {
  return new ShardwakeError(code, `${place}: ${foundAndAllowed(found, allowed)}`);
}

/** A path inside a file, such as `weapons[2].rules[0].element`. */
export function pathText(path: readonly PropertyKey[]): string {
  const step = (key: PropertyKey): string => {
    if (typeof key === "number") return `[${key}]`;
    return /^[\w$-]{1,60}$/.test(String(key)) ? `.${String(key)}` : `[${show(String(key))}]`;
  };
  return path.map(step).join("").replace(/^\./, "");
}

/** `bible.json: weapons[2].id`, or the file alone for its top level. */
export function placeIn(file: string, path: readonly PropertyKey[]): string {
  return path.length === 0 ? file : `${file}: ${pathText(path)}`;
}
