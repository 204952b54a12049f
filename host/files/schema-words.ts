// A schema's complaint names the one check that failed. These look at the schema itself, to say all that it allows.
import { z } from "zod";
import { oneOf } from "../base/refusal.ts";

type Schema = z.core.$ZodType | undefined;

/** The schema inside any defaults and optionals, and the branch of a tagged union that the value names. */
function narrowed(schema: Schema, value: unknown): Schema {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return narrowed(schema.unwrap(), value);
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return schema;
  const { discriminator, options } = schema.def;
  const tag = (value as Record<string, unknown> | null | undefined)?.[discriminator];
  return options.find(
    (option) => option instanceof z.ZodObject && z.safeParse(option.shape[discriminator], tag).success,
  );
}

function inside(schema: Schema, key: PropertyKey): Schema {
  if (schema instanceof z.ZodObject) return schema.shape[String(key)];
  if (schema instanceof z.ZodArray) return schema.element;
  return schema instanceof z.ZodRecord ? schema.valueType : undefined;
}

export function schemaAt(schema: Schema, value: unknown, [key, ...rest]: readonly PropertyKey[]): Schema {
  const here = narrowed(schema, value);
  if (key === undefined) return here;
  return schemaAt(inside(here, key), (value as Record<PropertyKey, unknown> | null | undefined)?.[key], rest);
}

/** The keys of an object that allows no others. */
export function keysOf(schema: Schema): string[] {
  return schema instanceof z.ZodObject && schema.def.catchall instanceof z.ZodNever ? Object.keys(schema.shape) : [];
}

export interface NumberRange {
  min: number;
  max: number;
  whole: boolean;
}

export function rangeOf(schema: z.ZodNumber): NumberRange {
  const whole = schema.format?.includes("int") ?? false;
  return { min: schema.minValue ?? -Infinity, max: schema.maxValue ?? Infinity, whole };
}

export function rangeText({ min, max, whole }: NumberRange): string {
  const isLimit = (bound: number): boolean => Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  const noun = whole ? "a whole number" : "a number";
  if (isLimit(min)) return `${noun} from ${min}${isLimit(max) ? ` to ${max}` : ""}`;
  return isLimit(max) ? `${noun} up to ${max}` : noun;
}

/** Undefined where the complaint itself says it best. */
export function describeSchema(schema: Schema): string | undefined {
  if (schema instanceof z.ZodNumber) return rangeText(rangeOf(schema));
  return schema instanceof z.ZodEnum ? oneOf(schema.options) : undefined;
}
