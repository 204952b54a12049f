import { ShardwakeError } from "../base/error.ts";
import { placeIn } from "../base/refusal.ts";
import { readJson } from "../files/json.ts";
import { MB, type FileKind, type FileSource } from "../files/text.ts";
import { isRecord } from "../base/is-record.ts";
import { checkVersion, validate } from "../files/validate.ts";
import { BIBLE, BIBLE_VERSION } from "./layout/bible.ts";
import { bibleSchema, type Bible } from "./schema.ts";

export const BIBLE_FILE: FileKind = { noun: "a bible", code: "BAD_BIBLE", maxBytes: 4 * MB };

/** A copy of parsed JSON with its defaults filled in, once every field and every reference is right. */
export function checkBible(json: unknown, file: string): Bible {
  if (isRecord(json) && json.version !== undefined) {
    checkVersion(json.version, BIBLE_VERSION, placeIn(file, ["version"]), "BAD_BIBLE");
  }
  const bible = validate(BIBLE.schema, json, file, "BAD_BIBLE");
  // Fields are sound by now, so whatever is left concerns how they fit together, and is already a whole sentence.
  const [problem] = bibleSchema.safeParse(bible).error?.issues ?? [];
  if (problem) throw new ShardwakeError("BAD_BIBLE", `${placeIn(file, problem.path)}: ${problem.message}`);
  return bible;
}

export function readBible(source: FileSource, file: string): Bible {
  return checkBible(readJson(source, file, BIBLE_FILE), file);
}
