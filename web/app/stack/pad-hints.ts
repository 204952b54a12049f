// What a player with a pad is told, once a visit.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { COMMON } from "../../messages/common.ts";
import { PAD_SET_UP } from "../../messages/pad-set-up.ts";
import { isFlown } from "../run/facts.ts";
import type { Services } from "../services.ts";

/** Time for a browser that does let a pad start sound to have done so. */
const GRACE_TICKS = 2 * TICKS_PER_SECOND;

/** A pad's first press is often PLAY, so its player never sees the title's hint. This says it once more, in flight. */
export function hintAtSound({ currentRun, audio, input, notify }: Services): void {
  const stop = currentRun.onState((state) => {
    if (!isFlown(state) || state.tick < GRACE_TICKS || input.inUse().kind !== "pad") return;
    stop();
    if (audio.state === "locked") notify(COMMON.soundHint(), "warn");
  });
}

/** When a pad whose layout is only a guess is first used, says how to set it up. */
export function hintAtPadSetUp({ currentRun, input, notify }: Services): void {
  const stop = currentRun.onState(() => {
    if (input.inUse().kind !== "pad" || !input.markings().pad?.guessed) return;
    stop();
    notify(PAD_SET_UP.hint());
  });
}
