import { MB } from "../../files/text.ts";
import type { FromClient } from "../client-messages.ts";
import type { Copy } from "../relay-messages.ts";
import { MAX_LAG_TURNS, TURN_MS } from "../timing.ts";

/** Longer than a donor may lag and still fly. */
const DONOR_PATIENCE_MS = MAX_LAG_TURNS * TURN_MS + 2000;
/** A snapshot costs its donor a frame or two, so a peer that keeps coming back cannot ask for them any faster. */
const REST_MS = 1000;
const MAX_COPY_LETTERS = 2 * MB;

interface Transfer {
  readonly request: number;
  readonly donor: number;
  text: string;
}

/** Fetches a copy of the run from one peer at a time, and moves on to the next when one does not deliver. */
export class SnapshotFetcher {
  private transfer: Transfer | undefined;
  private requests = 0;
  private askedMs = -Infinity;
  private asked: number[] = [];

  constructor(private readonly ask: (seat: number, request: number) => void) {}

  /** Call it for as long as a copy is wanted. False once every donor has failed. */
  seek(donors: readonly number[], nowMs: number): boolean {
    const waitedMs = nowMs - this.askedMs;
    if (this.transfer && donors.includes(this.transfer.donor) && waitedMs < DONOR_PATIENCE_MS) return true;
    this.transfer = undefined;
    const untried = donors.filter((seat) => !this.asked.includes(seat));
    // Donors take turns, so one whose copies are no good is not the only one asked.
    const donor = untried[this.requests % untried.length];
    if (donor === undefined) return false;
    if (waitedMs < REST_MS) return true;
    this.transfer = { request: ++this.requests, donor, text: "" };
    this.asked.push(donor);
    this.askedMs = nowMs;
    this.ask(donor, this.requests);
    return true;
  }

  /** Returns the copy with its last piece. */
  take(seat: number, { request, text, handover }: FromClient<"piece">): Copy | undefined {
    const { transfer } = this;
    if (transfer?.donor !== seat || transfer.request !== request) return undefined;
    transfer.text += text;
    const fits = transfer.text.length <= MAX_COPY_LETTERS;
    if (handover || !fits) this.transfer = undefined;
    return handover && fits ? { ...handover, text: transfer.text } : undefined;
  }

  /** Nobody wants a copy now. The next search may ask everyone again. */
  rest(): void {
    this.transfer = undefined;
    this.asked = [];
  }
}
