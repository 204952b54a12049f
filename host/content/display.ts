// The part of a pack that lets a bare core explain itself: each row's texts, colour and outline. It follows the names,
// so no hash covers it, and a pack without it is whole. assembly/display/entries.ts reads it.
//
//   entries  each: its table and its `Facet`, a byte each; its row and its length, two bytes each; then that many bytes
//   trailer  where the entries begin, and DISPLAY_MAGIC, four bytes each
import { MAX_PACK_BYTES, Stroke } from "../../assembly/abi.ts";
import { type ArtLibrary, artLibrary } from "./art/library.ts";
import { outlineOf, type Path } from "./art/outline.ts";
import type { Art, ArtEntry } from "./art/tables.ts";
import { SEAL_BYTES } from "./compile.ts";
import { NAMED_TABLES } from "./layout/bible.ts";
import { type Bible, entriesOf, type Visit } from "./layout/walk.ts";
import { withFilledTexts } from "./texts.ts";

/** What an entry says of its row. */
export const Facet = { Text: 0, Price: 1, Unit: 2, Color: 3, Outline: 4 } as const;
/** No text ends like this, since UTF-8 has no byte 0xff. Like every pack, it ends in a NUL. */
export const DISPLAY_MAGIC = 0x000144ff;
/** To a radius. */
export const OUTLINE_UNITS = 256;
/** An axis is stored with this added. A run of zeros would make the compiler split the default pack in two. */
export const OUTLINE_BIAS = 0x4040;
export const PATH_MARK = 0xffff;

/** Where a pack's header says where it ends. */
const END_AT = 12;

type Row = Partial<
  Record<"id" | "text" | "price" | "format" | "color" | "element" | "shape" | "icon" | "look", string>
>;

/** The weapon whose element and shots a row has, if it is one or belongs to one. */
function weaponOf({ table, entry, parent }: Visit, bible: Bible): Row | undefined {
  if (table === "links") return bible.weapons.find(({ id }) => id === entry.id);
  return table === "weapons" ? entry : bible.weapons.find((weapon) => weapon === parent);
}

function lookOf(visit: Visit, bible: Bible, art: ArtLibrary): Pick<Row, "color" | "shape"> {
  const [row, weapon]: [Row, Row | undefined] = [visit.entry, weaponOf(visit, bible)];
  if (!weapon) return { color: row.color, shape: row.color && (row.shape ?? row.icon) };
  const look = art.weapon_looks.get(weapon.look ?? weapon.icon ?? "");
  const plain = { color: bible.elements.find(({ id }) => id === weapon.element)?.color, shape: look?.shape };
  const first = { color: look?.evolved_color ?? plain.color, shape: look?.evolved_shape ?? plain.shape };
  const second = { color: look?.second_evolved_color ?? first.color, shape: look?.second_evolved_shape ?? first.shape };
  return { weapons: plain, evolutions: first, second_evolutions: second }[visit.table] ?? { color: plain.color };
}

const halves = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];
const word = (value: number): number[] => [...halves(value), ...halves(value >> 16)];
const textBytes = (text = ""): number[] => (text === "" ? [] : [...new TextEncoder().encode(`${text}\0`)]);

/** Pairs of 16-bit numbers: PATH_MARK and a `Stroke` before each path, and then its points. */
function outlineBytes(shape: ArtEntry<"shapes">): number[] {
  const { body, lines, core } = outlineOf(shape);
  const numbers = (stroke: Stroke, paths: readonly Path[]): number[] =>
    paths.flatMap((path) => [
      PATH_MARK,
      stroke,
      ...path.flat().map((axis) => Math.round(axis * OUTLINE_UNITS) + OUTLINE_BIAS),
    ]);
  return [...numbers(Stroke.Body, body), ...numbers(Stroke.Line, lines), ...numbers(Stroke.Core, core)].flatMap(halves);
}

function facetsOf(visit: Visit, bible: Bible, art: ArtLibrary): [facet: number, bytes: number[]][] {
  const { text, price, format }: Row = visit.entry;
  const { color, shape: name = "" } = lookOf(visit, bible, art);
  const shape = art.shapes.get(name);
  return [
    [Facet.Text, textBytes(text)],
    [Facet.Price, textBytes(price)],
    [Facet.Unit, textBytes(format === "percent" ? "%" : "")],
    [Facet.Color, color ? word(parseInt(color.slice(1), 16)) : []],
    [Facet.Outline, shape ? outlineBytes(shape) : []],
  ];
}

/** Adds the display part to a pack that has no seal yet. A pack that has no room for it is returned as it is. */
export function withDisplay(pack: Uint8Array, source: Bible, bundledArt: Art): Uint8Array {
  const bible = withFilledTexts(source);
  const [visits, art] = [entriesOf(bible), artLibrary(bible, bundledArt)];
  const entries = NAMED_TABLES.flatMap((name, table) =>
    visits
      .filter((visit) => visit.table === name)
      .flatMap((visit, row) =>
        facetsOf(visit, bible, art).flatMap(([facet, bytes]) =>
          bytes.length === 0 ? [] : [table, facet, ...halves(row), ...halves(bytes.length), ...bytes],
        ),
      ),
  );
  const added = [...entries, ...word(pack.length), ...word(DISPLAY_MAGIC)];
  if (pack.length + added.length + SEAL_BYTES > MAX_PACK_BYTES) return pack;
  const whole = new Uint8Array(pack.length + added.length);
  whole.set(pack);
  whole.set(added, pack.length);
  whole.set(word(whole.length), END_AT);
  return whole;
}
