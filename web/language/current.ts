// The language that the page speaks. Screens word themselves on every frame, so a change shows at once.
import { bindMessages, type Messages } from "../../host/text/catalogue.ts";
import { ENGLISH, type Language } from "../../host/text/language.ts";

let current = ENGLISH;

export const currentLanguage = (): Language => current;

export function speak(language: Language): void {
  current = language;
}

/** Declares one area's messages, in English. `area` is the name of its file in web/messages. */
export function messages<const English extends Record<string, string>>(
  area: string,
  english: English,
): Messages<English> {
  return bindMessages(area, english, currentLanguage);
}
