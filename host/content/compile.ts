// Turns a checked bible into the pack that the core reads. All words are four bytes, little-endian:
//
//   header     magic, version, where the rules end, where the pack ends
//   directory  per table: where its rows begin, and how many there are
//   rows       the tables one after another; the content hash covers the directory and these
//   text       per named table, per row: where its id and its name begin; then the NUL-terminated strings
import { NONE } from "../../assembly/abi.ts";
import { parseCard, type CardIds } from "./card-id.ts";
import { NAMED_TABLES, PACK_MAGIC, PACK_TABLES, PACK_VERSION } from "./layout/bible.ts";
import type { Packing } from "./layout/fields.ts";
import { cardIdsOf, entriesOf, type Bible, type Visit } from "./layout/walk.ts";
import { type PackedTable, wordsPerRow } from "./unpack.ts";

const WORD_BYTES = 4;
const HEADER_WORDS = 4;
/** Of the hash that the core puts after a pack. It counts towards MAX_PACK_BYTES. */
export const SEAL_BYTES = 8;

function floatBits(value: number): number {
  // Adding zero turns -0 into 0, so that equal bibles hash alike.
  return new Int32Array(Float32Array.of(value + 0).buffer)[0] as number;
}

function packCard(id: string, cardIds: CardIds): number[] {
  const { kind, index, mod, crystals } = parseCard(id, cardIds);
  const pair = (first: number): number => (crystals[first] ?? 0) | ((crystals[first + 1] ?? 0) << 16);
  return [kind | (index << 8) | (mod << 16), pair(0), pair(2), pair(4)];
}

/** Packs one field after another. Lists hand out their tables' rows in the order of the entries, which is that of the rows. */
function fieldPacker(cardIds: CardIds): (packing: Packing, value: unknown, visit: Visit) => number[] {
  const claimed = new Map<string, number>();
  const claim = (table: string, count: number): number => {
    const first = claimed.get(table) ?? 0;
    claimed.set(table, first + count);
    return first;
  };
  return (packing, value, visit) => {
    if (value === undefined) return [NONE];
    switch (packing.as) {
      case "number": {
        const number = packing.encode(value as never);
        return [packing.type === "f32" ? floatBits(number) : number];
      }
      case "ref":
        return [packing.choices(visit).get(value as string) ?? NONE];
      case "list":
        return [claim(packing.table, (value as unknown[]).length), (value as unknown[]).length];
      case "child":
        return [claim(packing.table, 1)];
      case "offer":
        return (value as string[]).flatMap((id) => packCard(id, cardIds));
    }
  };
}

/**
 * The pack without its seal, which is the core's own hash of these bytes.
 * @param earlier The layout of an earlier core. A pack only grows, so that core's is the start of each row and of the tables.
 */
export function compilePack(bible: Bible, earlier?: readonly PackedTable[]): Uint8Array {
  const entries = entriesOf(bible);
  const tables = PACK_TABLES.map(({ table }) => entries.filter((visit) => visit.table === table));
  // Rows that it has no table for are left in, and it refuses them.
  while (tables.length > (earlier?.length ?? Infinity) && tables.at(-1)?.length === 0) tables.pop();
  const packField = fieldPacker(cardIdsOf(bible));
  const packRow = (visit: Visit): number[] =>
    Object.entries(visit.layout.fields).flatMap(([key, { packing }]) =>
      packing ? packField(packing, visit.entry[key], visit) : [],
    );

  const packed = new Map(entries.map((visit) => [visit, packRow(visit)]));

  const rowsBegin = HEADER_WORDS + 2 * tables.length;
  const directory: number[] = [];
  const rows: number[] = [];
  for (const [number, visits] of tables.entries()) {
    directory.push((rowsBegin + rows.length) * WORD_BYTES, visits.length);
    const words = earlier?.[number] && wordsPerRow(earlier[number]);
    for (const visit of visits) rows.push(...(packed.get(visit) ?? []).slice(0, words));
  }
  const rulesEnd = (rowsBegin + rows.length) * WORD_BYTES;

  const encoder = new TextEncoder();
  const named = NAMED_TABLES.flatMap((table) => entries.filter((visit) => visit.table === table));
  const strings = named.flatMap(({ entry }) => [entry.id, entry.name].map((text) => encoder.encode(`${text}\0`)));
  let end = rulesEnd + strings.length * WORD_BYTES;
  const starts = strings.map(({ length }) => (end += length) - length);

  const pack = new Uint8Array(end);
  const view = new DataView(pack.buffer);
  const words = [PACK_MAGIC, PACK_VERSION, rulesEnd, end].concat(directory, rows, starts);
  words.forEach((word, place) => view.setInt32(place * WORD_BYTES, word, true));
  strings.forEach((bytes, place) => pack.set(bytes, starts[place]));
  return pack;
}
