// Keeps the save. A tab never writes its own copy: it holds a list of pure changes, and applies them to whatever is
// stored, inside one transaction. So a stale tab cannot undo another's purchase, and a change that could not be
// written stays on the list, and in effect, until it can be.
import { Listeners } from "../../host/base/listeners.ts";
import { freshSave, type Save, saveSchema } from "../../host/career/save.ts";
import { examineSave, writeSave } from "../../host/career/save-file.ts";
import type { Transaction, Work } from "./database.ts";
import { NOTICES, type Notices } from "./notices.ts";
import type { TransactionQueue } from "./transaction-queue.ts";

export const SAVE_KEYS = { current: "current", lastGood: "last-good", damaged: "damaged" } as const;

interface Change {
  apply(save: Save): Save;
  /** Commits together with the change. */
  readonly alongside?: Work<void>;
}

function applied(save: Save, change: Change): Save {
  const next = change.apply(save);
  return next === save ? save : { ...next, revision: next.revision + 1 };
}

export class SaveStore {
  save = freshSave();
  /** A newer version's save, which this one leaves alone. Its text is absent where it could not be read. */
  newer: { readonly text?: string } | undefined;
  /** What storage held when this tab last saw it. */
  private stored = this.save;
  private pending: Change[] = [];
  private readonly listeners = new Listeners<Save>();

  /** @param onWritten Called after this tab has changed the stored save. */
  constructor(
    private readonly transactions: TransactionQueue,
    private readonly notices: Notices,
    private readonly onWritten: () => void,
  ) {}

  listen(listener: (save: Save) => void): () => void {
    return this.listeners.add(listener);
  }

  /** Whether every change of this tab's has been written. */
  get written(): boolean {
    return this.pending.length === 0;
  }

  noteNewer(stored: unknown): void {
    this.newer = typeof stored === "string" ? { text: stored } : {};
    this.notices.raise(NOTICES.newer);
  }

  /** Shows at once. The last call of `apply` before this resolves is the one that counts. */
  async update(apply: Change["apply"], alongside?: Work<void>): Promise<void> {
    const change = { apply, alongside };
    const next = applied(this.save, change);
    // A change that breaks the save is a fault in the caller, and must not reach storage.
    saveSchema.parse(next);
    this.pending.push(change);
    this.show(next);
    await this.sync();
  }

  /** Writes this tab's changes and reads those of the others. */
  async sync(): Promise<void> {
    const result = await this.transactions.run(async (transaction) => {
      const changes = this.pending.slice();
      const found = await this.read(transaction);
      if (!found) return undefined;
      const save = changes.reduce(applied, found.save);
      const written = save !== found.save || found.repair;
      if (written) await write(transaction, save);
      for (const change of changes) await change.alongside?.(transaction);
      return { save, changes, written };
    });
    if (!result) return;
    this.stored = result.save;
    this.pending = this.pending.filter((change) => !result.changes.includes(change));
    this.show(this.pending.reduce(applied, this.stored));
    if (result.written) this.onWritten();
  }

  /**
   * Gives the stored save, and leaves it stored in this version's format. A tab of an older release then keeps off it,
   * and so cannot bank a stale copy of a run that goes on here.
   */
  async claim(transaction: Transaction): Promise<Save | undefined> {
    const save = (await this.read(transaction))?.save;
    if (save && (await transaction.get("save", SAVE_KEYS.current)) !== writeSave(save)) await write(transaction, save);
    return save;
  }

  /** Gives nothing for a newer version's save, which must be left alone. */
  private async read(transaction: Transaction): Promise<{ save: Save; repair: boolean } | undefined> {
    const record = await transaction.get("save", SAVE_KEYS.current);
    const current = examineSave(record);
    if (typeof current === "object") return { save: current, repair: false };
    const fallback = current === "newer" ? record : await transaction.get("save", SAVE_KEYS.lastGood);
    const lastGood = examineSave(fallback);
    if (lastGood === "newer") return void this.noteNewer(fallback);
    // When site data is cleared under an open tab, that tab's copy is the last good one.
    const save = typeof lastGood === "object" ? lastGood : this.stored;
    if (current === "damaged") {
      await transaction.put("save", SAVE_KEYS.damaged, record);
      this.notices.raise(save.revision > 0 ? NOTICES.restored : NOTICES.lost);
    }
    return { save, repair: current === "damaged" || save.revision > 0 };
  }

  private show(save: Save): void {
    if (writeSave(save) === writeSave(this.save)) return;
    this.save = save;
    this.listeners.tell(save);
  }
}

async function write(transaction: Transaction, save: Save): Promise<void> {
  const text = writeSave(save);
  await transaction.put("save", SAVE_KEYS.current, text);
  await transaction.put("save", SAVE_KEYS.lastGood, text);
}
