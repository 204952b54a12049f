// Tells the player what the mods in force amount to.
import { list } from "../../language/format.ts";
import { MOD_NOTICES } from "../../messages/mod-notices.ts";
import type { Services } from "../services.ts";

/** @param id Only those in which this mod has a part. */
export function tellOfConflicts({ mods, notify }: Services, id?: string): void {
  const conflicts = mods.content?.conflicts ?? [];
  // The MODS screen lists them all.
  const first = conflicts.find(({ earlier, later }) => id === undefined || id === earlier.id || id === later.id);
  if (!first) return;
  const { earlier, later, places } = first;
  notify(MOD_NOTICES.conflict({ earlier: earlier.name, later: later.name, values: places.length }), "warn");
}

/** For the start of a visit. */
export function tellOfMods(services: Services): void {
  const { mods, storage, notify } = services;
  const names = mods.inForce.map(({ name }) => name);
  if (storage.isModded && names.length > 0) notify(MOD_NOTICES.playingWith({ mods: list(names) }));
  tellOfConflicts(services);
  for (const { mod } of mods.faults)
    notify(MOD_NOTICES.leftOut({ name: "kept" in mod ? mod.kept.name : mod.file }), "warn");
  if (!mods.kept.some(({ stopped }) => stopped)) return;
  notify(MOD_NOTICES.stopped(), "warn");
  void storage.mods.forgetStop();
}
