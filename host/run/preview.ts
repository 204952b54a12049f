// Reads the core's preview of a card. The core alone decides what a card does and what it scores.
import { ChangeKind, DeadReason, EVOLUTION, NONE, PreviewKind, Table } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import type { CardFields } from "../content/card-id.ts";
import { cardWords } from "../content/card-words.ts";
import { describeCardFields } from "../content/describe-card.ts";
import { translateBible } from "../content/translate.ts";
import type { Language } from "../text/language.ts";
import type { Bible } from "../content/schema.ts";
import type { Fields } from "../wasm/records.ts";
import type { ContentTables } from "../wasm/tables.ts";
import type { Explanation } from "./explanation.ts";
import { changeText, type UpgradeChange } from "./preview-text.ts";

/** A change as data, for a panel that words it in its own way. Strings are ids, and a null `mod` comes with `evolution`. */
export type ChangeDetail =
  | { kind: "newWeapon"; target: string }
  /** `target` is the weapon. */
  | { kind: "rule"; target: string; mod: string | null; evolution?: string }
  /** `target` is the element, and `next` its nearest rule that is still unmet. */
  | {
      kind: "wallet";
      target: string;
      before: number;
      after: number;
      next: { weapon: string; mod: string | null; evolution?: string; amount: number } | null;
    }
  /** `target` is the stat for a `stat`. The others fill what the pilot has now. */
  | { kind: "stat" | "hull" | "shield" | "gold"; target: string; before: number; after: number }
  | { kind: "relic"; target: string }
  /** `target` is the weapon that sets the link off, and `to` the one that it casts. */
  | { kind: "link"; target: string; to: string }
  /** `target` is the new aim mode. */
  | { kind: "aim"; target: string; before: string };

/** Why a card does nothing useful: the members of `DeadReason` in the ABI. The list may grow. */
export type DeadCause =
  | "needsReactions"
  | "atCap"
  | "paysNoGold"
  | "feedsNothing"
  | "alreadyOwned"
  | "slotsFull"
  | "weaponNotOwned"
  | "otherEvolution"
  | "suitsNothing"
  | "relicsFull"
  | "linksFull"
  | "changesNoWeapon"
  | "needsTwoElements"
  | "noLevelsLeft"
  | "shipIsDown";

/** Exactly what picking a card does. */
export interface UpgradeEffects extends Explanation {
  kind: "crystal" | "weapon" | "stat" | "mod";
  headline: string;
  changes: UpgradeChange[];
  /** `changes` again, in the same order, as data. */
  details: ChangeDetail[];
  dead: boolean;
  score: number;
  /** Only a dead card has these two: why, in words and as a code. */
  reason?: string;
  cause?: DeadCause;
}

function detailOf(change: Fields<"Change">, tables: ContentTables): ChangeDetail {
  const { before, after, nextWeapon, nextAmount: amount } = change;
  const targetIn = (table: Table): string => tables.id(table, change.target);
  const giftTo = (weapon: number): { mod: string | null; evolution?: string } =>
    change.mod === EVOLUTION
      ? { mod: null, evolution: tables.evolutionId(weapon, change.evolution) }
      : { mod: tables.id(Table.Mod, change.mod) };
  switch (change.kind as ChangeKind) {
    case ChangeKind.NewWeapon:
      return { kind: "newWeapon", target: targetIn(Table.Weapon) };
    case ChangeKind.Rule:
      return { kind: "rule", target: targetIn(Table.Weapon), ...giftTo(change.target) };
    case ChangeKind.Wallet: {
      const next =
        nextWeapon === NONE ? null : { weapon: tables.id(Table.Weapon, nextWeapon), ...giftTo(nextWeapon), amount };
      return { kind: "wallet", target: targetIn(Table.Element), before, after, next };
    }
    case ChangeKind.Stat:
      return { kind: "stat", target: targetIn(Table.Stat), before, after };
    case ChangeKind.Aim:
      return { kind: "aim", target: targetIn(Table.Aim), before: tables.id(Table.Aim, before) };
    case ChangeKind.Relic:
      return { kind: "relic", target: targetIn(Table.Relic) };
    case ChangeKind.Link:
      return { kind: "link", target: targetIn(Table.Weapon), to: tables.id(Table.Weapon, nextWeapon) };
    case ChangeKind.Hull:
      return { kind: "hull", target: "hp", before, after };
    case ChangeKind.Shield:
      return { kind: "shield", target: "shield", before, after };
    case ChangeKind.Gold:
      return { kind: "gold", target: "gold", before, after };
  }
}

/** What a preview is worded from. `bible` is the run's own, untranslated. */
export interface Wording {
  bible: Bible;
  language: Language;
}

export function describePreview(
  card: CardFields,
  preview: Fields<"Preview">,
  changes: readonly Fields<"Change">[],
  tables: ContentTables,
  { bible, language }: Wording,
): Omit<UpgradeEffects, keyof Explanation> {
  const details = changes.map((change) => detailOf(change, tables));
  const cause = memberName(DeadReason, preview.dead);
  return {
    kind: memberName(PreviewKind, preview.kind),
    headline: describeCardFields(translateBible(bible, language), card, language).headline,
    changes: details.map((detail) => changeText(detail, bible)),
    details,
    dead: cause !== "alive",
    score: preview.score,
    ...(cause !== "alive" && { reason: cardWords(language)[cause](), cause }),
  };
}
