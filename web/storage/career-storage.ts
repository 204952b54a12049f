import { adoptSave, bankRun, isNewBest } from "../../host/career/bank.ts";
import type { Save } from "../../host/career/save.ts";
import { examineSave } from "../../host/career/save-file.ts";
import type { Settings } from "../../host/career/settings.ts";
import { refundPriceDrops, totalPaid } from "../../host/career/shop.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { QueueStore } from "../../host/telemetry/delivery.ts";
import { enqueueRun } from "../../host/telemetry/queue.ts";
import { type NoticeBoard, refundNotice } from "./notices.ts";
import { ReplayLibrary } from "./replay-library.ts";
import { SAVE_KEYS, type SaveKeeper } from "./save-keeper.ts";
import { deleteSuspended, latestSuspended, putSuspended } from "./suspended-runs.ts";
import { telemetryStore } from "./telemetry-store.ts";
import type { Banking, FinishedRun, Notice, RunStorage, SuspendedRun } from "./types.ts";
import type { TransactionQueue } from "./transaction-queue.ts";

const OVERLAY_KEY = "overlay";

/** Everything that the page keeps between visits. `openStorage` makes one. */
export class CareerStorage implements RunStorage {
  readonly replays: ReplayLibrary;
  readonly telemetry: QueueStore;

  /** @param close Lets go of the database and of the other tabs, once what is under way has been written. */
  constructor(
    private readonly transactions: TransactionQueue,
    private readonly keeper: SaveKeeper,
    private readonly board: NoticeBoard,
    readonly close: () => Promise<void>,
  ) {
    this.replays = new ReplayLibrary(transactions);
    this.telemetry = telemetryStore(transactions);
  }

  get save(): Save {
    return this.keeper.save;
  }

  get settings(): Settings {
    return this.save.settings;
  }

  /** All that were raised in this visit. */
  get notices(): readonly Notice[] {
    return this.board.raised;
  }

  onChange(listener: (save: Save) => void): () => void {
    return this.keeper.listen(listener);
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    return this.board.listen(listener);
  }

  update(change: (save: Save) => Save): Promise<void> {
    return this.keeper.update(change);
  }

  /** Reads what other tabs have changed. Call it when the page comes back into view: a frozen tab hears nothing. */
  refresh(): Promise<void> {
    return this.keeper.sync();
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    return this.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
  }

  importSave(imported: Save): Promise<void> {
    return this.update((save) => adoptSave(save, imported));
  }

  /** The text of a save that was found damaged and set aside, for a person to repair. */
  damagedSave(): Promise<string | undefined> {
    return this.textBesideSave(SAVE_KEYS.damaged);
  }

  lastOverlay(): Promise<string | undefined> {
    return this.textBesideSave(OVERLAY_KEY);
  }

  keepOverlay(text: string): Promise<void> {
    return this.transactions.run((transaction) => transaction.put("save", OVERLAY_KEY, text));
  }

  /** Call it with each overlay that was served, and never before the first answer: prices may be higher in it. */
  async refundPriceDrops(content: Pick<Bible, "meta_upgrades">): Promise<void> {
    let refund = 0;
    await this.update((save) => {
      const settled = refundPriceDrops(save, content);
      refund = totalPaid(save) - totalPaid(settled);
      return settled;
    });
    if (refund > 0) this.board.raise(refundNotice(refund));
  }

  async suspend(run: SuspendedRun): Promise<void> {
    const surplus = await this.transactions.run(async (transaction) => {
      const stored = examineSave(await transaction.get("save", SAVE_KEYS.current));
      const saves = typeof stored === "object" ? [stored, this.save] : [this.save];
      // Another tab may have finished this run, and a finished run must not come back.
      return saves.some((save) => save.bankedRuns.includes(run.id)) ? [] : putSuspended(transaction, run);
    });
    for (const facts of surplus ?? []) await this.finish({ ...facts, outcome: "quit", telemetry: [] });
  }

  suspendedRun(): Promise<SuspendedRun | undefined> {
    return this.transactions.run((transaction) => latestSuspended(transaction, this.save.bankedRuns));
  }

  async finish({ replay, telemetry, ...run }: FinishedRun): Promise<Banking> {
    const result = { ...run, won: run.outcome === "won" };
    let banking: Banking = { banked: false, newBest: false };
    await this.keeper.update(
      (save) => {
        const next = bankRun(save, result);
        banking = { banked: next !== save, newBest: next !== save && isNewBest(save, result) };
        return next;
      },
      (transaction) => deleteSuspended(transaction, run.id),
    );
    if (!banking.banked) return banking;
    if (replay !== undefined) await this.replays.add({ ...run, kept: false }, replay);
    // A sandbox run says nothing of what players choose.
    if (!run.sandbox) await this.telemetry.change((queue) => enqueueRun(queue, run.id, telemetry));
    return banking;
  }

  private async textBesideSave(key: string): Promise<string | undefined> {
    const record = await this.transactions.run((transaction) => transaction.get("save", key));
    return typeof record === "string" ? record : undefined;
  }
}
