// The maps, sites and feats that a bible may not have, although each of their keys is in range.
import { show } from "../base/refusal.ts";
import { type Bible, entriesOf } from "./layout/walk.ts";
import type { Problem } from "./problem.ts";

type List = { [Key in keyof Bible]-?: Bible[Key] extends { id: string }[] ? Key : never }[keyof Bible];

/** The keys that name an entry of another list, but do not reach the core. */
const NAMED_BY_FEATS = {
  mode: "modes",
  difficulty: "difficulties",
  map: "maps",
  ship: "ships",
  relic: "relics",
  element: "elements",
  weapon: "weapons",
  site: "sites",
} as const;

function* unknownIds(bible: Bible, holder: List, names: Readonly<Record<string, List>>): Generator<Problem> {
  for (const [row, entry] of bible[holder].entries()) {
    for (const [key, list] of Object.entries(names)) {
      const found = (entry as Record<string, unknown>)[key];
      const ids = bible[list].map(({ id }) => id);
      if (typeof found !== "string" || ids.includes(found)) continue;
      const message = `found ${show(found)}; allowed: ${ids.join(", ") || "nothing here"}`;
      yield { path: [holder, row, key], among: ids, message };
    }
  }
}

function* mapProblems(map: Bible["maps"][number], row: number, bible: Bible): Generator<Problem> {
  const { plot_px, gap_px, least_body_px, most_body_px } = map;
  const widest = (plot_px - gap_px) / 2;
  if (map.body_chance > 0 && (most_body_px < least_body_px || most_body_px > widest)) {
    const message = `found ${most_body_px}; allowed: from least_body_px to ${widest}, which leaves gap_px between two plots' bodies`;
    yield { path: ["maps", row, "most_body_px"], message };
  }
  const named = [
    ...map.bosses.map(({ enemy }, place) => ({ enemy, path: ["bosses", place, "enemy"] })),
    { enemy: map.last_boss, path: ["last_boss"] },
  ];
  const bosses = bible.enemies.filter(({ boss }) => boss).map(({ id }) => id);
  for (const { enemy, path } of named) {
    if (enemy === undefined || bosses.includes(enemy) || !bible.enemies.some(({ id }) => id === enemy)) continue;
    yield { path: ["maps", row, ...path], message: `found ${show(enemy)}; allowed: a boss, ${bosses.join(", ")}` };
  }
  if (row === 0 && map.needs_feat !== undefined) {
    yield { path: ["maps", row, "needs_feat"], message: "is not allowed on the first map, which is always open" };
  }
}

/** Every boss gives a relic, so one that a perk or a map's native could send again and again would never end. */
function* strayBosses(bible: Bible): Generator<Problem> {
  const keys: Readonly<Record<string, string>> = { perks: "enemy", natives: "enemy", swaps: "becomes" };
  for (const { table, entry, path } of entriesOf(bible)) {
    const key = keys[table];
    if (key === undefined || !bible.enemies.some(({ id, boss }) => boss && id === entry[key])) continue;
    yield { path: [...path, key], message: `found the boss ${show(entry[key])}; allowed: an enemy that is no boss` };
  }
}

export function* fieldProblems(bible: Bible): Generator<Problem> {
  for (const [row, map] of bible.maps.entries()) yield* mapProblems(map, row, bible);
  yield* strayBosses(bible);
  yield* unknownIds(bible, "maps", { needs_feat: "feats" });
  yield* unknownIds(bible, "meta_upgrades", { needs_feat: "feats" });
  yield* unknownIds(bible, "feats", NAMED_BY_FEATS);
}
