// Writes the core's side of the content layout: its enums, its `*Def` classes, and the limits that it checks a pack by.
import { NONE, OFFER_SIZE } from "../assembly/abi.ts";
import { MAX_SEGMENTS } from "../host/content/art/problems.ts";
import { DISPLAY_MAGIC, Facet, OUTLINE_BIAS, OUTLINE_UNITS, PATH_MARK } from "../host/content/display.ts";
import { FIRST_TABLES, NAMED_TABLES } from "../host/content/layout/bible.ts";
import { PACK_MAGIC, PACK_TABLES, PACK_VERSION, tableNumber } from "../host/content/layout/bible.ts";
import type { Field, Packing, RecordLayout } from "../host/content/layout/fields.ts";
import { BEAT_TICKS, PARTS } from "../host/content/layout/parts.ts";

const NOTICE = "// Generated from host/content/layout by `npm run build:core`.\n";
const OFFER_WORDS = OFFER_SIZE * 4;
/** Stands in for a word that no row may lack: it is outside every limit. */
const REQUIRED = -(2 ** 31);

const pascal = (words: string): string => words.replace(/(?:^|[-_])(.)/g, (_, letter: string) => letter.toUpperCase());

/** `cooldown_s` becomes `cooldownTicks`, and `UpgradeSystem.RESUME_INVULN_TICKS` becomes `resumeInvulnTicks`. */
function fieldName(key: string, packing: Packing): string {
  const [from, to] = (packing.as === "number" && packing.unit) || ["", ""];
  if (!key.endsWith(from)) throw new Error(`The key ${key} must end in its unit, ${from}.`);
  const words = (key.slice(0, key.length - from.length) + to).replace(/^.*\./, "").toLowerCase();
  return words.charAt(0) + pascal(words).slice(1);
}

function packedFields(layout: RecordLayout): [string, Packing, Field["schema"]][] {
  return Object.entries(layout.fields).flatMap(([key, { packing, schema }]) =>
    packing ? [[key, packing, schema]] : [],
  );
}

function members(key: string, packing: Packing): string[] {
  const name = fieldName(key, packing);
  switch (packing.as) {
    case "number":
      return [`readonly ${name}: ${packing.type};`];
    case "ref":
      return [`readonly ${name}: i32;`];
    case "list": {
      const [first, type] = [`first${pascal(packing.one)}`, `${packing.record.name}Def`];
      return [
        `readonly ${first}: i32;`,
        `readonly ${packing.one}Count: i32;`,
        `@inline ${packing.one}(index: i32): ${type} {`,
        `  assert(<u32>index < <u32>this.${packing.one}Count);`,
        `  return packRow<${type}>(${tableNumber(packing.table)}, this.${first} + index);`,
        `}`,
      ];
    }
    case "child": {
      const type = `${packing.record.name}Def`;
      return [
        `readonly ${name}Row: i32;`,
        `@inline get ${name}(): ${type} { return packRow<${type}>(${tableNumber(packing.table)}, this.${name}Row); }`,
      ];
    }
    case "offer":
      return [
        ...Array.from({ length: OFFER_WORDS }, (_, word) => `private ${name}${word}: i32;`),
        `@inline card(place: i32): Card { return changetype<Card>(changetype<usize>(this) + place * offsetof<Card>()); }`,
      ];
  }
}

/** What a row that ends before this field has instead: the word of a bible that leaves the key out. */
function fallbackOf(packing: Packing, schema: Field["schema"]): number {
  const { success, data } = schema.safeParse(undefined);
  if (!success) return REQUIRED;
  if (data === undefined) return NONE;
  if (packing.as === "number") return packing.encode(data as never);
  return Array.isArray(data) && data.length === 0 ? 0 : REQUIRED;
}

