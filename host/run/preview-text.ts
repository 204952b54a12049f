// The package's words for a preview.
import { CardKind } from "../../assembly/abi.ts";
import type { CardFields } from "../content/card-id.ts";
import { describeCardFields } from "../content/describe-card.ts";
import type { Bible } from "../content/schema.ts";
import { statText } from "../content/wording.ts";
import type { ChangeDetail, DeadCause } from "./preview.ts";

export interface UpgradeChange {
  /** The id of the weapon, element, stat or aim mode that changes; or `hp`, `shield` or `gold`. */
  target: string;
  /** A mod's id, `EVOLVE`, `new weapon`, a wallet line, or `now → after`. */
  detail: string;
  evolve: boolean;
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

export function headlineOf(card: CardFields, bible: Bible): string {
  const { name } = describeCardFields(bible, card);
  return card.kind === CardKind.Weapon ? `Add ${name}` : name;
}

const nameOf = (rows: readonly { id: string; name: string }[], id: string): string =>
  rows.find((row) => row.id === id)?.name ?? id;

function detailText(change: ChangeDetail, { weapons, elements, aims, stats }: Bible): string {
  switch (change.kind) {
    case "newWeapon":
      return "new weapon";
    case "rule":
      return change.mod ?? "EVOLVE";
    case "wallet": {
      const { target, before, after, next } = change;
      const outlook = next && `, next: ${nameOf(weapons, next.weapon)} ${next.mod ?? "evolve"} @${next.amount}`;
      return `${nameOf(elements, target)} ${before}→${after}${outlook ?? ""}`;
    }
    case "aim":
      return `${nameOf(aims, change.before)} → ${nameOf(aims, change.target)}`;
    case "stat":
    case "hull":
    case "shield":
    case "gold": {
      const format = change.kind === "stat" ? stats.find(({ id }) => id === change.target)?.format : undefined;
      return `${statText(change.before, format)} → ${statText(change.after, format)}`;
    }
  }
}

export function changeText(change: ChangeDetail, bible: Bible): UpgradeChange {
  const evolve = change.kind === "rule" && change.mod === null;
  return { target: change.target, detail: detailText(change, bible), evolve };
}
