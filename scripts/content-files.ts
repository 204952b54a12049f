import { readdirSync, readFileSync } from "node:fs";
import { readJson } from "../host/files/json.ts";
import { type FileKind, MB } from "../host/files/text.ts";
import { inCheckout } from "./generated.ts";

const CONTENT_FILE: FileKind = { noun: "a part of the content", code: "BAD_BIBLE", maxBytes: MB };

/** The hand-edited JSON files in a folder of the checkout, comments and all, in the order of their names. */
export function readContentFiles(folder: string): { file: string; json: unknown }[] {
  const names = readdirSync(inCheckout(folder)).filter((name) => name.endsWith(".json"));
  const files = names.sort().map((name) => `${folder}/${name}`);
  return files.map((file) => ({ file, json: readJson(readFileSync(inCheckout(file)), file, CONTENT_FILE) }));
}
