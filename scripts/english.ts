// Every text of the game in English, in the form of a mod's translation, for a translator to start from.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { cardWords } from "../host/content/card-words.ts";
import { defaultBible } from "../host/content/default-bible.ts";
import { englishTexts } from "../host/content/mods/translations.ts";
import { ENGLISH, type Language, type Translation } from "../host/text/language.ts";
import { speak } from "../web/language/current.ts";
import { inCheckout } from "./generated.ts";

type Area = Record<string, () => string>;

export async function englishTranslation(): Promise<Translation> {
  const messages: Record<string, string> = {};
  const listening: Language = { ...ENGLISH, message: (key, english) => (messages[key] = english) };
  const files = readdirSync(inCheckout("web/messages")).sort();
  const modules: Record<string, Area>[] = await Promise.all(
    files.map((name) => import(`../web/messages/${basename(name, ".ts")}.ts`)),
  );
  const areas: object[] = [...modules.flatMap((module) => Object.values(module)), cardWords(listening)];
  speak(listening);
  for (const area of areas) for (const say of Object.values(area as Area)) say();
  speak(ENGLISH);
  return { tag: ENGLISH.tag, messages, bible: englishTexts(defaultBible) };
}
