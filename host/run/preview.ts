// Puts the core's preview records into words. The core alone decides what a card does and what it scores.
import { CardKind, ChangeKind, DeadReason, EVOLUTION, NONE, PreviewKind, Table } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import type { Fields } from "../wasm/records.ts";
import type { UpgradeChange, UpgradeEffects } from "./api.ts";
import type { CardFields } from "../content/card-id.ts";
import { bundleText, statText } from "../content/wording.ts";
import type { ContentTables } from "../wasm/tables.ts";

/** A change with its parts still apart, for a panel that words it with names and icons. Strings are ids. */
export type DetailedChange = UpgradeChange &
  (
    | { kind: "newWeapon" }
    /** `target` is the weapon; `mod` is null for its evolution. */
    | { kind: "rule"; mod: string | null }
    /** `target` is the element; `next.mod` is null for an evolution. */
    | {
        kind: "wallet";
        before: number;
        after: number;
        next: { weapon: string; mod: string | null; amount: number } | null;
      }
    /** `target` is the stat for a `stat`. */
    | { kind: "stat" | "hull" | "shield" | "gold"; before: number; after: number }
    /** `target` is the new aim mode. */
    | { kind: "aim"; before: string }
  );

export interface DetailedEffects extends UpgradeEffects {
  changes: DetailedChange[];
}

type Change = Fields<"Change">;

export interface Wording {
  tables: ContentTables;
  /** Display formats are not in a pack, so they come from a bible. */
  stats: readonly { id: string; format: string }[];
}

const DEAD_REASONS: Record<Exclude<DeadReason, DeadReason.Alive>, string> = {
  [DeadReason.NeedsReactions]: "Reactions are off in Crystals",
  [DeadReason.AtCap]: "Already at its cap",
  [DeadReason.PaysNoGold]: "This mode pays no gold",
  [DeadReason.FeedsNothing]: "Feeds none of your weapons",
  [DeadReason.AlreadyOwned]: "You already have it",
  [DeadReason.SlotsFull]: "No weapon slot is free",
  [DeadReason.WeaponNotOwned]: "You do not have this weapon",
};

function headlineOf(card: CardFields, tables: ContentTables): string {
  const { kind, index, mod, crystals } = card;
  switch (kind) {
    case CardKind.Crystals:
      return bundleText(crystals, tables.names(Table.Element));
    case CardKind.Weapon:
      return `Add ${tables.name(Table.Weapon, index)}`;
    case CardKind.WeaponMod:
      return tables.name(Table.Mod, mod);
    case CardKind.Evolve:
      return tables.name(Table.Evolution, index);
    default:
      return tables.name(kind === CardKind.Aim ? Table.Aim : Table.Upgrade, index);
  }
}

const modOf = ({ mod }: Change, tables: ContentTables): string | null =>
  mod === EVOLUTION ? null : tables.id(Table.Mod, mod);

function walletChange(change: Change, tables: ContentTables): DetailedChange {
  const { target, before, after, nextWeapon, nextAmount: amount } = change;
  const next =
    nextWeapon === NONE ? null : { weapon: tables.id(Table.Weapon, nextWeapon), mod: modOf(change, tables), amount };
  const outlook = next ? `, next: ${tables.name(Table.Weapon, nextWeapon)} ${next.mod ?? "evolve"} @${amount}` : "";
  const detail = `${tables.name(Table.Element, target)} ${before}→${after}${outlook}`;
  return { kind: "wallet", target: tables.id(Table.Element, target), detail, evolve: false, before, after, next };
}

function describeChange(change: Change, { tables, stats }: Wording): DetailedChange {
  const { before, after } = change;
  const amount = (kind: "stat" | "hull" | "shield" | "gold", target: string, format?: string): DetailedChange => {
    const detail = `${statText(before, format)} → ${statText(after, format)}`;
    return { kind, target, detail, evolve: false, before, after };
  };
  switch (change.kind) {
    case ChangeKind.NewWeapon:
      return { kind: "newWeapon", target: tables.id(Table.Weapon, change.target), detail: "new weapon", evolve: false };
    case ChangeKind.Rule: {
      const mod = modOf(change, tables);
      const target = tables.id(Table.Weapon, change.target);
      return { kind: "rule", target, detail: mod ?? "EVOLVE", evolve: mod === null, mod };
    }
    case ChangeKind.Wallet:
      return walletChange(change, tables);
    case ChangeKind.Stat: {
      const stat = tables.id(Table.Stat, change.target);
      return amount("stat", stat, stats.find(({ id }) => id === stat)?.format);
    }
    case ChangeKind.Aim: {
      const detail = `${tables.name(Table.Aim, before)} → ${tables.name(Table.Aim, change.target)}`;
      const target = tables.id(Table.Aim, change.target);
      return { kind: "aim", target, detail, evolve: false, before: tables.id(Table.Aim, before) };
    }
    case ChangeKind.Hull:
      return amount("hull", "hp");
    case ChangeKind.Shield:
      return amount("shield", "shield");
    default:
      return amount("gold", "gold");
  }
}

export function describePreview(
  card: CardFields,
  preview: Fields<"Preview">,
  changes: readonly Change[],
  wording: Wording,
): DetailedEffects {
  const dead = preview.dead !== DeadReason.Alive;
  return {
    kind: memberName(PreviewKind, preview.kind),
    headline: headlineOf(card, wording.tables),
    changes: changes.map((change) => describeChange(change, wording)),
    dead,
    score: preview.score,
    ...(dead && { reason: DEAD_REASONS[preview.dead as keyof typeof DEAD_REASONS] }),
  };
}

/** Only what the package promises of each change. */
export function withoutDetails(effects: DetailedEffects): UpgradeEffects {
  return { ...effects, changes: effects.changes.map(({ target, detail, evolve }) => ({ target, detail, evolve })) };
}
