// A file's size alone does not bound the memory that reading it takes. With these, it does.
// Each is far beyond any file of ours: the fullest replay has about 490,000 objects and 1.5 million values.

export const MAX_JSON_DEPTH = 32;
export const MAX_JSON_KEYS = 10_000;
export const MAX_JSON_VALUES = 2_000_000;
export const MAX_JSON_CONTAINERS = 500_000;
export const MAX_JSON_BLANKS = 10_000;
export const MAX_JSON_BACKSLASHES = 500_000;

/** Anchored at the start of a run of blanks, so that the search stays linear. */
const TOO_MANY_BLANKS = new RegExp(`(?:^|[^ \\t])[ \\t]{${MAX_JSON_BLANKS + 1}}`);

/**
 * The parser joins blanks and escapes one at a time, at over 30 bytes each, and tells nobody until it is through. So
 * these two are checked before it starts. Undefined if the text is within both limits.
 */
export function tooCostlyToParse(text: string): string | undefined {
  if (TOO_MANY_BLANKS.test(text)) return `too many spaces or tabs; allowed: ${MAX_JSON_BLANKS} in a row`;
  let backslashes = 0;
  for (let at = text.indexOf("\\"); at >= 0; at = text.indexOf("\\", at + 1)) {
    if (++backslashes > MAX_JSON_BACKSLASHES) return `too many backslashes; allowed: ${MAX_JSON_BACKSLASHES}`;
  }
  return undefined;
}
