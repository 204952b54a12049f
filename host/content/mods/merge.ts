// Lays a mod over content, by the content's own schema, and checks each value as it goes in:
//
//   an object             key by key; null puts a key back to its default
//   a list with ids       an entry with a known id is merged into that entry, and any other goes on the end
//   any other list        is replaced, or added to with { "add": [...] }
//
// A wrong value is noted and left out, so the result always has the schema's types and its references can be checked in
// the same pass. Nothing that is passed in is changed.
import { z } from "zod";
import { isRecord } from "../../base/is-record.ts";
import { foundAndAllowed, oneOf, show, someOf } from "../../base/refusal.ts";
import { allowedBy } from "../../files/complaint.ts";
import { describeSchema } from "../../files/schema-words.ts";
import type { Entry } from "../layout/fields.ts";
import { type Finding, MAX_MISTAKES, nearest, type Path, stepInto, suggestion } from "./mistakes.ts";
import { ADD, entrySchemaOf, lengthOnly, mayBeLeftOut, type Schema, standIn, unwrapped } from "./structure.ts";

/** A value that a mod sets, or without `value` an object or list that it changes part of. */
export interface Change {
  readonly path: Path;
  readonly value?: unknown;
}

/** Entries that a top-level list lacks, but that a mod can change as if they were in it. */
export type Inherited = Readonly<Record<string, readonly Entry[] | undefined>>;

const WRONG = Symbol("wrong");

export class Merge {
  readonly mistakes: Finding[] = [];
  readonly changes: Change[] = [];
  /** Where in the mod each object of the result comes from, unless the mod leaves it alone. */
  private readonly origins = new Map<unknown, Path>();
  /** The objects of the result that lack a value because it was wrong. */
  private readonly flawed = new Set<unknown>();

  constructor(private readonly inherited: Inherited = {}) {}

  /** @param others The ids that the one of a new entry may be a slip for. */
  object(schema: z.ZodObject, old: Entry | undefined, given: Entry, path: Path, others?: Iterable<string>): Entry {
    const merged: Entry = {};
    const missing: string[] = [];
    for (const [key, field] of Object.entries<Schema>(schema.shape)) {
      const isLeftOut = given[key] === undefined;
      if (isLeftOut && !old && !mayBeLeftOut(field)) missing.push(key);
      const value = isLeftOut ? WRONG : this.value(field, old?.[key], given[key], [...path, key]);
      if (!isLeftOut && value === WRONG) this.flawed.add(merged);
      const kept = value !== WRONG ? value : old ? old[key] : standIn(field);
      if (kept !== undefined) merged[key] = kept;
    }
    const meant = this.unknownKeys(Object.keys(schema.shape), given, path);
    const lacking = missing.filter((key) => !meant.includes(key));
    if (lacking.length > 0) this.note(path, () => lack(lacking, given.id, others));
    if (missing.length + meant.length > 0) this.flawed.add(merged);
    this.origins.set(merged, path);
    return merged;
  }

  /** For a path in the result: the nearest place in the mod, and whether the mod has a hand in the object there. */
  trace(result: Entry, path: Path): { path: Path; isOwn: boolean } {
    let [value, found, isOwn]: [unknown, Path, boolean] = [result, [], true];
    for (const key of path) {
      value = stepInto(value, key);
      if (isRecord(value)) isOwn = this.origins.has(value);
      if (isOwn) found = this.origins.get(value) ?? [...found, key];
    }
    return { path: found, isOwn };
  }

  isFlawed(object: unknown): boolean {
    return this.flawed.has(object);
  }

  private note(path: Path, message: () => string): typeof WRONG {
    if (this.mistakes.length <= MAX_MISTAKES) this.mistakes.push({ path, message: message() });
    return WRONG;
  }

  /** Returns the key that each was meant to be, as far as that can be told. */
  private unknownKeys(known: readonly string[], given: Entry, path: Path): (string | undefined)[] {
    const unused = known.filter((key) => given[key] === undefined);
    const strangers = Object.keys(given).filter((key) => given[key] !== undefined && !known.includes(key));
    return strangers.slice(0, MAX_MISTAKES + 1).map((key) => {
      const allowed = `allowed: ${oneOf(unused.length > 0 ? unused : known)}`;
      this.note([...path, key], () => `found an unknown key; ${allowed}${suggestion(key, known)}`);
      return nearest(key, known);
    });
  }

