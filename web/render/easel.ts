import type { Looks } from "./looks.ts";
import type { Sheets } from "./marks/sheet.ts";
import type { VisualSettings } from "./types.ts";
import type { View } from "./view.ts";

/** What the code that turns sprites and events into marks works with. */
export interface Easel {
  readonly sheets: Sheets;
  readonly looks: Looks;
  readonly view: View;
  readonly settings: VisualSettings;
  /** The share of sparks and debris to draw. */
  readonly particles: number;
  readonly timeS: number;
}
