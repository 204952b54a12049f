import type { z } from "zod";
import type { CardIds } from "../card-id.ts";
import { evolutionsOf } from "../evolutions.ts";
import { BIBLE } from "./bible.ts";
import type { Entry, RecordLayout, Scope } from "./fields.ts";

export type Bible = z.output<typeof BIBLE.schema>;

/** One entry of a bible, and where it stands. */
export interface Visit extends Scope {
  table: string;
  layout: RecordLayout;
  path: (string | number)[];
}

function* visitFrom(visit: Visit): Generator<Visit> {
  yield visit;
  for (const [key, { packing }] of Object.entries(visit.layout.fields)) {
    if (!packing || !("record" in packing) || visit.entry[key] === undefined) continue;
    const inner = { bible: visit.bible, parent: visit.entry, table: packing.table, layout: packing.record };
    if (packing.as === "child") {
      yield* visitFrom({ ...inner, entry: visit.entry[key] as Entry, path: [...visit.path, key] });
      continue;
    }
    for (const [place, entry] of (visit.entry[key] as Entry[]).entries()) {
      yield* visitFrom({ ...inner, entry, path: [...visit.path, key, place] });
    }
  }
}

/** Every entry of a bible, each before those inside it. Within a table this is the order of the pack's rows. */
export function entriesOf(bible: Bible): Visit[] {
  return [...visitFrom({ bible, entry: bible, parent: bible, table: "bible", layout: BIBLE, path: [] })];
}

export function cardIdsOf(bible: Bible): CardIds {
  const ids = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
  return {
    elements: ids(bible.elements),
    weapons: ids(bible.weapons),
    mods: bible.weapons.flatMap(({ mods }, weapon) => mods.map(({ id }) => ({ id, weapon }))),
    evolutions: bible.weapons.map((weapon) => ids(evolutionsOf(weapon))),
    aims: ids(bible.aims),
    upgrades: ids(bible.upgrades),
    relics: ids(bible.relics),
    links: ids(bible.links),
  };
}