  private value(field: Schema, old: unknown, given: unknown, path: Path): unknown {
    if (this.mistakes.length > MAX_MISTAKES) return WRONG;
    const schema = unwrapped(field);
    if (given === null && mayBeLeftOut(field)) return this.set(path, null, standIn(field));
    if (schema instanceof z.ZodArray) return this.list(schema, (old ?? []) as unknown[], given, path);
    if (schema instanceof z.ZodRecord && isRecord(given)) return this.record(schema, given, path);
    if (!(schema instanceof z.ZodObject && isRecord(given)))
      return this.set(path, given, this.plain(schema, given, path));
    this.changes.push({ path });
    return this.object(schema, old as Entry | undefined, given, path);
  }

  private set(path: Path, given: unknown, value: unknown): unknown {
    this.changes.push({ path, value: given });
    return value;
  }

  private plain(schema: Schema, given: unknown, path: Path): unknown {
    const { data, error } = z.safeParse(schema, given, { error: allowedBy });
    const [issue] = error?.issues ?? [];
    if (!issue) return data;
    return this.note([...path, ...(issue.path as Path)], () => {
      const words = foundAndAllowed(issue.path.reduce(stepInto, given), describeSchema(schema) ?? issue.message);
      return schema instanceof z.ZodEnum ? words + suggestion(given, schema.options.map(String)) : words;
    });
  }

  private record({ keyType, valueType }: z.ZodRecord, given: Entry, path: Path): Entry {
    const isRight = ([key, value]: [string, unknown]): boolean =>
      this.plain(keyType, key, [...path, key]) !== WRONG &&
      this.value(valueType, undefined, value, [...path, key]) !== WRONG;
    return Object.fromEntries(Object.entries(given).filter(isRight));
  }

  private list(schema: z.ZodArray, old: readonly unknown[], given: unknown, path: Path): unknown {
    const entry = entrySchemaOf(schema);
    const added = !entry && isRecord(given) && Object.keys(given).length === 1 ? given[ADD] : undefined;
    let merged: unknown[];
    if (Array.isArray(added)) merged = [...old, ...this.items(schema.element, added, [...path, ADD])];
    else if (!Array.isArray(given)) {
      return this.note(path, () => foundAndAllowed(given, entry ? "a list" : `a list, or { "${ADD}": a list }`));
    } else if (entry) merged = this.entries(entry, old as Entry[], given, path);
    else merged = this.items(schema.element, given, path);
    this.changes.push(entry || added ? { path } : { path, value: given });
    const [issue] = z.safeParse(lengthOnly(schema), merged, { error: allowedBy }).error?.issues ?? [];
    return issue ? this.note(path, () => `makes a list of ${merged.length}; allowed: ${issue.message}`) : merged;
  }

  /** What they hold is no change of its own: it is one with the list. */
  private items(schema: Schema, given: readonly unknown[], path: Path): unknown[] {
    const changeCount = this.changes.length;
    const items = Array.from(given, (item, place) => {
      const value = this.value(schema, undefined, item, [...path, place]);
      if (value !== WRONG) return value;
      const substitute = standIn(schema);
      if (isRecord(substitute)) this.flawed.add(substitute);
      return substitute;
    });
    this.changes.length = changeCount;
    return items;
  }

  private entries(schema: z.ZodObject, old: readonly Entry[], given: readonly unknown[], path: Path): Entry[] {
    const inherited = path.length === 1 ? (this.inherited[String(path[0])] ?? []) : [];
    const known = new Map([...inherited, ...old].map((entry) => [String(entry.id), entry]));
    const merged = new Map(old.map((entry) => [entry.id, entry]));
    const seen = new Set<unknown>();
    for (const [place, entry] of given.entries()) {
      const at = [...path, place];
      if (!isRecord(entry)) this.note(at, () => foundAndAllowed(entry, "an object with an id"));
      else if (entry.id === undefined)
        this.note(at, () => "found no id; give a known one to change, or a new one to add");
      else if (seen.has(entry.id)) this.note([...at, "id"], () => `${show(entry.id)} is already in this list`);
      else merged.set(entry.id, this.object(schema, known.get(entry.id as string), entry, at, known.keys()));
      seen.add(stepInto(entry, "id"));
    }
    return [...merged.values()];
  }
}

function lack(keys: readonly string[], id: unknown, others: Iterable<string> | undefined): string {
  if (!others) return `lacks ${someOf(keys)}`;
  return `found the new id ${show(id)}, so the entry needs ${someOf(keys)}${suggestion(id, others)}`;
}
