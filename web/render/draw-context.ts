import type { Fields } from "../../host/wasm/records.ts";
import type { Dents } from "./grid/dents.ts";
import type { Looks } from "./looks.ts";
import type { Sheets } from "./marks/sheet.ts";
import type { VisualSettings } from "./settings.ts";
import type { View } from "./view.ts";

export type WorldEvent = Readonly<Fields<"GameEvent">>;

/** What the code that turns sprites and events into marks works with. */
export interface DrawContext {
  readonly sheets: Sheets;
  readonly dents: Dents;
  readonly looks: Looks;
  readonly view: View;
  /** Its `effectOpacity` is lower than the player's while the picture is full of their effects. */
  readonly settings: VisualSettings;
  /** The share of sparks and debris to draw. */
  readonly particles: number;
  readonly timeS: number;
}
