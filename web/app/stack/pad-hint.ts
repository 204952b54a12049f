import { PAD_SET_UP } from "../../messages/pad-set-up.ts";
import type { Services } from "../services.ts";

/** Once a visit, when a pad whose layout is only a guess is first used, says how to set it up. */
export function hintAtPadSetUp({ currentRun, input, notify }: Services): void {
  const stop = currentRun.onState(() => {
    if (input.inUse().kind !== "pad" || !input.markings().pad?.guessed) return;
    stop();
    notify(PAD_SET_UP.hint());
  });
}
