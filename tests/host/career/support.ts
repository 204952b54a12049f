import { readFileSync } from "node:fs";
import type { RunResult } from "../../../host/career/bank.ts";
import { freshSave, type Save } from "../../../host/career/save.ts";
import type { ShopItem } from "../../../host/career/shop.ts";
import { bibleSchema } from "../../../host/content/schema.ts";

export const bible = bibleSchema.parse(JSON.parse(readFileSync("data/bible.json", "utf8")));

export const itemNamed = (id: string): ShopItem => bible.meta_upgrades.find((item) => item.id === id)!;
export const reroll = itemNamed("levelup-reroll");

export const saveWith = (fields: Partial<Save>): Save => ({ ...freshSave(), ...fields });

/** The shop with Reroll at another first price. */
export const rerollAt = (base_cost: number) => ({ meta_upgrades: [{ ...reroll, base_cost }] });

export function runResult(fields: Partial<RunResult> = {}): RunResult {
  return { id: "run-1", mode: "survival", gold: 200, ticks: 6000, kills: 300, won: false, sandbox: false, ...fields };
}
