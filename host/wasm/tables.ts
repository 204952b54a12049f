import { Table } from "../../assembly/abi.ts";
import type { ErrorCode } from "../base/error.ts";
import type { Instance } from "./instance.ts";
import { oneOf, refusal } from "../base/refusal.ts";
import type { CardIds } from "../content/card-id.ts";
import { NAMED_TABLES } from "../content/layout/bible.ts";
import { type Bible, entriesOf } from "../content/layout/walk.ts";

/** The ids of the content that an instance has loaded. */
export class ContentTables {
  private readonly tables: string[][] = [];
  readonly cardIds: CardIds;

  constructor(instance: Instance) {
    const { call } = instance;
    for (const table of Object.values(Table).filter((value) => typeof value === "number")) {
      const length = Math.max(call.rowCount(table), 0);
      this.tables[table] = Array.from({ length }, (_, row) => instance.text(call.rowId(table, row)));
    }
    const evolutions = this.ids(Table.Evolution).map((id) => [id]);
    this.ids(Table.SecondEvolution).forEach((id, row) => evolutions[call.secondEvolutionWeapon(row)]?.push(id));
    this.cardIds = {
      elements: this.ids(Table.Element),
      weapons: this.ids(Table.Weapon),
      mods: this.ids(Table.Mod).map((id, mod) => ({ id, weapon: call.modWeapon(mod) })),
      evolutions,
      aims: this.ids(Table.Aim),
      upgrades: this.ids(Table.Upgrade),
      relics: this.ids(Table.Relic),
      links: this.ids(Table.Link),
    };
  }

  ids(table: Table): readonly string[] {
    return this.tables[table] ?? [];
  }

  id(table: Table, row: number): string {
    return this.ids(table)[row] ?? "";
  }

  /** `which` is 1 or 2, as the ABI counts. A core of rules 1 leaves it 0, and has only first evolutions. */
  evolutionId(weapon: number, which: number): string {
    return this.cardIds.evolutions[weapon]?.[Math.max(which - 1, 0)] ?? "";
  }

  /** Whether a bible lists these rows in this order. Its stats and pickups may go on, with those of later releases. */
  hasIdsOf(bible: Bible): boolean {
    const entries = entriesOf(bible);
    return this.tables.every((ids, table) => {
      const listed = entries.filter((visit) => visit.table === NAMED_TABLES[table]).map(({ entry }) => entry.id);
      const mayGoOn = table === Table.Stat || table === Table.Pickup;
      return ids.join() === (mayGoOn ? listed.slice(0, ids.length) : listed).join();
    });
  }

  /** The row of an id, or a refusal that lists the ids there are. */
  row(table: Table, id: string, code: ErrorCode, place: string): number {
    const row = this.ids(table).indexOf(id);
    if (row < 0) throw refusal(code, place, id, oneOf(this.ids(table)));
    return row;
  }

  /** One value for each row of a table, by id. */
  byId(table: Table, values: readonly number[]): Record<string, number> {
    return Object.fromEntries(this.ids(table).map((id, row) => [id, values[row] ?? 0]));
  }
}
