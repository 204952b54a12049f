import { readFile } from "node:fs/promises";
import { readBytes as fetchBytes } from "../base/fetch-bytes.ts";

/** What `#bytes` is in Node, whose `fetch` refuses files. Text that is not a URL is a path. */
export function readBytes(place: URL | string): Promise<Uint8Array> {
  const text = String(place);
  if (/^(https?|data|blob):/.test(text)) return fetchBytes(text);
  return readFile(text.startsWith("file:") ? new URL(text) : text);
}
