// The package's words for a preview.
import { CardKind, Table } from "../../assembly/abi.ts";
import type { CardFields } from "../content/card-id.ts";
import { bundleText, statText } from "../content/wording.ts";
import type { ContentTables } from "../wasm/tables.ts";
import type { ChangeDetail, DeadCause } from "./preview.ts";

export interface UpgradeChange {
  /** The id of the weapon, element, stat or aim mode that changes; or `hp`, `shield` or `gold`. */
  target: string;
  /** A mod's id, `EVOLVE`, `new weapon`, a wallet line, or `now → after`. */
  detail: string;
  evolve: boolean;
}

export interface Wording {
  tables: ContentTables;
  /** Display formats are not in a pack, so they come from a bible. */
  stats: readonly { id: string; format: string }[];
}

export const DEAD_REASONS: Record<DeadCause, string> = {
  needsReactions: "Reactions are off in Crystals",
  atCap: "Already at its cap",
  paysNoGold: "This mode pays no gold",
  feedsNothing: "Feeds none of your weapons",
  alreadyOwned: "You already have it",
  slotsFull: "No weapon slot is free",
  weaponNotOwned: "You do not have this weapon",
};

export function headlineOf({ kind, index, mod, crystals }: CardFields, tables: ContentTables): string {
  switch (kind) {
    case CardKind.Crystals:
      return bundleText(crystals, tables.names(Table.Element));
    case CardKind.Weapon:
      return `Add ${tables.name(Table.Weapon, index)}`;
    case CardKind.WeaponMod:
      return tables.name(Table.Mod, mod);
    case CardKind.Evolve:
      return tables.name(Table.Evolution, index);
    case CardKind.Aim:
      return tables.name(Table.Aim, index);
    case CardKind.Upgrade:
      return tables.name(Table.Upgrade, index);
  }
}

function detailText(change: ChangeDetail, { tables, stats }: Wording): string {
  const nameOf = (table: Table, id: string): string => tables.name(table, tables.ids(table).indexOf(id));
  switch (change.kind) {
    case "newWeapon":
      return "new weapon";
    case "rule":
      return change.mod ?? "EVOLVE";
    case "wallet": {
      const { target, before, after, next } = change;
      const outlook = next && `, next: ${nameOf(Table.Weapon, next.weapon)} ${next.mod ?? "evolve"} @${next.amount}`;
      return `${nameOf(Table.Element, target)} ${before}→${after}${outlook ?? ""}`;
    }
    case "aim":
      return `${nameOf(Table.Aim, change.before)} → ${nameOf(Table.Aim, change.target)}`;
    case "stat":
    case "hull":
    case "shield":
    case "gold": {
      const format = change.kind === "stat" ? stats.find(({ id }) => id === change.target)?.format : undefined;
      return `${statText(change.before, format)} → ${statText(change.after, format)}`;
    }
  }
}

export function changeText(change: ChangeDetail, wording: Wording): UpgradeChange {
  const evolve = change.kind === "rule" && change.mod === null;
  return { target: change.target, detail: detailText(change, wording), evolve };
}
