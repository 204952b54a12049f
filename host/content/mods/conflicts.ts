// Finds the values that more than one mod changes.
import type { ModTranslation } from "./format.ts";
import type { Change } from "./merge.ts";
import { placeOf } from "./mistakes.ts";
import { tagOf } from "./translations.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

/** The later mod has its way. */
export interface Conflict {
  readonly earlier: Named;
  readonly later: Named;
  /** Such as `weapons.blaster.damage`. */
  readonly places: string[];
}

export class ValueOwners {
  readonly conflicts: Conflict[] = [];
  /** By place, the last mod to change it. It has no value where that mod only added to what was there. */
  private readonly owners = new Map<string, { mod: Named; value: string | undefined }>();

  follow(mod: Named, json: unknown, changes: readonly Change[], translations: readonly ModTranslation[]): void {
    for (const { path, value } of changes) this.claim(mod, placeOf(json, path), value);
    for (const translation of translations) {
      for (const [key, text] of Object.entries({ ...translation.messages, ...translation.bible })) {
        this.claim(mod, `translations.${tagOf(translation)}.${key}`, text);
      }
    }
  }

  private claim(mod: Named, place: string, given: unknown): void {
    const before = this.owners.get(place);
    const value = given === undefined ? undefined : JSON.stringify(given);
    this.owners.set(place, { mod, value });
    if (!before || before.mod === mod || value === undefined || value === before.value) return;
    const known = this.conflicts.find(({ earlier, later }) => earlier === before.mod && later === mod);
    if (known) known.places.push(place);
    else this.conflicts.push({ earlier: before.mod, later: mod, places: [place] });
  }
}
