// A preview's `changes`. Programs read their words, so they are the same in every language.
import type { Bible } from "../content/schema.ts";

import type { ChangeDetail } from "./preview.ts";

export interface UpgradeChange {
  /** The id of the weapon, element, stat, relic or aim mode that changes; or `hp`, `shield` or `gold`. */
  target: string;
  /** A mod's id, `EVOLVE`, `new weapon`, `new relic`, `casts <weapon>`, a wallet line, or `now → after`. */
  detail: string;
  evolve: boolean;
}

/** 1.2 is `120%` for a percent stat. */
export function statText(value: number, format: string | undefined): string {
  return format === "percent" ? `${Number((value * 100).toFixed(1))}%` : String(Number(value.toFixed(2)));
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
    case "relic":
      return "new relic";
    case "link":
      return `casts ${change.to}`;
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
