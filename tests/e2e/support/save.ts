import { freshSave, type Save } from "../../../host/career/save.ts";
import { readSave, writeSave } from "../../../host/career/save-file.ts";
import { loadCore, type Run } from "../../../host/index.ts";
import { STORES } from "../../../web/storage/database.ts";
import { DATABASE_NAME } from "../../../web/storage/indexed-database.ts";
import { SAVE_KEYS } from "../../../web/storage/save-store.ts";
import type { Game } from "./game.ts";

/** The part of a save that owns two rerolls. */
export const TWO_REROLLS: Partial<Save> = { paid: { "levelup-reroll": [1, 1] } };

export const saveText = (fields: object): string => writeSave({ ...freshSave(), revision: 1, ...fields });

/** Puts a save in the browser's storage. Call it before the game is first opened. */
export async function seedSave({ page, url }: Game, fields: object): Promise<void> {
  await page.goto(`${url}icon.svg`);
  const seed = { name: DATABASE_NAME, stores: [...STORES], key: SAVE_KEYS.current, text: saveText(fields) };
  await page.evaluate(async ({ name, stores, key, text }) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      for (const store of stores) request.result.createObjectStore(store);
      request.transaction!.objectStore("save").put(text, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, seed);
}

/** Writes over a save that has been seeded. Call it before the game is first opened. */
export async function replaceSave({ page }: Game, text: string): Promise<void> {
  await page.evaluate(
    async ([name, key, text]) => {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("save", "readwrite");
      transaction.objectStore("save").put(text, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    [DATABASE_NAME, SAVE_KEYS.current, text] as const,
  );
}

/** Everything in one of the database's stores. Bytes come as base64. */
function readStore({ page }: Game, store: (typeof STORES)[number]): Promise<Record<string, string>> {
  return page.evaluate(
    async ([name, store]) => {
      const opening = indexedDB.open(name!);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const records = opening.result.transaction(store!).objectStore(store!);
      const [keys, values] = [records.getAllKeys(), records.getAll()];
      await new Promise((resolve) => (values.onsuccess = resolve));
      opening.result.close();
      const texts = values.result.map((value: string | Uint8Array) =>
        typeof value === "string" ? value : btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")),
      );
      return Object.fromEntries(keys.result.map((key, at) => [key, texts[at]]));
    },
    [DATABASE_NAME, store],
  );
}

/** The save in the browser's storage. Call it once the game is open. */
export async function storedSave(game: Game): Promise<Save> {
  const text = (await readStore(game, "save"))[SAVE_KEYS.current];
  return text === undefined ? freshSave() : readSave(text, "the stored save");
}

/** The one suspended run in the browser's storage, restored in Node. */
export async function storedRun(game: Game): Promise<Run | undefined> {
  const [snapshot] = Object.values(await readStore(game, "snapshots"));
  return snapshot === undefined ? undefined : (await loadCore()).restore(Buffer.from(snapshot, "base64"));
}
