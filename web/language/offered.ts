import { LANGUAGES, type ShippedLanguage } from "../../host/text/languages.ts";

let offered: readonly ShippedLanguage[] = LANGUAGES;

/** The game's own languages, and those of the mods that are on. */
export const offeredLanguages = (): readonly ShippedLanguage[] => offered;

export function offerLanguages(languages: readonly ShippedLanguage[] = LANGUAGES): void {
  offered = languages;
}
