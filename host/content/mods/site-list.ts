// The file in which a site gives its page the mods that everyone plays it with.
import { z } from "zod";
import { readJson } from "../../files/json.ts";
import { type FileKind, type FileSource, MB } from "../../files/text.ts";
import { validate } from "../../files/validate.ts";

/** Beside `index.html`. */
export const SITE_MODS_PATH = "mods.json";
export const SITE_MODS_FILE: FileKind = { noun: "a list of mods", code: "BAD_MOD", maxBytes: 8 * MB };

export const siteModsSchema = z.strictObject({
  /** Whole mods, in order. */
  mods: z.custom<unknown[]>(Array.isArray, "a list"),
  /** They are being edited, so the page is to keep asking. */
  watch: z.boolean().optional(),
  /** What is wrong with them as they were last saved. `mods` then has the last good ones. */
  mistakes: z.string().optional(),
});

export type SiteMods = z.output<typeof siteModsSchema>;

export function readSiteMods(source: FileSource): SiteMods {
  return validate(siteModsSchema, readJson(source, SITE_MODS_PATH, SITE_MODS_FILE), SITE_MODS_PATH, "BAD_MOD");
}
