import { ShardwakeError } from "../base/error.ts";
import { placeIn, refusal } from "../base/refusal.ts";
import { readJson } from "../files/json.ts";
import { type FileKind, type FileSource, KB } from "../files/text.ts";
import { isRecord } from "../base/is-record.ts";
import { checkVersion, validate } from "../files/validate.ts";
import { type Save, SAVE_FORMAT, saveSchema } from "./save.ts";

export const SAVE_FILE: FileKind = { noun: "a save", code: "BAD_SAVE", maxBytes: 500 * KB };

export type Migration = (older: Record<string, unknown>) => Record<string, unknown>;

/** Entry n - 1 turns a save of version n into one of version n + 1. Add one whenever `SAVE_VERSION` goes up. */
const MIGRATIONS: readonly Migration[] = [];

/** Brings parsed JSON of any earlier version up to the newest, one version at a time. */
export function migrateSave(json: unknown, file: string, migrations = MIGRATIONS): Record<string, unknown> {
  if (!isRecord(json)) throw refusal("BAD_SAVE", file, json, "a Shardwake save, which is an object");
  if (json.format !== SAVE_FORMAT) throw refusal("BAD_SAVE", placeIn(file, ["format"]), json.format, SAVE_FORMAT);
  const newest = migrations.length + 1;
  const version = checkVersion(json.version, newest, placeIn(file, ["version"]), "BAD_SAVE");
  return { ...migrations.slice(version - 1).reduce((older, migrate) => migrate(older), json), version: newest };
}

export function readSave(source: FileSource, file: string): Save {
  return validate(saveSchema, migrateSave(readJson(source, file, SAVE_FILE), file), file, "BAD_SAVE");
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
