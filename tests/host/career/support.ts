import type { RunResult } from "../../../host/career/bank.ts";
import { freshSave, type Save } from "../../../host/career/save.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";

export { bible };

export const reroll = bible.meta_upgrades.find(({ id }) => id === "levelup-reroll")!;

export const saveWith = (fields: Partial<Save>): Save => ({ ...freshSave(), ...fields });

/** The shop with Reroll at another first price. */
export const rerollAt = (base_cost: number) => ({ meta_upgrades: [{ ...reroll, base_cost }] });

export function runResult(fields: Partial<RunResult> = {}): RunResult {
  return { id: "run-1", mode: "survival", gold: 200, ticks: 6000, kills: 300, won: false, sandbox: false, ...fields };
}
