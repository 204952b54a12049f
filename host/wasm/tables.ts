import { Table } from "../../assembly/abi.ts";
import type { ErrorCode } from "../base/error.ts";
import type { Instance } from "./instance.ts";
import { oneOf, refusal } from "../base/refusal.ts";
import type { CardIds } from "../content/card-id.ts";

interface Rows {
  ids: string[];
  names: string[];
}

/** The ids and names of the content that an instance has loaded. The pack carries them, so no bible is needed. */
export class ContentTables {
  private readonly tables: Rows[] = [];
  readonly cardIds: CardIds;

  constructor(instance: Instance) {
    const { call } = instance;
    for (const table of Object.values(Table).filter((value) => typeof value === "number")) {
      const rows = Array.from({ length: Math.max(call.rowCount(table), 0) }, (_, row) => row);
      this.tables[table] = {
        ids: rows.map((row) => instance.text(call.rowId(table, row))),
        names: rows.map((row) => instance.text(call.rowName(table, row))),
      };
    }
    this.cardIds = {
      elements: this.ids(Table.Element),
      weapons: this.ids(Table.Weapon),
      mods: this.ids(Table.Mod).map((id, mod) => ({ id, weapon: call.modWeapon(mod) })),
      aims: this.ids(Table.Aim),
      upgrades: this.ids(Table.Upgrade),
    };
  }

  ids(table: Table): readonly string[] {
    return this.tables[table]?.ids ?? [];
  }

  id(table: Table, row: number): string {
    return this.ids(table)[row] ?? "";
  }

  names(table: Table): readonly string[] {
    return this.tables[table]?.names ?? [];
  }

  name(table: Table, row: number): string {
    return this.names(table)[row] ?? "";
  }

  hasIdsOf(other: ContentTables): boolean {
    return this.tables.every(({ ids }, table) => ids.join() === other.ids(table).join());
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
