import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { readSave, writeSave } from "../../../host/career/save-file.ts";
import { freshSave, type Save } from "../../../host/career/save.ts";
import type { Run } from "../../../host/index.ts";
import { OVERLAY_PATH, OVERLAY_POLL_MS } from "../../../web/app/content/overlay-feed.ts";
import { STORES } from "../../../web/storage/database.ts";
import { DATABASE_NAME } from "../../../web/storage/indexed-database.ts";
import { RECORD_VERSION } from "../../../web/storage/records.ts";
import { SAVE_KEYS } from "../../../web/storage/save-store.ts";
import { expect, type Game } from "../support/index.ts";

export interface Seed {
  readonly save?: Partial<Save>;
  /** Stored in place of the current save, beside the last good copy of `save`. */
  readonly damagedSave?: string;
  readonly suspended?: Run;
  /** `text` is stored under the facts of `run`. */
  readonly replays?: readonly { run: Run; text: string }[];
}

type Row = [store: string, key: string, value: unknown];

export const OWNS_REROLL = { paid: { "levelup-reroll": [150] } };

function recordOf(id: string, run: Run): object {
  const { ticks, kills, gold } = run.summary();
  return { ...run.setup, id, version: RECORD_VERSION, storedAtMs: 1, ticks, kills, gold, level: run.pilot(0).level };
}

/** Fills the origin's storage before the game is first opened. */
export async function seedStorage({ page, url }: Game, seed: Seed): Promise<void> {
  const save = writeSave({ ...freshSave(), revision: 1, ...seed.save });
  const rows: Row[] = [
    ["save", SAVE_KEYS.current, seed.damagedSave ?? save],
    ["save", SAVE_KEYS.lastGood, save],
  ];
  if (seed.suspended) {
    rows.push(["suspended", "seeded", recordOf("seeded", seed.suspended)]);
    rows.push(["snapshots", "seeded", seed.suspended.snapshot()]);
  }
  for (const [at, { run, text }] of (seed.replays ?? []).entries()) {
    const id = `replay-${at}`;
    rows.push(["replays", id, { ...recordOf(id, run), outcome: "quit", kept: false }], ["replayTexts", id, text]);
  }
  await page.goto(url + OVERLAY_PATH);
  await page.evaluate(
    ({ name, stores, rows }) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
          for (const store of stores) request.result.createObjectStore(store);
          for (const [store, key, value] of rows) request.transaction!.objectStore(store).put(value, key);
        };
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = reject;
      }),
    { name: DATABASE_NAME, stores: STORES, rows },
  );
}

/** What the game has stored so far. */
export function stored<T>(page: Page, store: (typeof STORES)[number]): Promise<T[]> {
  return page.evaluate(
    ([name, store]) =>
      new Promise<T[]>((resolve, reject) => {
        const request = indexedDB.open(name);
        request.onerror = reject;
        request.onsuccess = () => {
          const all = request.result.transaction(store).objectStore(store).getAll();
          all.onsuccess = () => resolve(all.result);
          request.result.close();
        };
      }),
    [DATABASE_NAME, store] as const,
  );
}

export async function storedSave(page: Page): Promise<Save> {
  return readSave((await stored<string>(page, "save"))[0]!, "the stored save");
}

/** Gives a function that brings the next minute's poll of the overlay forward. Call it before the page loads. */
export async function catchOverlayPolls(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript((periodMs) => {
    const native = window.setInterval;
    const catching = (callback: () => void, ms: number) => {
      if (ms === periodMs) window.addEventListener("minute", callback);
      return native(callback, ms);
    };
    Object.assign(window, { setInterval: catching });
  }, OVERLAY_POLL_MS);
  return async () => {
    await Promise.all([
      page.waitForResponse(`**/${OVERLAY_PATH}`),
      page.evaluate(() => window.dispatchEvent(new Event("minute"))),
    ]);
  };
}

/** The ids of the cards on the level-up panel, once it takes input. */
export async function cardsShown(game: Game): Promise<string[]> {
  await game.cardsReady();
  return game.cards.evaluateAll((elements) =>
    elements.map((element) => element.getAttribute("data-id")!.replace(/^card:\d+:/, "")),
  );
}

export const gold = (game: Game, amount: number): Locator =>
  game.page.getByRole("group", { name: `${amount} gold`, exact: true });

export async function openTab(game: Game, screen: string, tab: string): Promise<void> {
  await game.button(screen).click();
  await game.page.getByRole("tab", { name: tab }).click();
}

export async function buyReroll(game: Game): Promise<void> {
  await game.page.getByRole("tab", { name: "UTILITY" }).click();
  await game.widget("item:levelup-reroll").click();
  await game.button("BUY 150").click();
  await expect.poll(async () => (await storedSave(game.page)).paid).toEqual(OWNS_REROLL.paid);
}

/** The text of the file that a button exports. */
export async function exported(button: Locator): Promise<string> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function importWith(button: Locator, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
}

/** Runs the built command. */
export function shardwake(...args: string[]): { status: number | null; stdout: string } {
  return spawnSync(process.execPath, ["dist/host/node/main.js", ...args], { encoding: "utf8" });
}
