// Makes a site's mods.json from the files that `--mod` names.
import { stat } from "node:fs/promises";
import { messageOf } from "../base/error.ts";
import { readSiteMods, type SiteMods } from "../content/mods/site-list.ts";
import type { Bible } from "../content/schema.ts";
import { loadModFiles } from "./cli/mods.ts";
import { warn } from "./cli/output.ts";

export interface ServedMods {
  /** The text of mods.json. */
  readonly text: string;
  readonly bible: Bible;
}

/** Refuses files that are wrong, or too large together for the page to read. */
export async function siteModsOf(files: readonly string[], extra?: Omit<SiteMods, "mods">): Promise<ServedMods> {
  const { mods, bible } = await loadModFiles(files);
  const text = JSON.stringify({ mods: mods.map(({ source }) => source.json), ...extra } satisfies SiteMods);
  readSiteMods(new TextEncoder().encode(text));
  return { text, bible };
}

/** Differs whenever one of the files has been saved, replaced or removed. */
async function stampOf(files: readonly string[]): Promise<string> {
  const found = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return JSON.stringify(found.map((one) => one && [one.ino, one.size, one.ctimeMs]));
}

/** Refuses files that are wrong at the start. After that it reads them when they change, and keeps the last good. */
export async function followMods(files: readonly string[]): Promise<() => Promise<ServedMods>> {
  let stamp = await stampOf(files);
  let latest = Promise.resolve(await siteModsOf(files, { watch: true }));
  const readAgain = (last: ServedMods): Promise<ServedMods> =>
    siteModsOf(files, { watch: true }).catch((thrown: unknown) => {
      warn(`${messageOf(thrown)}\n(the last good mods stay)`);
      return { ...last, text: JSON.stringify({ ...JSON.parse(last.text), mistakes: messageOf(thrown) }) };
    });
  return async () => {
    const now = await stampOf(files);
    if (now !== stamp) latest = latest.then(readAgain);
    stamp = now;
    return latest;
  };
}
