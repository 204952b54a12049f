// The place on a screen where a card's trial plays. The interface draws an empty frame, and the stage fills it.
import type { Arrangement } from "./drive/arrangement.ts";
import { inset, intersect, isEmpty, type Rect, scaled } from "./geometry.ts";
import type { Placed } from "./layout/layout.ts";
import { same } from "./same.ts";
import { type Box, type BoxProps, stack } from "./widgets.ts";

export const TRIAL_WINDOW_ID = "trial-window";
/** In place of a card: the end of the run that is over. */
export const LAST_MOMENTS = "#last-moments";
/** Keeps the picture's corners inside the frame's cut ones. */
const FRAME_WIDTH = 3;

/** It has no size of its own, so give it one, or a place that stretches it. Any shape from square to 3:1 works. */
export function trialWindow(card: string, props: BoxProps = {}): Box {
  return stack({ ...props, id: TRIAL_WINDOW_ID, surface: "inset", playsTrialOf: card });
}

export interface WindowPlace {
  readonly card: string;
  readonly rect: Rect;
}

function covers({ widget, rect }: Placed, window: Rect): boolean {
  if ("backdrop" in widget && widget.backdrop) return true;
  return "surface" in widget && widget.surface !== undefined && !isEmpty(intersect(rect, window));
}

/** The stage draws over the whole interface, so a window stays empty while it moves and while anything lies on it. */
export class WindowFinder {
  place: WindowPlace | undefined;

  /** @param screens Lowest first. @param atRest Whether all of them have come in. */
  look(screens: readonly Pick<Arrangement, "nodes" | "find">[], pxPerUnit: number, atRest: boolean): void {
    const before = this.place?.rect;
    this.place = undefined;
    screens.forEach((screen, depth) => {
      const node = screen.find(TRIAL_WINDOW_ID);
      if (node?.widget.type !== "stack" || node.widget.playsTrialOf === undefined) return;
      if (screens.slice(depth + 1).some(({ nodes }) => nodes.some((above) => covers(above, node.rect)))) return;
      const rect = scaled(inset(node.rect, FRAME_WIDTH), pxPerUnit);
      // Any repaint ends the rest for a frame, and must not make a window that is already playing blink.
      if (!isEmpty(rect) && (atRest || same(rect, before))) this.place = { card: node.widget.playsTrialOf, rect };
    });
  }
}
