import { chooseLanguage, type ShippedLanguage } from "../../host/text/languages.ts";
import { currentLanguage, speak } from "./current.ts";
import { offeredLanguages, offerLanguages } from "./offered.ts";

/** Decides the page's language: `?lang=`, then the player's setting, then the browser's languages, then English. */
export class LanguageChoice {
  private setting: string | undefined;
  private wanted: string | undefined;

  /** @param onSpoken Told each tag that comes into use. */
  constructor(
    private fromAddress: string | undefined,
    private readonly fromBrowser: readonly string[],
    private readonly onSpoken: (tag: string) => void,
  ) {}

  /** Chooses again among these, or without any among the game's own. */
  offer(languages?: readonly ShippedLanguage[]): Promise<void> {
    offerLanguages(languages);
    return this.follow(this.setting);
  }

  /** Changing the setting overrules the address. If a language does not load, the one in use stays. */
  async follow(setting?: string): Promise<void> {
    if (this.setting !== undefined && setting !== this.setting) this.fromAddress = undefined;
    this.setting = setting;
    const { tag, load } = chooseLanguage(
      [this.fromAddress ?? [], setting ?? [], this.fromBrowser].flat(),
      offeredLanguages(),
    );
    this.wanted = tag;
    const language = await load().catch((error: unknown) => console.warn(`The language ${tag} did not load.`, error));
    if (!language || this.wanted !== tag || language === currentLanguage()) return;
    speak(language);
    this.onSpoken(tag);
  }
}
