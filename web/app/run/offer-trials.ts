import { ShardwakeError } from "../../../host/base/error.ts";
import type { Trial } from "../../../host/run/api.ts";
import type { RunState } from "../../worker/protocol.ts";

/** Differs whenever the open offer's trials may. Aim can be changed from the pause menu while an offer is open. */
export function trialKeyOf({ serial, offer, pilots }: RunState): string {
  return [serial, offer?.serial, offer?.ids, pilots.find(({ seat }) => seat === offer?.pilot)?.aim].join();
}

/** A refusal means that the offer or its run has gone while the question was on its way. Anything else is a fault. */
export function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ShardwakeError)) throw error;
}

/** The trials of the open offer, as far as they have come. Nothing ever waits for them. */
export class OfferTrials {
  private key = "";
  private known: ReadonlyMap<string, Trial> = new Map();

  constructor(private readonly ask: (id: string) => Promise<Trial>) {}

  /** Nothing in a run whose rules have no trials. */
  of(state: RunState): ReadonlyMap<string, Trial> | undefined {
    if (!state.offer || !state.hasTrials) return undefined;
    const key = trialKeyOf(state);
    if (key === this.key) return this.known;
    this.key = key;
    this.known = new Map();
    // The best card has the focus, so its figures come first.
    for (const id of state.offer.ranked) {
      void this.ask(id).then((trial) => {
        if (key === this.key) this.known = new Map([...this.known, [id, trial]]);
      }, unlessRefused);
    }
    return this.known;
  }
}
