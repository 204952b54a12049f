// Feats are the career's, and the core reads nothing of them. `host/career/feats.ts` judges them.
import { z } from "zod";
import { ICON, NAMED, record, shown, word } from "./fields.ts";
import { RULESETS } from "./parts.ts";

export const MEASURES = [
  ...["runs", "wins", "seconds", "kills", "level", "gold", "bosses", "elites", "sites", "site_kinds", "reactions"],
  ...["evolutions", "second_evolutions", "mods", "relics", "links", "crystals", "elements", "weapons"],
  ...["damage_pct", "skips", "rerolls", "unhurt_s", "depths_won", "breach_s", "breach_horde", "tiers"],
] as const;

const only = (about: string): ReturnType<typeof shown<z.ZodOptional<typeof word>>> =>
  shown(word.optional().describe(about));

export const FEAT = record("Feat", {
  ...NAMED,
  ...ICON,
  measure: shown(z.enum(MEASURES).describe("What it counts.")),
  goal: shown(z.int().min(1).max(1e9).describe("How much of that it takes.")),
  adds_up: shown(z.boolean().default(false).describe("Runs add to one another. Otherwise the best one counts.")),
  won: shown(z.boolean().default(false).describe("Only a run that is won counts.")),
  mode: only("Only in this mode."),
  ruleset: shown(z.enum(RULESETS).optional().describe("Only in this ruleset.")),
  difficulty: only("Only on this difficulty."),
  map: only("Only on this map."),
  ship: only("Only with this ship."),
  relic: only("Only while holding this relic."),
  most_weapons: shown(z.int().min(1).max(6).optional().describe("Only with this many weapons or fewer.")),
  element: only("Narrows crystals, weapons and damage_pct to one element."),
  weapon: only("Narrows mods, evolutions and damage_pct to one weapon."),
  site: only("Narrows sites to one kind."),
});
