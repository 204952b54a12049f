import { means } from "../../input/intents.ts";
import { COMMON } from "../../messages/common.ts";
import type { Environment, ScreenEvent } from "../screen.ts";
import { button, type Child, column, row, text, type Tone, type Widget } from "../widgets.ts";
import { type Hint, promptRow } from "./prompts.ts";

export const BACK_ID = "back";

export interface PageProps {
  readonly title: string;
  readonly tone?: Tone;
  /** Stands before the title. */
  readonly emblem?: Child;
  /** False for a page that cannot be left by going back. */
  readonly back?: boolean;
  /** Shown at the far end of the title line, such as the player's gold. */
  readonly aside?: Child;
  /** What confirming does here. */
  readonly confirm?: string;
  /** Further prompts, between confirm and back. */
  readonly hints?: readonly Hint[];
  readonly maxWidth?: number;
}

/** The frame of every menu page: a title line with a back button, the content, and the prompts. */
export function page(env: Environment, props: PageProps, ...content: Child[]): Widget {
  const { title, tone, emblem, back = true, aside, confirm = COMMON.select(), hints = [], maxWidth = 1040 } = props;
  const gap = env.size === "wide" ? 12 : 8;
  return column(
    { gap, backdrop: "deep", maxWidth },
    row(
      { gap: 14 },
      back && button(BACK_ID, "", { icon: "back", name: COMMON.backName() }),
      emblem,
      text(title, { style: "title", glow: true, grow: 1, tone }),
      aside,
    ),
    column({ grow: 1, gap }, ...content),
    promptRow(env, ["confirm", confirm], ...hints, back && ["back", COMMON.back()]),
  );
}

/** Whether the player asked to leave, by the page's back button or by the device's. */
export function wantsBack(event: ScreenEvent): boolean {
  return event.type === "activate" ? event.id === BACK_ID : means(event, "back");
}
