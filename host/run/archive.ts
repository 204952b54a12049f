// The cores and bibles of earlier releases, which are read only when a stored run asks for one.
import { readBytes } from "#bytes";
import { BIBLE_FILE } from "../content/bible.ts";
import type { Entry } from "../content/layout/fields.ts";
import type { PackedTable } from "../content/unpack.ts";
import { readJson } from "../files/json.ts";
import { compileCore } from "../wasm/module.ts";

export interface Archive {
  /** The scalar build. */
  core(rulesVersion: number): Promise<WebAssembly.Module>;
  /** As it was released, and so in the bible's version of that time. */
  bible(rulesVersion: number): Promise<Entry>;
}

async function readData<Data>(place: URL): Promise<Data> {
  return readJson(await readBytes(place), String(place), BIBLE_FILE) as Data;
}

// Each is a relative URL that a bundler can follow.
export const bundledArchive: Archive = {
  core: (version) => compileCore(new URL(`../../data/cores/${version}/core-scalar.wasm`, import.meta.url)),
  bible: (version) => readData(new URL(`../../data/cores/${version}/bible.json`, import.meta.url)),
};

export const firstPackLayout = (): Promise<PackedTable[]> =>
  readData(new URL("../../data/packs/1.json", import.meta.url));
