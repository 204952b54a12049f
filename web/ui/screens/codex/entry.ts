import type { Bible } from "../../../../host/content/schema.ts";
import { type Child, column, grid, text, type Tone, type Widget } from "../../widgets.ts";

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
  /** Its icon is the thing itself, and is shown large where there is room. */
  readonly portrait?: boolean;
  readonly details: readonly Child[];
}

export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly entries: readonly Entry[];
}

/** A figure under its name, for a grid of them. */
export function tile(label: string, value: string, tone: Tone = "normal"): Widget {
  return column(
    { surface: "inset", pad: [8, 12], role: "listitem" },
    text(label, { style: "small", tone: "muted" }),
    text(value, { style: "strong", tone }),
  );
}

export const tiles = (...children: Child[]): Widget => grid({ minColumnWidth: 130, gap: 6 }, ...children);

export const note = (words: string): Widget => text(words, { style: "small", tone: "muted" });

export const isSold = (bible: Bible, unlock: Bible["meta_upgrades"][number]["effect"], id: string): boolean =>
  bible.meta_upgrades.some(({ effect, target }) => effect === unlock && target === id);
