import { adoptSave, bankRun, isNewBest } from "../../host/career/bank.ts";
import type { Save } from "../../host/career/save.ts";
import { writeSave } from "../../host/career/save-file.ts";
import type { Settings } from "../../host/career/settings.ts";
import { refundPriceDrops, totalPaid } from "../../host/career/shop.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { QueueStore } from "../../host/telemetry/delivery.ts";
import { enqueueRun } from "../../host/telemetry/queue.ts";
import { ModLibrary } from "./mod-library.ts";
import { type Notice, type Notices, refundNotice } from "./notices.ts";
import type { Outcome, RunFacts } from "./records.ts";
import { ReplayLibrary } from "./replay-library.ts";
import { SAVE_KEYS, type SaveStore } from "./save-store.ts";
import {
  dropFinished,
  getSuspended,
  putSuspended,
  type SuspendedRecord,
  suspendedRecords,
  type SuspendedRun,
} from "./suspended-runs.ts";
import { telemetryStore } from "./telemetry-store.ts";
import type { TransactionQueue } from "./transaction-queue.ts";
import { unbankedRuns } from "./unbanked-runs.ts";

export interface FinishedRun extends RunFacts {
  readonly outcome: Outcome;
  /** From `run.replay()`. Absent when the run could no longer be opened. */
  readonly replay?: string;
  /** From `run.telemetry()`. */
  readonly telemetry: readonly object[];
}

export interface Banking {
  /** False when the run had been banked before, in this tab or another, or when it goes on. */
  readonly banked: boolean;
  /** Whether it is the best run so far in its mode. */
  readonly newBest: boolean;
  /** The run as another tab has stored it, when that is further on. It is then neither ended nor banked. */
  readonly goesOn?: RunFacts;
}

const OVERLAY_KEY = "overlay";

/**
 * Everything that the page keeps between visits. `openStorage` makes one. No method rejects because storage is full,
 * blocked or corrupt: the game goes on from memory and a notice says so.
 */
export class CareerStorage {
  readonly replays: ReplayLibrary;
  readonly mods: ModLibrary;
  readonly telemetry: QueueStore;

  /**
   * @param lasting False when nothing outlives this visit.
   * @param close Lets go of the database and of the other tabs, once what is under way has been written.
   */
  constructor(
    private readonly transactions: TransactionQueue,
    private readonly saves: SaveStore,
    private readonly noticeList: Notices,
    private readonly lasting: boolean,
    readonly close: () => Promise<void>,
  ) {
    this.replays = new ReplayLibrary(transactions);
    this.mods = new ModLibrary(transactions);
    this.telemetry = telemetryStore(transactions);
  }

  /** Always current, whichever tab changed it. */
  get save(): Save {
    return this.saves.save;
  }

  get settings(): Settings {
    return this.save.settings;
  }

  /** All that were raised in this visit. */
  get notices(): readonly Notice[] {
    return this.noticeList.raised;
  }

  /** Whether a newer version's save is stored. `save` then lasts only for this visit. */
  get hasNewerSave(): boolean {
    return this.saves.newer !== undefined;
  }

  /** Calls back after each change to the save. Returns the function that stops it. */
  onChange(listener: (save: Save) => void): () => void {
    return this.saves.listen(listener);
  }

  /** Calls back with the notices raised so far, then with each new one. Returns the function that stops it. */
  onNotice(listener: (notice: Notice) => void): () => void {
    return this.noticeList.listen(listener);
  }

  /** Applies a pure change to the stored save, not this tab's copy of it, in one transaction. */
  update(change: (save: Save) => Save): Promise<void> {
    return this.saves.update(change);
  }

  /** Reads what other tabs have changed. Call it when the page comes back into view: a frozen tab hears nothing. */
  async refresh(): Promise<void> {
    await this.saves.sync();
    if (this.hasNewerSave) return;
    const unbanked = await this.transactions.run((transaction) => unbankedRuns(transaction, this.save.bankedRuns));
    for (const run of unbanked ?? []) await this.bank(run);
    if (this.saves.written)
      await this.transactions.run((transaction) => dropFinished(transaction, this.save.bankedRuns));
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    return this.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
  }

