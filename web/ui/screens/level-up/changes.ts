// A card's preview, in names and icons.
import type { ChangeDetail } from "../../../../host/run/preview.ts";
import { statText } from "../../../../host/content/wording.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import type { Environment, SizeClass } from "../../screen.ts";
import { bar, type Child, column, icon, row, text, type Tone, type Widget } from "../../widgets.ts";
import type { Card } from "./model.ts";

type Change<Kind> = Extract<ChangeDetail, { kind: Kind }>;

/** One entry of the list. */
export interface Entry {
  readonly icon: string;
  readonly color?: string;
  readonly subject: string;
  readonly result: string;
  readonly note?: string;
  readonly evolve?: boolean;
  /** Its note is part of the change, so it is never left out. */
  readonly noteMatters?: boolean;
  /** How far the wallet will be towards its next rule, from 0 to 1. */
  readonly progress?: number;
}

/** With more entries than this, each loses its explanation, and a weapon's mods share one entry. */
const MAX_EXPLAINED: Readonly<Record<SizeClass, number>> = { wide: 6, short: 4, narrow: 4 };
const FILLED: Readonly<Record<string, readonly [subject: string, icon: string]>> = {
  hull: ["Hull", "repair"],
  shield: ["Shield", "shield"],
  gold: ["Gold", "gold"],
};

function ruleEntry(bible: Bible, { target, mod }: Change<"rule">): Entry {
  const weapon = rowOf(bible.weapons, target);
  const { name, ...look } = weaponLook(bible, target);
  if (mod === null)
    return {
      ...look,
      subject: name,
      result: `EVOLVE → ${weapon.evolution.name}`,
      note: weapon.evolution.text,
      evolve: true,
    };
  const gained = rowOf(weapon.mods, mod);
  return { ...look, subject: name, result: `+ ${gained.name}`, note: gained.text };
}

function walletEntry(bible: Bible, { target, before, after, next }: Change<"wallet">): Entry {
  const { name, icon: key, color } = rowOf(bible.elements, target);
  const entry = { icon: key, color, subject: name, result: `${before}→${after}` };
  if (!next) return entry;
  const weapon = rowOf(bible.weapons, next.weapon);
  const gives = next.mod === null ? "evolve" : rowOf(weapon.mods, next.mod).name;
  return {
    ...entry,
    note: `next: ${weapon.name} ${gives} @${next.amount}`,
    noteMatters: true,
    progress: after / next.amount,
  };
}

const amounts = ({ before, after }: { before: number; after: number }, format?: string): string =>
  `${statText(before, format)} → ${statText(after, format)}`;

export function entryOf(bible: Bible, change: ChangeDetail): Entry {
  switch (change.kind) {
    case "newWeapon": {
      const { name, text: note, ...look } = weaponLook(bible, change.target);
      return { ...look, subject: name, result: "new weapon", note };
    }
    case "rule":
      return ruleEntry(bible, change);
    case "wallet":
      return walletEntry(bible, change);
    case "aim":
      return {
        icon: rowOf(bible.aims, change.target).icon,
        subject: "Aim",
        result: `${rowOf(bible.aims, change.before).name} → ${rowOf(bible.aims, change.target).name}`.replace(
          /Aim: /g,
          "",
        ),
      };
    case "stat": {
      const stat = rowOf(bible.stats, change.target);
      return { icon: stat.id, subject: stat.name, result: amounts(change, stat.format), note: stat.text };
    }
    default: {
      const [subject = "", key = ""] = FILLED[change.kind] ?? [];
      return { icon: key, subject, result: amounts(change) };
    }
  }
}

function condensed(entries: readonly Entry[], explainEvolutions: boolean): Entry[] {
  const merged: Entry[] = [];
  for (const entry of entries) {
    const isMod = (other: Entry): boolean => other.subject === entry.subject && other.result.startsWith("+");
    const at = isMod(entry) ? merged.findIndex(isMod) : -1;
    const earlier = merged[at];
    if (earlier) merged[at] = { ...earlier, result: `${earlier.result}, ${entry.result.slice(2)}` };
    else {
      const explained = entry.noteMatters || (entry.evolve && explainEvolutions);
      merged.push({ ...entry, note: explained ? entry.note : undefined, progress: undefined });
    }
  }
  return merged;
}

function line({ textScale }: Environment, entry: Entry, dead: boolean): Widget {
  const { icon: key, color, subject, result, note, evolve, noteMatters, progress } = entry;
  const tone: Tone = dead ? "muted" : evolve ? "gold" : "good";
  const explanation = note !== undefined && text(note, { style: "small", tone: "muted" });
  return row(
    {
      gap: 7,
      pad: [evolve ? 3 : 1, 5],
      align: "start",
      role: "listitem",
      surface: evolve ? "highlight" : undefined,
      tone,
    },
    icon(key, { size: 18 * textScale, color: dead ? undefined : color, tone: dead ? "muted" : "accent" }),
    column(
      { grow: 1 },
      row(
        { gap: 7, rowGap: 0, wrap: true },
        text(subject, { style: "label", tone: dead ? "muted" : "normal" }),
        text(result, { style: "label", tone }),
        noteMatters && explanation,
      ),
      !noteMatters && explanation,
      progress !== undefined && column({ pad: [3, 0] }, bar(progress, { height: 4, color })),
    ),
    evolve && icon("evolve", { size: 18, tone }),
  );
}

function deadNote({ effects }: Card): Child {
  return (
    effects.reason !== undefined &&
    row(
      { gap: 7, pad: [1, 5] },
      icon("warning", { size: 18, tone: "warn" }),
      text(effects.reason, { style: "label", tone: "warn" }),
    )
  );
}

/** Everything that picking the card does. */
export function changeList(env: Environment, bible: Bible, card: Card): Widget {
  const entries = card.effects.details.map((change) => entryOf(bible, change));
  const shown = entries.length > MAX_EXPLAINED[env.size] ? condensed(entries, env.size === "wide") : entries;
  return column(
    { gap: env.size === "wide" ? 4 : 2, role: "list", name: "What it changes" },
    deadNote(card),
    ...shown.map((entry) => line(env, entry, card.effects.dead)),
  );
}
