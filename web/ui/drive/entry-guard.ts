// Keeps a press that was meant for one screen or dialog from landing on the next.
import { DOUBLE_PRESS_S, type Intent, means } from "../../input/intents.ts";

/** Presses that are mashed into the wait draw it out, until they have rested this long. */
const MASH_REST_S = 0.25;

/** What has just come in front of the player. */
export interface Arrival {
  readonly isDialog: boolean;
  readonly hasFocus: boolean;
}

/**
 * A dialog asks a question, so it takes no answer before it can have been seen. Any other screen turns away only the
 * second half of a double tap, and of a remote's double OK where OK would pause.
 */
function isStray(intent: Intent, { isDialog, hasFocus }: Arrival): boolean {
  if (intent.type === "pointer") return intent.phase === "down" && (isDialog || intent.doubled === true);
  if (intent.type !== "press" || !means(intent, "confirm")) return false;
  return isDialog || (intent.doubled === true && !hasFocus);
}

export class EntryGuard {
  /** Infinite until the first frame, so that a slow frame cannot use up the wait. */
  private opensAtS = Infinity;
  private nowS = 0;

  get waiting(): boolean {
    return this.nowS < this.opensAtS;
  }

  restart(): void {
    this.opensAtS = Infinity;
  }

  /** Once a frame. */
  tick(nowS: number): void {
    this.nowS = nowS;
    if (this.opensAtS === Infinity) this.opensAtS = nowS + DOUBLE_PRESS_S;
  }

  admits(intent: Intent, arrival: Arrival): boolean {
    // A player who moves the focus has seen where it was.
    if (intent.type === "navigate" && !intent.repeat && arrival.hasFocus) this.opensAtS = -Infinity;
    if (!this.waiting || !isStray(intent, arrival)) return true;
    this.opensAtS = Math.max(this.opensAtS, this.nowS + MASH_REST_S);
    return false;
  }
}
