import { messageOf } from "../../../host/base/error.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { applyMods, ModdedContent } from "../../../host/content/mods/apply.ts";
import { type ModSource, readMod } from "../../../host/content/mods/format.ts";
import type { KeptMod } from "../../storage/mod-library.ts";

/** One from the device is still text. */
export type GivenMod = ModSource | { readonly kept: KeptMod; readonly text: string };

export interface Fault {
  readonly mod: GivenMod;
  /** A line for each mistake. */
  readonly message: string;
}

export interface Combination {
  readonly content: ModdedContent;
  readonly faults: readonly Fault[];
}

/** A mod that is wrong is left out, and the rest apply. In a room, only those that merely translate join the room's. */
export function combine(given: readonly GivenMod[], room?: readonly ModSource[]): Combination {
  const own = new ModdedContent(defaultBible);
  const faults = given.flatMap((mod) => {
    try {
      own.add("kept" in mod ? readMod(mod.text, mod.kept.file) : mod);
      return [];
    } catch (error) {
      return [{ mod, message: messageOf(error) }];
    }
  });
  if (!room) return { content: own, faults };
  const content = applyMods(defaultBible, room);
  for (const { source, changesContent } of own.mods) if (!changesContent) content.tryToAdd(source);
  return { content, faults };
}
