// `--mod`, for every command that takes it.
import { Option } from "commander";
import { someOf } from "../../base/refusal.ts";
import { defaultBible } from "../../content/default-bible.ts";
import { applyMods, type ModdedContent } from "../../content/mods/apply.ts";
import { MOD_FILE, type ModSource, readMod } from "../../content/mods/format.ts";
import type { Bible } from "../../content/schema.ts";
import { readInput } from "./files.ts";
import { warn } from "./output.ts";

export interface ModOptions {
  /** Files, in the order in which they apply. */
  mod?: string[];
}

export const modOption = (about = "a mod to apply"): Option =>
  new Option("--mod <file>", `${about}; may be repeated`).argParser((file, files: string[] = []) => [...files, file]);

const readModFile = async (file: string): Promise<ModSource> => readMod(await readInput(file, MOD_FILE), file);

/** A line for each two mods that change the same values. */
export function conflictLines({ conflicts }: ModdedContent): string[] {
  return conflicts.map(
    ({ earlier, later, places }) =>
      `${earlier.id} and ${later.id} both change ${someOf(places)}; ${later.id} is later, so it wins`,
  );
}

/** Refuses with every mistake in the files, and tells of their conflicts. */
export async function loadModFiles(files: readonly string[] = [], bible: Bible = defaultBible): Promise<ModdedContent> {
  const content = applyMods(bible, await Promise.all(files.map(readModFile)));
  for (const line of conflictLines(content)) warn(line);
  return content;
}
