// The HUD is viewed on every frame of a flight, and little of it changes in any one.
import type { Language } from "../../../../host/text/language.ts";
import { currentLanguage } from "../../../language/current.ts";
import { same } from "../../same.ts";
import type { Widget } from "../../widgets.ts";

/** Keeps each part of the HUD until what it shows differs, so that it is not worded, built and compared again. */
export class Parts {
  private readonly kept = new Map<string, { language: Language; shown: unknown; widget: Widget }>();

  /** @param make It must read nothing but `shown`, which is plain data. */
  of<Shown>(key: string, make: (shown: Shown) => Widget, shown: Shown): Widget {
    const [kept, language] = [this.kept.get(key), currentLanguage()];
    const widget = kept?.language === language && same(kept.shown, shown) ? kept.widget : make(shown);
    this.kept.set(key, { language, shown, widget });
    return widget;
  }
}
