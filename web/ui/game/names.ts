// Looks up what the bible calls things, so that no screen shows an id.
import type { Bible } from "../../../host/content/schema.ts";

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

/** An evolved weapon goes by its evolution's name. */
export function weaponLook(bible: Bible, id: string, evolved = false): Look {
  const weapon = rowOf(bible.weapons, id);
  const { name, text } = evolved ? weapon.evolution : weapon;
  return { name, text, icon: weapon.icon, color: rowOf(bible.elements, weapon.element).color };
}
