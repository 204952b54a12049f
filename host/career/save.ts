import { z } from "zod";
import { type Migrations, newestVersion } from "../files/migrate.ts";
import { settingsSchema } from "./settings.ts";

export const SAVE_FORMAT = "shardwake-save";
const hasWonSurvival = z.object({ bests: z.object({ survival: z.object({ won: z.literal(true) }) }) });
/** Any new key needs a step here: a game that does not know the key must be told that the save is newer. */
export const SAVE_MIGRATIONS: Migrations = [
  // Version 2 only adds keys, and each may be left out. Version 1's Survival was depth 0.
  (version1) => ({
    ...version1,
    depthsWon: Number(hasWonSurvival.safeParse(version1).success),
    totalsBeforeFeats: version1.totals,
  }),
];
export const SAVE_VERSION = newestVersion(SAVE_MIGRATIONS);
export const MAX_GOLD = 1_000_000_000;
/** How many finished runs a save remembers, so that no tab can bank one of them again. */
export const REMEMBERED_RUNS = 500;
/** Feats of other content stay in a save, so it has room for more than one bible's. */
const MAX_FEATS = 5000;

const id = z.string().regex(/^[a-zA-Z0-9][\w.:-]{0,63}$/, "an id of up to 64 letters, digits and dashes");
const gold = z.int().min(0).max(MAX_GOLD);
const count = z.int().min(0);

const bestSchema = z.strictObject({ ticks: count, kills: count, won: z.boolean() });
const totalsSchema = z.strictObject({ runs: count, wins: count, kills: count });

export const saveSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  /** Counts the changes made, so that the newer of two copies can be told. */
  revision: count.default(0),
  gold,
  /** For each shop item, what was paid for each tier that is owned. An item's level is the length of its list. */
  paid: z.record(id, z.array(gold).max(255)),
  /** The ids of the latest finished runs, oldest first. */
  bankedRuns: z.array(id).max(REMEMBERED_RUNS).default([]),
  totals: totalsSchema.default({ runs: 0, wins: 0, kills: 0 }),
  /** The part of `totals` that is from version 1, whose runs were not judged for feats. */
  totalsBeforeFeats: totalsSchema.optional(),
  /** The best run so far in each mode. */
  bests: z.record(id, bestSchema).default({}),
  /** The longest Breach so far. */
  bestBreach: z.strictObject({ ticks: count, horde: count }).optional(),
  /** One more than the deepest depth that has been won, which is also the deepest that is open. */
  depthsWon: count.max(255).default(0),
  /** The feats that are earned, oldest first, and how far each of the others has come. */
  feats: z.array(id).max(MAX_FEATS).default([]),
  featProgress: z.record(id, count).default({}),
  /** The things that are shown only once and have been shown. */
  seen: z.array(id).max(256).default([]),
  /** What PLAY starts. An id that the content no longer has is for the page to ignore. */
  lastChoice: z
    .strictObject({ mode: id, ruleset: id, difficulty: id, ship: id, enemies: count, map: id, depth: count })
    .partial()
    .default({}),
  settings: settingsSchema.prefault({}),
});

/** Everything that a player keeps between runs. Changes make a new one. */
export type Save = Readonly<z.output<typeof saveSchema>>;
export type BestRun = z.output<typeof bestSchema>;

export function freshSave(): Save {
  return saveSchema.parse({ format: SAVE_FORMAT, version: SAVE_VERSION, gold: 0, paid: {} });
}

export function markSeen(save: Save, what: string): Save {
  return save.seen.includes(what) ? save : { ...save, seen: [...save.seen, what] };
}

export function addGold(save: Save, amount: number): Save {
  return { ...save, gold: Math.min(save.gold + amount, MAX_GOLD) };
}
