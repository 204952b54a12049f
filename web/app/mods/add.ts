// A mod's way onto the device: it is checked where it would stand, kept, and switched on.
import { messageOf, ShardwakeError } from "../../../host/base/error.ts";
import { plainLine } from "../../../host/base/refusal.ts";
import { isRecord } from "../../../host/base/is-record.ts";
import type { Mod } from "../../../host/content/mods/apply.ts";
import { MOD_FILE, readMod } from "../../../host/content/mods/format.ts";
import type { FileSource } from "../../../host/files/text.ts";
import { MODS } from "../../messages/mods.ts";
import { MistakesScreen } from "../../ui/screens/mods/mistakes.ts";
import { readChosenFile } from "../career/files.ts";
import type { Services } from "../services.ts";
import { inform } from "../stack/dialogs.ts";
import { combine } from "./combine.ts";
import { tellOfConflicts } from "./news.ts";

const LONGEST_FILE_NAME = 60;

export async function showMistakes({ screens, audio }: Services, error: unknown): Promise<void> {
  const code = error instanceof ShardwakeError ? error.code : undefined;
  const summary = code === "TOO_LARGE" ? MODS.tooLarge : code === "NEWER_VERSION" ? MODS.tooNew : MODS.mistakesText;
  audio.playUi("ui_deny");
  await screens.ask(new MistakesScreen(summary(), messageOf(error).split("\n")));
}

/** Checks it over the mods that are on, up to the one whose place it would take. Throws its mistakes. */
export async function checkMod({ mods, storage }: Services, bytes: FileSource, name: string): Promise<Mod> {
  const source = readMod(bytes, plainLine(name.slice(-LONGEST_FILE_NAME)));
  const id = isRecord(source.json) ? source.json.id : undefined;
  const kept = await storage.mods.list();
  const place = kept.findIndex((mod) => mod.id === id);
  return combine(await mods.given(place < 0 ? kept : kept.slice(0, place))).content.add(source);
}

export function keepMod({ storage }: Services, mod: Mod, how: { on: boolean; url?: string }): Promise<boolean> {
  const { id, name, text, author, source } = mod;
  const fileText = source.text ?? JSON.stringify(source.json, null, 2);
  return storage.mods.keep({ id, name, text, author, file: source.file, ...how }, fileText);
}

/** @param on False leaves the mods in force as they are. */
export async function addMod(services: Services, mod: Mod, on: boolean, url?: string): Promise<void> {
  const wasOn = (await services.storage.mods.list()).some((other) => other.id === mod.id && other.on);
  if (!(await keepMod(services, mod, { on: on || wasOn, url }))) {
    return inform(services, { title: MODS.noRoomTitle(), text: MODS.noRoom() });
  }
  if (!on) return services.notify(MODS.addedForLater({ name: mod.name }), "good");
  await services.mods.apply();
  services.notify(MODS.added({ name: mod.name }), "good");
  tellOfConflicts(services, mod.id);
}

export async function addFiles(services: Services, files: readonly File[], on: boolean): Promise<void> {
  for (const file of files) {
    const mod = await readChosenFile(file, MOD_FILE)
      .then((bytes) => checkMod(services, bytes, file.name))
      .catch((error: unknown) => showMistakes(services, error));
    if (mod) await addMod(services, mod, on);
  }
}
