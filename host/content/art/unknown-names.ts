// A name that no art has is no error, since a later release may bundle it. It gets plain art, and this warning.
import { closest } from "fastest-levenshtein";
import { show } from "../../base/refusal.ts";
import { entriesOf, type Bible } from "../layout/walk.ts";
import type { Problem } from "../problem.ts";
import { type ArtLibrary, PLAIN } from "./library.ts";
import type { Art, ArtTable } from "./tables.ts";

type Use = readonly [path: Problem["path"], table: ArtTable, name: string | undefined];

const NOUNS: Readonly<Record<ArtTable, string>> = {
  shapes: "shape",
  icons: "icon",
  weapon_looks: "weapon look",
  reaction_looks: "reaction look",
  sounds: "sound",
  instruments: "instrument",
  beats: "beat",
  scores: "score",
  motifs: "motif",
  riffs: "riff",
};

function* usesInMusic({ beats = [], scores = [], motifs = [], riffs = [] }: Art): Generator<Use> {
  for (const [row, { drums }] of beats.entries()) {
    for (const [place, { sound }] of drums.entries()) yield [["beats", row, "drums", place, "sound"], "sounds", sound];
  }
  for (const [row, { acts }] of scores.entries()) {
    for (const [place, act] of acts.entries()) {
      const path = ["scores", row, "acts", place];
      for (const key of ["lead", "pad", "bass", "pluck"] as const) yield [[...path, key], "instruments", act[key]];
      yield [[...path, "beat"], "beats", act.beat];
    }
  }
  for (const [row, { lead, beat }] of motifs.entries()) {
    yield [["motifs", row, "lead"], "instruments", lead];
    yield [["motifs", row, "beat"], "beats", beat];
  }
  for (const [row, { instrument }] of riffs.entries()) yield [["riffs", row, "instrument"], "instruments", instrument];
}

function* usesInArt(art: Art): Generator<Use> {
  const { shapes = [], weapon_looks = [], reaction_looks = [] } = art;
  for (const [row, { crest, larger = [] }] of shapes.entries()) {
    yield [["shapes", row, "crest"], "shapes", crest];
    for (const [place, name] of larger.entries()) yield [["shapes", row, "larger", place], "shapes", name];
  }
  for (const [row, look] of weapon_looks.entries()) {
    for (const key of ["shape", "evolved_shape", "second_evolved_shape"] as const) {
      yield [["weapon_looks", row, key], "shapes", look[key]];
    }
    yield [["weapon_looks", row, "sound"], "sounds", look.sound];
  }
  for (const [row, { shape }] of reaction_looks.entries()) yield [["reaction_looks", row, "shape"], "shapes", shape];
  yield* usesInMusic(art);
}

function* usesInRows(bible: Bible): Generator<Use> {
  for (const { entry, layout, path } of entriesOf(bible)) {
    for (const [key, { art }] of Object.entries(layout.fields)) {
      const name = entry[key];
      if (art && typeof name === "string") yield [[...path, key], art, name];
    }
  }
}

function* unknown(uses: Iterable<Use>, library: ArtLibrary): Generator<Problem> {
  for (const [path, table, name] of uses) {
    // Any shape can stand as an icon.
    const tables = table === "icons" ? [library.icons, library.shapes] : [library[table]];
    if (name === undefined || name === PLAIN || tables.some((entries) => entries.has(name))) continue;
    const known = tables.flatMap((entries) => [...entries.keys()]);
    const nearest = show(closest(name, known));
    yield {
      path,
      message: `no ${NOUNS[table]} is called ${show(name)}, so it gets a plain one; the nearest is ${nearest}`,
    };
  }
}

export const unknownNamesInArt = (art: Art, library: ArtLibrary): Problem[] => [...unknown(usesInArt(art), library)];

export const unknownNames = (bible: Bible, library: ArtLibrary): Problem[] => [
  ...unknown([...usesInRows(bible), ...usesInArt(bible)], library),
];
