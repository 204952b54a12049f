// The mod file: see docs/content.md.
import { z } from "zod";
import { readJson } from "../../files/json.ts";
import { type Migrations, newestVersion } from "../../files/migrate.ts";
import { decodeText, type FileKind, type FileSource, MB } from "../../files/text.ts";
import { parseTag } from "../../text/languages.ts";
import { BIBLE } from "../layout/bible.ts";
import { NAMED } from "../layout/fields.ts";

export const MOD_FORMAT = "shardwake-mod";
/** A mod's keys are a bible's, so each new version of the bible needs a step here too. */
export const MOD_MIGRATIONS: Migrations = [];
export const MOD_VERSION = newestVersion(MOD_MIGRATIONS);
export const MOD_FILE: FileKind = { noun: "a mod", code: "BAD_MOD", maxBytes: 4 * MB };
export const MAX_MODS = 16;

/** A mod that has been parsed, and not yet checked. */
export interface ModSource {
  /** What messages call it. */
  readonly file: string;
  readonly json: unknown;
  /** With it, a mistake gets its line. */
  readonly text?: string;
}

export function readMod(source: FileSource, file: string): ModSource {
  const text = decodeText(source, file, MOD_FILE);
  return { file, text, json: readJson(text, file, MOD_FILE) };
}

const isAddedTag = (tag: string): boolean => !["en", "en-XA"].includes(parseTag(tag)?.baseName ?? "en");

const texts = (most: number, about: string): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>> =>
  z
    .record(z.string().regex(/^[\w-]{1,40}(\.[\w-]{1,40}){1,8}$/, "a key such as pause.title"), z.string().max(most))
    .default({})
    .describe(about);

const TRANSLATION = z.strictObject({
  // English stays as it ships, so that ?lang=en always leads to menus that mean what they say.
  tag: z.string().max(35).refine(isAddedTag, "a BCP 47 tag other than en, such as pt-BR").describe("Its BCP 47 tag."),
  name: NAMED.name.schema.optional().describe("The language's own name for itself, for the settings."),
  messages: texts(1000, "The page's ICU messages, by keys such as pause.title."),
  bible: texts(700, "The bible's names and texts, by paths such as weapons.blaster.name."),
});

/** The keys that are a mod's own. */
export const MOD_HEADER = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(MOD_FORMAT),
  version: z.literal(MOD_VERSION).describe("The version of the mod format, not of this mod."),
  id: NAMED.id.schema.describe("A mod with the same id takes this one's place."),
  name: NAMED.name.schema,
  text: z.string().max(700).optional().describe("What it does, for players."),
  author: NAMED.name.schema.optional().describe("Who made it."),
  translations: z.array(TRANSLATION).max(32).default([]).describe("Languages that it adds, or adds to."),
});

/** The keys that a mod shares with a bible. */
export const MOD_CONTENT = BIBLE.schema.omit({ $schema: true, version: true });

export type ModHeader = z.output<typeof MOD_HEADER>;
export type ModTranslation = ModHeader["translations"][number];