/** One `Limit` of assembly/content/rows.ts per word of a row. */
function limits(packing: Packing, fallback: number): string[] {
  const limit = (kind: string, min: number, max: number, table = NONE): string =>
    [`<f32>Check.${kind}`, table, ...[min, max, fallback].map(Math.fround)].join(", ");
  switch (packing.as) {
    case "number":
      return [limit(packing.type === "f32" ? "Real" : "Whole", packing.min, packing.max)];
    case "ref":
      return [
        packing.table
          ? limit("Row", packing.min, 0, tableNumber(packing.table))
          : limit("Whole", packing.min, packing.max),
      ];
    case "list":
      return [limit("FirstRow", 0, 0, tableNumber(packing.table)), limit("Whole", packing.min, packing.max)];
    case "child":
      return [limit("Row", packing.min, 0, tableNumber(packing.table))];
    case "offer":
      return new Array<string>(OFFER_WORDS).fill(limit("Whole", -(2 ** 31), 2 ** 31));
  }
}

function enumSource(name: string, words: readonly string[]): string {
  const values = words.map((word, place) => `${pascal(word)} = ${name === "OnHit" ? 1 << place : place}`);
  return `export enum ${name} { ${values.join(", ")} }`;
}

function classSource(layout: RecordLayout): string {
  const lines = packedFields(layout).flatMap(([key, packing]) => members(key, packing));
  return `@unmanaged\nexport class ${layout.name}Def {\n${lines.map((line) => `  ${line}\n`).join("")}}`;
}

export function defsSource(): string {
  return [
    NOTICE + 'import { packRow } from "../content/pack";',
    'import { Card } from "../records";',
    ...Object.entries(PARTS).map(([name, words]) => enumSource(name, words)),
    `export const STAT_COUNT = ${PARTS.Stat.length};`,
    `export const FORM_COUNT = ${PARTS.Form.length};`,
    `export const MOTION_COUNT = ${PARTS.Motion.length};`,
    `export const BEAT_TICKS = ${BEAT_TICKS};`,
    `export const PERK_TABLE = ${tableNumber("perks")};`,
    `export const BIBLE_TABLE = ${tableNumber("bible")};`,
    ...new Set(PACK_TABLES.map(({ layout }) => classSource(layout))),
  ].join("\n\n");
}

export function limitsSource(defaultPack: Uint8Array): string {
  const tables = PACK_TABLES.map(({ layout }) =>
    packedFields(layout).flatMap(([, packing, schema]) => limits(packing, fallbackOf(packing, schema))),
  );
  return [
    NOTICE + "export const enum Check { Whole, Real, Row, FirstRow }",
    `export const PACK_MAGIC: u32 = ${PACK_MAGIC};`,
    `export const PACK_VERSION = ${PACK_VERSION};`,
    `export const TABLE_COUNT = ${tables.length};`,
    `export const FIRST_TABLE_COUNT = ${FIRST_TABLES.length};`,
    `export const NAMED_TABLE_COUNT = ${NAMED_TABLES.length};`,
    `export const NAMED_TABLES = memory.data<i32>([${NAMED_TABLES.map(tableNumber)}]);`,
    `export const WORDS_PER_ROW = memory.data<i32>([${tables.map(({ length }) => length)}]);`,
    `export const LIMITS = memory.data<f32>([\n${tables.flat().join(",\n")}\n]);`,
    `export const enum Facet { ${Object.entries(Facet).map(([name, number]) => `${name} = ${number}`)} }`,
    `export const DISPLAY_MAGIC: u32 = ${DISPLAY_MAGIC};`,
    `export const OUTLINE_UNITS: f32 = ${OUTLINE_UNITS};`,
    `export const OUTLINE_BIAS: f32 = ${OUTLINE_BIAS};`,
    `export const PATH_MARK = ${PATH_MARK};`,
    `export const MAX_OUTLINE_POINTS = ${2 * MAX_SEGMENTS};`,
    `export const DEFAULT_PACK = memory.data<u8>([${defaultPack.join()}], 4);`,
  ].join("\n");
}
