// A room's mods as they travel: one text, which is empty for none.
import { ShardwakeError } from "../base/error.ts";
import { MAX_MODS, type ModSource } from "../content/mods/format.ts";
import { readSiteMods, SITE_MODS_FILE, type SiteMods } from "../content/mods/site-list.ts";
import { bytesToText, textToBytes } from "../files/packed-bytes.ts";

export function packMods(sources: readonly ModSource[]): string {
  const list: SiteMods = { mods: sources.map(({ json }) => json) };
  return sources.length === 0 ? "" : bytesToText(new TextEncoder().encode(JSON.stringify(list)));
}

/** They come from another player, and have still to be checked. */
export function unpackMods(text: string): ModSource[] {
  if (text === "") return [];
  const bytes = textToBytes(text, SITE_MODS_FILE.maxBytes);
  if (!bytes) throw new ShardwakeError("BAD_MOD", "the room's mods: they are damaged, or too large");
  const { mods } = readSiteMods(bytes);
  return mods.slice(0, MAX_MODS + 1).map((json, place) => ({ file: `mods[${place}]`, json }));
}
