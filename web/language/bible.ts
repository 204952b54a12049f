import type { Bible } from "../../host/content/schema.ts";
import { translateBible } from "../../host/content/translate.ts";
import { currentLanguage } from "./current.ts";

/** Any bible in the page's language, to be shown and never stored. It is cheap enough to call on every frame. */
export const translated = (bible: Bible): Bible => translateBible(bible, currentLanguage());
