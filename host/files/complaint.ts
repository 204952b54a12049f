// Turns a schema's complaint into a message with the file, the path, what was found and what is allowed.
import type { z } from "zod";
import { foundAndAllowed, oneOf, placeIn, show } from "../base/refusal.ts";
import { isRecord } from "../base/is-record.ts";
import { describeSchema, keysOf, schemaAt } from "./schema-words.ts";

export type Issue = z.core.$ZodIssue;

const ANYTHING_ELSE = "something else";
const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null | undefined)?.[key], root);
}

function bound(origin: string, words: string, limit: number | bigint): string {
  if (origin === "array") return `a list of ${words} ${limit}`;
  return origin === "string" ? `text of ${words} ${limit} characters` : `${words} ${limit}`;
}

/** Zod's error map. With it an issue's message is what was allowed: in the schema's own words if it has any, else these. */
export function allowedBy(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES[issue.expected] ?? issue.expected;
    case "too_small":
      return bound(issue.origin, issue.exact ? "exactly" : issue.inclusive ? "at least" : "more than", issue.minimum);
    case "too_big":
      return bound(issue.origin, issue.exact ? "exactly" : issue.inclusive ? "at most" : "less than", issue.maximum);
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union": {
      const { options } = issue as { options?: unknown[] };
      if (options) return oneOf(options);
      const branches = issue.errors.flatMap(([first]) => (first ? [first.message] : []));
      return [...new Set(branches)].join(", or ") || ANYTHING_ELSE;
    }
    case "invalid_key":
      return `a key that is ${issue.issues[0]?.message ?? ANYTHING_ELSE}`;
    case "invalid_format":
      return issue.pattern === undefined ? `text in the format ${issue.format}` : `text that matches ${issue.pattern}`;
    case "not_multiple_of":
      return `a multiple of ${issue.divisor}`;
    case "invalid_element":
    case "unrecognized_keys":
    case "custom":
      return ANYTHING_ELSE;
  }
}

const FEW_KEYS = 12;

/** Undefined unless the value at the path is an object with a key that its schema does not have. */
function unknownKey(schema: z.ZodType, root: unknown, path: readonly PropertyKey[]): string | undefined {
  const known = keysOf(schemaAt(schema, root, path));
  const held = valueAt(root, path);
  const stranger =
    isRecord(held) && known.length > 0 ? Object.keys(held).find((key) => !known.includes(key)) : undefined;
  if (stranger === undefined) return undefined;
  const unused = known.filter((key) => valueAt(held, [key]) === undefined);
  const likely = known.length > FEW_KEYS && unused.length > 0 ? unused : known;
  return `found the unknown key ${show(stranger)}; allowed: ${oneOf(likely)}`;
}

export function explain(issue: Issue, schema: z.ZodType, root: unknown, file: string): string {
  const found = issue.code === "invalid_key" ? issue.path[issue.path.length - 1] : valueAt(root, issue.path);
  if (issue.code === "unrecognized_keys") {
    const problem = unknownKey(schema, root, issue.path) ?? `found the unknown key ${show(issue.keys[0])}`;
    return `${placeIn(file, issue.path)}: ${problem}`;
  }
  // A misspelt key is both missing and unknown, and the unknown one is the better clue.
  const parent = issue.path.slice(0, -1);
  const misspelling = found === undefined && unknownKey(schema, root, parent);
  if (misspelling) return `${placeIn(file, parent)}: ${misspelling}`;
  const hasOwnWords = issue.code === "custom" || issue.code === "invalid_key";
  const allowed = (hasOwnWords ? undefined : describeSchema(schemaAt(schema, root, issue.path))) ?? issue.message;
  return `${placeIn(file, issue.path)}: ${foundAndAllowed(found, allowed)}`;
}
