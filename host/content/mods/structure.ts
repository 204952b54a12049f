// What merging and the JSON Schema both need to know of a schema. Neither knows any list of the bible by name.
import { z } from "zod";

export type Schema = z.core.$ZodType;

/** The key under which a mod adds to a list whose entries have no ids, instead of replacing it. */
export const ADD = "add";

export function unwrapped(schema: Schema): Schema {
  return schema instanceof z.ZodDefault || schema instanceof z.ZodOptional ? unwrapped(schema.unwrap()) : schema;
}

export const mayBeLeftOut = (schema: Schema): boolean => unwrapped(schema) !== schema;

/** The schema of a list's entries, if they have ids. */
export function entrySchemaOf({ element }: z.ZodArray): z.ZodObject | undefined {
  return element instanceof z.ZodObject && "id" in element.shape ? element : undefined;
}

const lengthChecks = new WeakMap<z.ZodArray, z.ZodArray>();

/** The same list with anything for its entries, which checks only how many there are. */
export function lengthOnly(list: z.ZodArray): z.ZodArray {
  const check = lengthChecks.get(list) ?? list.clone({ ...list.def, element: z.unknown() });
  lengthChecks.set(list, check);
  return check;
}

/** A value of the right type for a key that is missing or wrong, so that the checks of the other keys can go on. */
export function standIn(schema: Schema): unknown {
  if (mayBeLeftOut(schema)) return z.parse(schema, undefined);
  if (schema instanceof z.ZodObject) {
    return Object.fromEntries(Object.entries(schema.shape).map(([key, inner]) => [key, standIn(inner)]));
  }
  if (schema instanceof z.ZodArray) return [];
  if (schema instanceof z.ZodTuple) return schema.def.items.map(standIn);
  if (schema instanceof z.ZodNumber) return 1;
  if (schema instanceof z.ZodBoolean) return false;
  return schema instanceof z.ZodEnum ? schema.options[0] : "";
}
