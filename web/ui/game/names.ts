// Looks up what the bible calls things, so that no screen shows an id.
import { evolutionsOf } from "../../../host/content/evolutions.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { HeldWeapon, Pilot } from "../../../host/run/api.ts";

/** What a screen needs to show a row. */
export interface Look {
  readonly name: string;
  readonly text: string;
  readonly icon: string;
  readonly color?: string;
}

export function rowOf<Row extends { readonly id: string }>(rows: readonly Row[], id: string): Row {
  const found = rows.find((row) => row.id === id);
  if (!found) throw new Error(`The bible has no row "${id}" among ${rows.map((row) => row.id).join(", ")}.`);
  return found;
}

export type Stage = Bible["modes"][number]["stages"][number];

/** The stages that a mode plays: its own, or those that it borrows. */
export function stagesOf(bible: Bible, mode: string): readonly Stage[] {
  return rowOf(bible.modes, rowOf(bible.modes, mode).stages_of ?? mode).stages;
}

/** An evolved weapon goes by its evolution's name and icon. */
export function weaponLook(bible: Bible, id: string, evolution: string | null = null): Look {
  const weapon = rowOf(bible.weapons, id);
  const { name, text, icon = weapon.icon } = evolution === null ? weapon : rowOf(evolutionsOf(weapon), evolution);
  return { name, text, icon, color: rowOf(bible.elements, weapon.element).color };
}

/** A weapon as this pilot knows it, held or not. */
export function heldLook(bible: Bible, { weapons }: Pick<Pilot, "weapons">, id: string): Look {
  return weaponLook(bible, id, weapons.find((held) => held.id === id)?.evolution);
}

/** A weapon on the day that it is taken. */
export const unmodded = (id: string): HeldWeapon => ({ id, level: 0, evolved: false, evolution: null, mods: [] });
