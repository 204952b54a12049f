// The kinds of key that the tables of art are made of.
import { z } from "zod";
import { word } from "../layout/fields.ts";

export const id = word.describe("The name by which rows, and other art, ask for it.");
export const nameOf = (about: string): z.ZodOptional<z.ZodString> => word.optional().describe(about);
export const flag = (about: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(about);
export const between = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);

export const hertz = between(20, 16_000);
export const wave = z.enum(["sine", "triangle", "square", "sawtooth", "noise"]);
