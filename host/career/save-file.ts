import { ShardwakeError } from "../base/error.ts";
import { placeIn, refusal } from "../base/refusal.ts";
import { readJson } from "../files/json.ts";
import { type FileKind, type FileSource, KB } from "../files/text.ts";
import { isRecord } from "../base/is-record.ts";
import { migrate } from "../files/migrate.ts";
import { validate } from "../files/validate.ts";
import { type Save, SAVE_FORMAT, SAVE_MIGRATIONS, saveSchema } from "./save.ts";

export const SAVE_FILE: FileKind = { noun: "a save", code: "BAD_SAVE", maxBytes: 500 * KB };

/** Opens a save of this version or any earlier one. */
export function readSave(source: FileSource, file: string): Save {
  const json = readJson(source, file, SAVE_FILE);
  if (!isRecord(json)) throw refusal("BAD_SAVE", file, json, "a Shardwake save, which is an object");
  if (json.format !== SAVE_FORMAT) throw refusal("BAD_SAVE", placeIn(file, ["format"]), json.format, SAVE_FORMAT);
  return validate(saveSchema, migrate(json, SAVE_MIGRATIONS, file, "BAD_SAVE"), file, "BAD_SAVE");
}

export function writeSave(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}

/** Reads what a store handed back, where the cause of a refusal matters less than what to do about it. */
export function examineSave(stored: unknown): Save | "absent" | "damaged" | "newer" {
  if (stored === undefined) return "absent";
  try {
    return typeof stored === "string" ? readSave(stored, "save") : "damaged";
  } catch (error) {
    return error instanceof ShardwakeError && error.code === "NEWER_VERSION" ? "newer" : "damaged";
  }
}
