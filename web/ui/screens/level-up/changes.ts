// A card's preview, in names and icons.
import type { ChangeDetail } from "../../../../host/run/preview.ts";
import { decimal, list, statValue } from "../../../language/format.ts";
import { BUILD } from "../../../messages/build.ts";
import { COMMON } from "../../../messages/common.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import type { Environment, SizeClass } from "../../screen.ts";
import { bar, type Child, column, icon, row, text, type Tone, type Widget } from "../../widgets.ts";
import type { Card, LevelUpModel } from "./model.ts";

type Change<Kind> = Extract<ChangeDetail, { kind: Kind }>;
type Changes = readonly ChangeDetail[];

/** One entry of the list. */
export interface Entry {
  readonly kind: ChangeDetail["kind"];
  /** The mod that it gives, and the id of the weapon that gets it. */
  readonly mod?: { readonly weapon: string; readonly name: string };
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
const FILLED = {
  hull: { subject: LEVEL_UP.hull, icon: "repair" },
  shield: { subject: LEVEL_UP.shield, icon: "shield" },
  gold: { subject: LEVEL_UP.gold, icon: "gold" },
};

const hasEvolved = ({ pilot }: LevelUpModel, id: string): boolean =>
  pilot.weapons.some((weapon) => weapon.id === id && weapon.evolved);

function ruleEntry(model: LevelUpModel, { kind, target, mod }: Change<"rule">): Entry {
  const { evolution, mods } = rowOf(model.bible.weapons, target);
  const { name: subject, ...look } = weaponLook(model.bible, target, hasEvolved(model, target));
  if (mod === null) {
    const result = LEVEL_UP.evolve({ evolution: evolution.name });
    return { ...look, kind, subject, result, note: evolution.text, evolve: true };
  }
  const { name, text: note } = rowOf(mods, mod);
  return { ...look, kind, subject, result: LEVEL_UP.gains({ mods: name }), note, mod: { weapon: target, name } };
}

/** The next rule comes after this card, so its weapon has the name that it will have by then. */
function nextRuleNote(model: LevelUpModel, next: NonNullable<Change<"wallet">["next"]>, all: Changes): string {
  const { weapon: id, mod, amount } = next;
  const evolves = all.some((change) => change.kind === "rule" && change.target === id && change.mod === null);
  const weapon = weaponLook(model.bible, id, evolves || hasEvolved(model, id)).name;
  if (mod === null) return LEVEL_UP.nextEvolution({ weapon, amount });
  return LEVEL_UP.nextMod({ weapon, mod: rowOf(rowOf(model.bible.weapons, id).mods, mod).name, amount });
}

function walletEntry(
  model: LevelUpModel,
  { kind, target, before, after, next }: Change<"wallet">,
  all: Changes,
): Entry {
  const { name, icon: key, color } = rowOf(model.bible.elements, target);
  const entry = { kind, icon: key, color, subject: name, result: LEVEL_UP.wallet({ before, after }) };
  if (!next) return entry;
  return { ...entry, note: nextRuleNote(model, next, all), noteMatters: true, progress: after / next.amount };
}

const amounts = ({ before, after }: { before: number; after: number }, format?: string): string =>
  COMMON.change({ before: statValue(before, format), after: statValue(after, format) });

function entryOf(model: LevelUpModel, change: ChangeDetail, all: Changes): Entry {
  const { bible } = model;
  const { kind } = change;
  switch (kind) {
    case "newWeapon": {
      const { name, text: note, ...look } = weaponLook(bible, change.target);
      return { ...look, kind, subject: name, result: LEVEL_UP.newWeapon(), note };
    }
    case "rule":
      return ruleEntry(model, change);
    case "wallet":
      return walletEntry(model, change, all);
    case "relic": {
      const { name, icon: key, price: note } = rowOf(bible.relics, change.target);
      return { kind, icon: key, subject: name, result: LEVEL_UP.relicCard(), note };
    }
    case "link": {
      const { name, icon: key } = rowOf(bible.links, change.to);
      return { kind, icon: key, subject: name, result: LEVEL_UP.linkCard() };
    }
    case "aim": {
      const { name: after, icon: key } = rowOf(bible.aims, change.target);
      return { kind, icon: key, subject: rowOf(bible.aims, change.before).name, result: BUILD.becomes({ after }) };
    }
    case "stat": {
      const stat = rowOf(bible.stats, change.target);
      return { kind, icon: stat.id, subject: stat.name, result: amounts(change, stat.format), note: stat.text };
    }
    case "hull":
    case "shield":
    case "gold": {
      const entry = { kind, icon: FILLED[kind].icon, subject: FILLED[kind].subject(), result: amounts(change) };
      // Beside a larger hull, the hull that is left would read as the same line twice.
      if (kind !== "hull" || !all.some((other) => other.kind === "stat" && other.target === "hull")) return entry;
      return {
        ...entry,
        subject: LEVEL_UP.repair(),
        result: COMMON.plus({ amount: decimal(change.after - change.before) }),
      };
    }
  }
}

export function entriesOf(model: LevelUpModel, { effects: { details } }: Card): Entry[] {
  return details.map((change) => entryOf(model, change, details));
}

function condensed(entries: readonly Entry[], explainEvolutions: boolean): Entry[] {
  return entries.flatMap((entry) => {
    const explained = entry.noteMatters || (entry.evolve && explainEvolutions);
    const short = { ...entry, note: explained ? entry.note : undefined, progress: undefined };
    if (!entry.mod) return short;
    const mods = entries.flatMap(({ mod }) => (mod && mod.weapon === entry.mod?.weapon ? mod : []));
    return mods[0] === entry.mod
      ? { ...short, result: LEVEL_UP.gains({ mods: list(mods.map(({ name }) => name)) }) }
      : [];
  });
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

function deadNote({ reason }: Card): Child {
  return (
    reason !== undefined &&
    row(
      { gap: 7, pad: [1, 5] },
      icon("warning", { size: 18, tone: "warn" }),
      text(reason, { style: "label", tone: "warn" }),
    )
  );
}

/** Everything that picking the card does. */
export function changeList(env: Environment, model: LevelUpModel, card: Card): Widget {
  const entries = entriesOf(model, card);
  const shown = entries.length > MAX_EXPLAINED[env.size] ? condensed(entries, env.size === "wide") : entries;
  return column(
    { gap: env.size === "wide" ? 4 : 2, role: "list", name: LEVEL_UP.changes() },
    deadNote(card),
    ...shown.map((entry) => line(env, entry, card.effects.dead)),
  );
}
