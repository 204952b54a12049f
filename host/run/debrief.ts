// How a run went: what hurt, and when.
import { Table } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Fields } from "../wasm/records.ts";

/** A stretch of the run, which ends at `tick`. There are at most 128, so they grow longer as the run does. */
export interface HistoryRow {
  tick: number;
  /** The lowest that the party's share of its hull was in it, from 0 to 1. */
  hull: number;
  /** Since the run began. */
  damageDealt: number;
  damageTaken: number;
}

/** A run of rules version 1 has none of this: its lists are empty and its counts are 0. */
export interface Debrief {
  /**
   * Summed over pilots, with what shields took. A source is an enemy's id, or `map:`, `site:`, `depth:`, `relic:`,
   * `link:` or `ship:` and an id.
   */
  damageTaken: Record<string, number>;
  /** The source that destroyed the last ship. */
  killedBy: string | null;
  history: HistoryRow[];
  bossesKilled: number;
  elitesKilled: number;
  reactions: number;
  longestUnhurtTicks: number;
  /** Has an entry for each kind of site whose task was done. */
  sitesDone: Record<string, number>;
}

function sourceId({ table, row }: Fields<"Harm">, { tables }: Instance): string {
  const id = tables.id(table, row);
  return table === Table.Enemy ? id : `${memberName(Table, table)}:${id}`;
}

export function readDebrief(instance: Instance): Debrief {
  if (instance.hasFirstRules) {
    const counts = { bossesKilled: 0, elitesKilled: 0, reactions: 0, longestUnhurtTicks: 0 };
    return { damageTaken: {}, killedBy: null, history: [], ...counts, sitesDone: {} };
  }
  const { call, layouts, tables } = instance;
  const at = call.readDebrief();
  const { harmCount, sampleCount, killer, ...counts } = instance.read("Debrief", at);
  const harmsAt = at + layouts.Debrief.size;
  const harms = instance.readAll("Harm", harmsAt, harmCount);
  const fatal = harms[killer];
  const done = tables.byId(Table.Site, instance.numbers("Int32", call.readSitesDone(), tables.ids(Table.Site).length));
  return {
    damageTaken: Object.fromEntries(harms.map((harm) => [sourceId(harm, instance), harm.damage])),
    killedBy: fatal ? sourceId(fatal, instance) : null,
    history: instance.readAll("Sample", harmsAt + harmCount * layouts.Harm.size, sampleCount),
    ...counts,
    sitesDone: Object.fromEntries(Object.entries(done).filter(([, count]) => count > 0)),
  };
}
