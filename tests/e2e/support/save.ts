import { freshSave, type Save } from "../../../host/career/save.ts";
import { writeSave } from "../../../host/career/save-file.ts";
import { STORES } from "../../../web/storage/database.ts";
import { DATABASE_NAME } from "../../../web/storage/indexed-database.ts";
import { SAVE_KEYS } from "../../../web/storage/save-keeper.ts";
import type { Game } from "./game.ts";

/** The part of a save that owns two rerolls. */
export const TWO_REROLLS: Partial<Save> = { paid: { "levelup-reroll": [1, 1] } };

export const saveText = (fields: Partial<Save>): string => writeSave({ ...freshSave(), revision: 1, ...fields });

/** Puts a save in the browser's storage. Call it before the game is first opened. */
export async function seedSave({ page, url }: Game, fields: Partial<Save>): Promise<void> {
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