  /** Says how long the imported save will last. It never takes the place of a newer version's. */
  async importSave(imported: Save): Promise<"stored" | "this-visit" | "refused"> {
    await this.saves.sync();
    if (this.hasNewerSave) return "refused";
    await this.update((save) => adoptSave(save, imported));
    return this.lasting && this.saves.written ? "stored" : "this-visit";
  }

  /** The text of the player's save: a newer version's as it is stored, or nothing if that cannot be read. */
  async exportSave(): Promise<string | undefined> {
    await this.saves.sync();
    return this.saves.newer ? this.saves.newer.text : writeSave(this.save);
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
    if (refund > 0) this.noticeList.raise(refundNotice(refund));
  }

  /** Call it every few seconds, when the page hides, and after each pick, reroll and skip. */
  async suspend(run: SuspendedRun): Promise<void> {
    const finished = await this.transactions.run(async (transaction) => {
      const saves = [await this.saves.claim(transaction), this.save];
      // Another tab may have finished this run, and a finished run must not come back.
      if (saves.some((save) => save?.bankedRuns.includes(run.id))) return true;
      await putSuspended(transaction, run);
      return false;
    });
    if (finished) await this.saves.sync();
  }

  /** The runs that were left unfinished, latest first. */
  async suspendedRuns(): Promise<SuspendedRecord[]> {
    const records = await this.transactions.run((transaction) => suspendedRecords.list(transaction));
    // A finished run is still stored while its gold cannot be written, or when an imported save has finished it.
    return (records ?? []).filter(({ id }) => !this.save.bankedRuns.includes(id));
  }

  /** Nothing once the run has been finished, in any tab. */
  async suspendedRun(id: string): Promise<SuspendedRun | undefined> {
    const run = await this.transactions.run((transaction) => getSuspended(transaction, id));
    return this.save.bankedRuns.includes(id) ? undefined : run;
  }

  /** Banks the gold once by the run's id and drops its suspended copy, then stores its replay and telemetry. */
  async finish({ replay, telemetry, ...run }: FinishedRun): Promise<Banking> {
    const banking = await this.bank(run);
    if (!banking.banked) return banking;
    if (replay !== undefined) await this.replays.add({ ...run, kept: false }, replay);
    // A sandbox run says nothing of what players choose. Practice and the Breach would repeat the run before them.
    if (!run.sandbox && !run.practice && !run.breach)
      await this.telemetry.change((queue) => enqueueRun(queue, run.id, telemetry));
    return banking;
  }

  private async bank(run: RunFacts & { readonly outcome: Outcome }): Promise<Banking> {
    const won = run.outcome === "won";
    const further = (await this.suspendedRuns()).find(({ id, ticks }) => id === run.id && ticks > run.ticks);
    // No state is further on than a win.
    if (further && !won) return { banked: false, newBest: false, goesOn: further };
    const result = { ...run, won, gold: Math.max(run.gold, further?.gold ?? 0) };
    let banking: Banking = { banked: false, newBest: false };
    await this.saves.update(
      (save) => {
        // A guest may win at the host's depth, and still opens only the next of their own.
        const depth = run.depth === undefined ? undefined : Math.min(run.depth, save.depthsWon);
        const next = bankRun(save, { ...result, depth });
        banking = { banked: next !== save, newBest: next !== save && isNewBest(save, result) };
        return next;
      },
      (transaction) => suspendedRecords.delete(transaction, run.id),
    );
    return banking;
  }

  private async textBesideSave(key: string): Promise<string | undefined> {
    const record = await this.transactions.run((transaction) => transaction.get("save", key));
    return typeof record === "string" ? record : undefined;
  }
}
