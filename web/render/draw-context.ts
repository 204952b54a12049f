import type { Fields } from "../../host/wasm/records.ts";
import type { Looks } from "./looks.ts";
import type { Sheets } from "./marks/sheet.ts";
import type { VisualSettings } from "./settings.ts";
import type { View } from "./view.ts";

export type WorldEvent = Readonly<Fields<"GameEvent">>;

/** What the code that turns sprites and events into marks works with. */
export interface DrawContext {
  readonly sheets: Sheets;
  readonly looks: Looks;
  readonly view: View;
  readonly settings: VisualSettings;
  /** The share of sparks and debris to draw. */
  readonly particles: number;
  readonly timeS: number;
}
