// The mods on this device. They lie beside the plain career's save, under keys that no earlier release reads.
import { z } from "zod";
import type { Transaction } from "./database.ts";
import type { TransactionQueue } from "./transaction-queue.ts";

export const MOD_LIST_VERSION = 1;
export const MAX_KEPT_MODS = 64;

const LIST_KEY = `mods.${MOD_LIST_VERSION}`;
const SITE_KEY = "mods.site";
const textKey = (id: string): string => `mod.${id}`;

export const keptModSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string().optional(),
  author: z.string().optional(),
  /** What its mistakes call it. */
  file: z.string(),
  /** Of the link that brought it. */
  url: z.string().optional(),
  on: z.boolean(),
  /** It was switched off when the game stopped, and the player has not been told. */
  stopped: z.boolean().optional(),
});

export type KeptMod = z.output<typeof keptModSchema>;

async function readList(transaction: Transaction): Promise<KeptMod[]> {
  const stored = await transaction.get("save", LIST_KEY);
  return Array.isArray(stored) ? stored.flatMap((entry) => keptModSchema.safeParse(entry).data ?? []) : [];
}

/** Each change is made to what is stored, so two tabs cannot undo each other's. */
export class ModLibrary {
  constructor(private readonly transactions: TransactionQueue) {}

  /** In the order in which they apply. */
  async list(): Promise<KeptMod[]> {
    return (await this.transactions.run(readList)) ?? [];
  }

  /** The file as it was given. */
  fileText(id: string): Promise<string | undefined> {
    return this.read(textKey(id));
  }

  /** It takes the place of a mod with the same id, or else comes last. False if there is no room. */
  async keep(mod: KeptMod, fileText: string): Promise<boolean> {
    const kept = await this.transactions.run(async (transaction) => {
      const mods = await readList(transaction);
      const place = mods.findIndex(({ id }) => id === mod.id);
      if (place < 0 && mods.length >= MAX_KEPT_MODS) return false;
      mods[place < 0 ? mods.length : place] = mod;
      await transaction.put("save", LIST_KEY, mods);
      await transaction.put("save", textKey(mod.id), fileText);
      return true;
    });
    return kept ?? false;
  }

  turn(id: string, on: boolean): Promise<void> {
    return this.change((mods) => mods.map((mod) => (mod.id === id ? { ...mod, on } : mod)));
  }

  move(id: string, by: 1 | -1): Promise<void> {
    return this.change((mods) => {
      const place = mods.findIndex((mod) => mod.id === id);
      if (place >= 0) mods.splice(Math.max(0, place + by), 0, ...mods.splice(place, 1));
      return mods;
    });
  }

  async remove(id: string): Promise<void> {
    await this.change((mods) => mods.filter((mod) => mod.id !== id));
    await this.transactions.run((transaction) => transaction.delete("save", textKey(id)));
  }

  /** For a crash, which a mod may have caused and would cause again before the player could reach the menu. */
  stopAll(): Promise<void> {
    return this.change((mods) => mods.map((mod) => (mod.on ? { ...mod, on: false, stopped: true } : mod)));
  }

  forgetStop(): Promise<void> {
    return this.change((mods) => mods.map((mod) => ({ ...mod, stopped: false })));
  }

  /** The site's own list as it was last served, for playing offline. */
  lastSiteList(): Promise<string | undefined> {
    return this.read(SITE_KEY);
  }

  keepSiteList(text: string): Promise<void> {
    return this.transactions.run((transaction) => transaction.put("save", SITE_KEY, text));
  }

  private change(edit: (mods: KeptMod[]) => KeptMod[]): Promise<void> {
    return this.transactions.run(async (transaction) => {
      const mods = await readList(transaction);
      if (mods.length > 0) await transaction.put("save", LIST_KEY, edit(mods));
    });
  }

  private async read(key: string): Promise<string | undefined> {
    const record = await this.transactions.run((transaction) => transaction.get("save", key));
    return typeof record === "string" ? record : undefined;
  }
}
