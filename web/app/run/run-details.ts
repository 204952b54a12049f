import type { Bible } from "../../../host/content/schema.ts";
import { translated } from "../../language/bible.ts";
import type { Offer } from "../../../host/run/api.ts";
import type { Connection } from "../../worker/connect.ts";
import type { OfferPreviews, RunState, WorkerState } from "../../worker/protocol.ts";

/** The last answer to a question, kept for as long as the question is the same. */
class Latest<Answer> {
  private kept: { key: string; answer: Promise<Answer> } | undefined;

  of(key: string, ask: () => Promise<Answer>): Promise<Answer> {
    if (this.kept?.key !== key) this.kept = { key, answer: ask() };
    return this.kept.answer;
  }
}

/** Completes the worker's state with what is asked for once, and not in every frame: a run's bible, an offer's previews. */
export class RunDetails {
  private readonly bibles = new Latest<Bible>();
  private readonly previews = new Latest<OfferPreviews>();
  private last: { text: string; bible: Bible } | undefined;

  constructor(private readonly worker: Pick<Connection, "keeper" | "proxy">) {}

  /** Rejects with a `ShardwakeError` if the worker has gone on to another run meanwhile. */
  async complete(state: WorkerState): Promise<RunState> {
    const { serial, offer } = state;
    const [bible, open] = await Promise.all([
      this.bibles.of(String(serial), () => this.bibleOf(serial)),
      offer && this.previews.of([serial, offer.serial, offer.ids].join(), () => this.previewsOf(offer)),
    ]);
    return { ...state, bible: translated(bible), offer: offer && open && { ...offer, ...open } };
  }

  /** Runs with equal content get one object, so that nothing that is built from it is built again. */
  private async bibleOf(serial: number): Promise<Bible> {
    const text = await this.worker.keeper.bible(serial);
    if (text !== this.last?.text) this.last = { text, bible: JSON.parse(text) as Bible };
    return this.last.bible;
  }

  private async previewsOf({ ids, pilot }: Offer): Promise<OfferPreviews> {
    const { proxy } = this.worker;
    const entries = ids.map(async (id) => [id, await proxy.upgradeEffects(id, pilot)] as const);
    const [ranked, effects] = await Promise.all([proxy.rankUpgrades(ids, pilot), Promise.all(entries)]);
    return { ranked, effects: Object.fromEntries(effects) };
  }
}
