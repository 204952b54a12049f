import { readFile } from "node:fs/promises";
import { readWasm as fetchWasm } from "../wasm/fetch-wasm.ts";

/** What `#wasm` is in Node, whose `fetch` refuses files. Text that is not a URL is a path. */
export function readWasm(place: URL | string): Promise<Uint8Array> {
  const text = String(place);
  if (/^(https?|data|blob):/.test(text)) return fetchWasm(text);
  return readFile(text.startsWith("file:") ? new URL(text) : text);
}
