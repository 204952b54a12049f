// The place on a screen where a card's trial plays. The interface draws an empty frame, and the stage fills it.
import { type Box, type BoxProps, stack } from "./widgets.ts";

export const TRIAL_WINDOW_ID = "trial-window";

/** It has no size of its own, so give it one, or a place that stretches it. Any shape from square to 3:1 works. */
export function trialWindow(card: string, props: BoxProps = {}): Box {
  return stack({ ...props, id: TRIAL_WINDOW_ID, surface: "inset", playsTrialOf: card });
}
