import { z } from "zod";
import { NONE, TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { PLAIN } from "../art/library.ts";
import type { ArtTable } from "../art/tables.ts";
import { BEAT_TICKS } from "./parts.ts";

/** A bible entry as the generic walkers see it. */
export type Entry = Record<string, unknown>;

/** What a field can look at while it is checked or packed. */
export interface Scope {
  bible: Entry;
  /** The entry that holds the field, and the entry that holds that one. */
  entry: Entry;
  parent: Entry;
}

/** How a field is stored. Every slot of a pack record is four bytes. */
export type Packing =
  | { as: "number"; type: "i32" | "f32"; min: number; max: number; unit?: Unit; encode: (value: never) => number }
  | {
      /** A row of `table`, or a number in min..max whose meaning depends on the entry. */
      as: "ref";
      table?: string;
      min: number;
      max: number;
      /** The words allowed here, and the number of each. */
      choices: (scope: Scope) => Map<string, number>;
    }
  | { as: "list"; table: string; one: string; record: RecordLayout; min: number; max: number }
  | { as: "child"; table: string; record: RecordLayout; min: number }
  | { as: "offer" };

/** The ending of a bible key, and the ending that the core's field has instead. */
export type Unit = readonly [bible: string, core: string];

/** One key of a bible entry. Without `packing` it is for display only, and never reaches the core or a hash. */
export interface Field<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  packing?: Packing;
  /** The table of art that its value names an entry of. */
  art?: ArtTable;
}

export interface RecordLayout<Fields extends Record<string, Field> = Record<string, Field>> {
  /** The core's class is this name followed by `Def`. */
  name: string;
  fields: Fields;
  schema: z.ZodObject<{ [Key in keyof Fields]: Fields[Key]["schema"] }, z.core.$strict>;
}

export function record<Fields extends Record<string, Field>>(name: string, fields: Fields): RecordLayout<Fields> {
  const shape = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.schema]));
  return { name, fields, schema: z.strictObject(shape) as RecordLayout<Fields>["schema"] };
}

export const shown = <Schema extends z.ZodType>(schema: Schema): Field<Schema> => ({ schema });

/** The same field, which a bible may leave out. */
export function orElse<Schema extends z.ZodType>(
  value: z.core.util.NoUndefined<z.output<Schema>>,
  field: Field<Schema>,
): Field<z.ZodDefault<Schema>> {
  return { ...field, schema: field.schema.default(value).describe(field.schema.description ?? "") };
}

function measure(type: "i32" | "f32", convert: (value: number) => number, unit?: Unit) {
  return (min: number, max: number, about: string): Field<z.ZodNumber> => ({
    schema: z.number().min(min).max(max).describe(about),
    packing: { as: "number", type, unit, min: convert(min), max: convert(max), encode: convert },
  });
}

export const real = measure("f32", (value) => value);
export const ticks = measure("i32", (seconds) => Math.round(seconds * TICKS_PER_SECOND), ["_s", "_ticks"]);
export const beats = measure("i32", (seconds) => Math.ceil((seconds * TICKS_PER_SECOND) / BEAT_TICKS), [
  "_s",
  "_beats",
]);
export const rate = measure("f32", (perSecond) => perSecond / TICKS_PER_SECOND, ["_per_s", "_per_tick"]);
export const turns = measure("f32", (degrees) => degrees / 360, ["_deg", "_turns"]);

export function whole(min: number, max: number, about: string): Field<z.ZodNumber> {
  const { schema, packing } = measure("i32", (value) => value)(min, max, about);
  return { schema: schema.int().describe(about), packing };
}

export function flag(about: string): Field<z.ZodBoolean> {
  return {
    schema: z.boolean().describe(about),
    packing: { as: "number", type: "i32", min: 0, max: 1, encode: Number },
  };
}

type Words = readonly [string, ...string[]];
type WordSchema<List extends Words> = z.ZodEnum<z.core.util.ToEnum<List[number]>>;

export function oneOf<const List extends Words>(words: List, about: string): Field<WordSchema<List>> {
  const encode = (word: string): number => words.indexOf(word);
  return {
    schema: z.enum(words).describe(about),
    packing: { as: "number", type: "i32", min: 0, max: words.length - 1, encode },
  };
}

export function anyOf<const List extends Words>(
  words: List,
  about: string,
): Field<z.ZodDefault<z.ZodArray<WordSchema<List>>>> {
  const encode = (chosen: string[]): number => chosen.reduce((bits, word) => bits | (1 << words.indexOf(word)), 0);
  return {
    schema: z.array(z.enum(words)).default([]).describe(about),
    packing: { as: "number", type: "i32", min: 0, max: (1 << words.length) - 1, encode },
  };
}

/** The same word, reference or child, which packs as NONE when it is left out. */
export function optional<Schema extends z.ZodType>({ schema, packing }: Field<Schema>): Field<z.ZodOptional<Schema>> {
  const widened = packing && packing.as !== "list" && "min" in packing ? { ...packing, min: NONE } : packing;
  return { schema: schema.optional().describe(schema.description ?? ""), packing: widened };
}

/** Each entry's place in a list, by its id. */
export function placesById(entries: unknown): Map<string, number> {
  return new Map((entries as { id: string }[]).map(({ id }, place) => [id, place]));
}

/** The id of an entry in one of the bible's top-level lists. */
export function ref(table: string, about: string): Field<z.ZodString> {
  return {
    schema: z.string().describe(about),
    packing: { as: "ref", table, min: 0, max: 0, choices: ({ bible }) => placesById(bible[table]) },
  };
}

/** A word whose allowed values depend on the entry around it. */
export function choice(
  min: number,
  max: number,
  about: string,
  choices: (scope: Scope) => Map<string, number>,
): Field<z.ZodString> {
  return { schema: z.string().describe(about), packing: { as: "ref", min, max, choices } };
}

/** Entries of their own, which go into the pack's `table`. The core reaches each through a method named `one`. */
export function list<Fields extends Record<string, Field>>(
  [one, table]: readonly [one: string, table: string],
  layout: RecordLayout<Fields>,
  min: number,
  max: number,
): Field<z.ZodArray<RecordLayout<Fields>["schema"]>> {
  return {
    schema: z.array(layout.schema).min(min).max(max),
    packing: { as: "list", table, one, record: layout as RecordLayout, min, max },
  };
}

/** A single entry, which goes into the pack's `table`. */
export function child<Fields extends Record<string, Field>>(
  table: string,
  layout: RecordLayout<Fields>,
): Field<RecordLayout<Fields>["schema"]> {
  return { schema: layout.schema, packing: { as: "child", table, record: layout as RecordLayout, min: 0 } };
}

export const word = z
  .string()
  .max(32)
  .regex(/^[a-z][a-z0-9-]*$/, "lower-case letters, digits and hyphens, starting with a letter");

/** What every named entry has. */
export const NAMED = {
  id: shown(word.describe("What files and programs call it.")),
  name: shown(z.string().min(1).max(40).describe("What players see.")),
  text: shown(z.string().max(700).describe("A description for players. {key} shows one of the entry's numbers.")),
};

export const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, "a colour such as #40c8ff");

/** The name of an entry in the bible's own art, or else in the bundled art. */
export function artName(art: ArtTable, about: string): Field<z.ZodOptional<z.ZodString>> {
  return { schema: word.optional().describe(about), art };
}

export const ICON = { icon: orElse(PLAIN, { schema: word.describe("The name of an icon or a shape."), art: "icons" }) };
export const LOOK = {
  shape: orElse(PLAIN, { schema: word.describe("The name of a shape."), art: "shapes" }),
  color: shown(color),
};
