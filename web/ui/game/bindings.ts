import type { Settings } from "../../../host/career/settings.ts";
import { buttonOf, keyOf, type Remap } from "../../input/bindings.ts";
import { buttonGlyph, keyGlyph, type Markings } from "../../input/glyphs.ts";
import type { Control, Glyph } from "../../input/intents.ts";

/** A control on the keyboard or on a pad. */
export interface Binding {
  readonly control: Control;
  readonly device: "key" | "button";
}

/** What the player has bound, and what is printed on it. */
export interface OwnControls {
  readonly settings: Settings;
  readonly markings: Markings;
}

export const remapOf = ({ keys, padButtons }: Settings): Remap => ({ keys, buttons: padButtons });

/** The key or button that the player has for it, whichever device is in use. */
export function boundGlyph({ settings, markings }: OwnControls, { control, device }: Binding): Glyph {
  const remap = remapOf(settings);
  return device === "key"
    ? keyGlyph(keyOf(remap, control) ?? "", markings)
    : buttonGlyph(buttonOf(remap, control) ?? 0, markings);
}
