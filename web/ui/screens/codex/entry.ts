import type { Widget } from "../../widgets.ts";

/** One line of the codex's list, and its page. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  /** A few words that place it, such as its element. */
  readonly kind: string;
  readonly text: string;
  readonly icon: string;
  readonly color?: string;
  /** Drawn after the icon in the list, as the other half of a pair. */
  readonly partner?: Pick<Entry, "icon" | "color">;
  readonly details: readonly Widget[];
}

export interface Chapter {
  readonly title: string;
  readonly entries: readonly Entry[];
}

/** At most two decimals, and none that are zero. */
export const figure = (value: number): string => String(Number(value.toFixed(2)));
