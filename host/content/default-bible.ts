import { BIBLE_JSON } from "./generated/bible.ts";
import type { Bible } from "./schema.ts";

/** A copy of the bible in data/bible/, as it was checked when the core was built. */
export function copyDefaultBible(): Bible {
  return JSON.parse(BIBLE_JSON) as Bible;
}

/** One shared copy, for reading. */
export const defaultBible: Bible = /* @__PURE__ */ copyDefaultBible();
