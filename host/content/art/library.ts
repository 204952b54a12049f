// Finds art by name: in a bible's own tables first, and then in the bundled ones.
import type { Art, ArtEntry, ArtTable } from "./tables.ts";

export type ArtLibrary = { readonly [Table in ArtTable]: ReadonlyMap<string, ArtEntry<Table>> };

/** The name by which a row says that it has no art, and so gets the plain art of its kind. */
export const PLAIN = "plain";

const byId = <Entry extends { id: string }>(bundled: Entry[] = [], own: Entry[] = []): Map<string, Entry> =>
  new Map([...bundled, ...own].map((entry) => [entry.id, entry]));

export function artLibrary(own: Art, bundled: Art): ArtLibrary {
  return {
    shapes: byId(bundled.shapes, own.shapes),
    icons: byId(bundled.icons, own.icons),
    weapon_looks: byId(bundled.weapon_looks, own.weapon_looks),
    reaction_looks: byId(bundled.reaction_looks, own.reaction_looks),
    sounds: byId(bundled.sounds, own.sounds),
    instruments: byId(bundled.instruments, own.instruments),
    beats: byId(bundled.beats, own.beats),
    scores: byId(bundled.scores, own.scores),
    motifs: byId(bundled.motifs, own.motifs),
    riffs: byId(bundled.riffs, own.riffs),
  };
}

/** For a name that the game itself asks for, which the bundled art must have. */
export function stock<Entry>(table: ReadonlyMap<string, Entry>, name: string): Entry {
  const entry = table.get(name);
  if (!entry) throw new Error(`The bundled art has no "${name}".`);
  return entry;
}
