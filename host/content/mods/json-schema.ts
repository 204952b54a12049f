// The schema of a mod file, for editors. It cannot know which ids are new, so it asks for no key of an entry but `id`.
import { z } from "zod";
import { MOD_CONTENT, MOD_HEADER } from "./format.ts";
import { ADD, entrySchemaOf, mayBeLeftOut, type Schema, unwrapped } from "./structure.ts";

function changeOfKey(schema: Schema): z.ZodType {
  const change = z.optional(mayBeLeftOut(schema) ? z.nullable(changeOf(unwrapped(schema))) : changeOf(schema));
  const about = z.globalRegistry.get(schema)?.description;
  return about ? change.describe(about) : change;
}

const changeOfObject = ({ shape }: z.ZodObject): z.ZodObject =>
  z.strictObject(Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, changeOfKey(inner)])));

function changeOf(schema: Schema): Schema {
  if (schema instanceof z.ZodObject) return changeOfObject(schema);
  if (!(schema instanceof z.ZodArray)) return schema;
  const entry = entrySchemaOf(schema);
  if (entry) return z.array(changeOfObject(entry).extend({ id: entry.shape.id }));
  const added = z.array(schema.element).describe("Goes on the end of the list that is there.");
  return z.union([schema, z.strictObject({ [ADD]: added })]);
}

export const modSchema = (): z.ZodObject => MOD_HEADER.extend(changeOfObject(MOD_CONTENT).shape);
