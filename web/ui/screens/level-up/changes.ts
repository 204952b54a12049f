// A card's preview, in names and icons.
import { CardKind } from "../../../../assembly/abi.ts";
import { splitCardId } from "../../../../host/content/card-id.ts";
import type { WeaponFigure } from "../../../../host/run/api.ts";
import type { ChangeDetail } from "../../../../host/run/preview.ts";
import { decimal, list, statValue } from "../../../language/format.ts";
import { BUILD } from "../../../messages/build.ts";
import { COMMON } from "../../../messages/common.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { heldLook, rowOf, weaponLook } from "../../game/names.ts";
import type { Environment, SizeClass } from "../../screen.ts";
import { bar, type Child, column, icon, row, text, type Tone, type Widget } from "../../widgets.ts";
import { closingLine, closings } from "./closes.ts";
import { figureBlock, figuresOf, figureTexts, weaponsIn } from "./figures.ts";
import type { Card, LevelUpModel } from "./model.ts";

type Change<Kind> = Extract<ChangeDetail, { kind: Kind }>;
type Changes = readonly ChangeDetail[];

/** One entry of the list. */
export interface Entry {
  /** The id of the weapon that it changes. */
  readonly weapon?: string;
  /** The name of the mod that it gives. */
  readonly mod?: string;
  /** It is the relic or the link itself. */
  readonly isPerk?: boolean;
  readonly tone: Tone;
  readonly icon: string;
  readonly color?: string;
  readonly subject: string;
  readonly result: string;
  /** How much it adds, where it is a number. */
  readonly gain?: string;
  readonly note?: string;
  readonly evolve?: boolean;
  /** Its note is part of the change, so it is never left out. */
  readonly noteMatters?: boolean;
  /** How far the wallet will be towards its next rule, from 0 to 1. */
  readonly progress?: number;
  readonly figures?: readonly WeaponFigure[];
  /** What an evolution closes. */
  readonly closes?: readonly string[];
}

/** Where its explanations would take the list past this many lines, they go, and a weapon's mods share one entry. */
const MAX_LINES: Readonly<Record<SizeClass, number>> = { wide: 12, short: 7, narrow: 8 };
const FILLED = {
  hull: { subject: LEVEL_UP.hull, icon: "repair" },
  shield: { subject: LEVEL_UP.shield, icon: "shield" },
  gold: { subject: LEVEL_UP.gold, icon: "gold" },
};

function ruleEntry({ bible, pilot }: LevelUpModel, { target: weapon, mod, evolution }: Change<"rule">): Entry {
  const { name: subject, icon: key, color } = heldLook(bible, pilot, weapon);
  const entry = { weapon, icon: key, color, subject };
  if (mod === null) {
    const { name, text: note } = weaponLook(bible, weapon, evolution);
    return { ...entry, tone: "gold", result: LEVEL_UP.evolve({ evolution: name }), note, evolve: true };
  }
  const { name, text: note } = rowOf(rowOf(bible.weapons, weapon).mods, mod);
  return { ...entry, tone: "good", result: LEVEL_UP.gains({ mods: name }), note, mod: name };
}

/** The next rule comes after this card, so its weapon has the name that it will have by then. */
function nextRuleNote(
  { bible, pilot }: LevelUpModel,
  next: NonNullable<Change<"wallet">["next"]>,
  all: Changes,
): string {
  const { weapon: id, mod, amount } = next;
  const [evolution] = all.flatMap(
    (change) => (change.kind === "rule" && change.target === id && change.evolution) || [],
  );
  const weapon = (evolution ? weaponLook(bible, id, evolution) : heldLook(bible, pilot, id)).name;
  if (mod === null) return LEVEL_UP.nextEvolution({ weapon, amount });
  return LEVEL_UP.nextMod({ weapon, mod: rowOf(rowOf(bible.weapons, id).mods, mod).name, amount });
}

function walletEntry(model: LevelUpModel, { target, before, after, next }: Change<"wallet">, all: Changes): Entry {
  const { name, icon: key, color } = rowOf(model.bible.elements, target);
  const entry: Entry = { tone: "good", icon: key, color, subject: name, result: LEVEL_UP.wallet({ before, after }) };
  if (!next) return entry;
  return { ...entry, note: nextRuleNote(model, next, all), noteMatters: true, progress: after / next.amount };
}

/** More of any stat is better. A relic's price may lower one. */
function amounts(
  { before, after }: { before: number; after: number },
  format?: string,
): Pick<Entry, "result" | "tone" | "gain"> {
  const result = COMMON.change({ before: statValue(before, format), after: statValue(after, format) });
  return after < before
    ? { result, tone: "danger" }
    : { result, tone: "good", gain: statValue(after - before, format) };
}

function entryOf(model: LevelUpModel, change: ChangeDetail, all: Changes): Entry {
  const { bible } = model;
  const { kind } = change;
  switch (kind) {
    case "newWeapon": {
      const { name, text: note, ...look } = weaponLook(bible, change.target);
      return { ...look, weapon: change.target, tone: "good", subject: name, result: LEVEL_UP.newWeapon(), note };
    }
    case "relic": {
      const { name: subject, icon: key, color } = rowOf(bible.relics, change.target);
      return { isPerk: true, tone: "good", icon: key, color, subject, result: LEVEL_UP.newRelic() };
    }
    case "link": {
      const { name: subject, icon: key, color } = heldLook(bible, model.pilot, change.target);
      const result = LEVEL_UP.setsOff({ weapon: heldLook(bible, model.pilot, change.to).name });
      return { isPerk: true, tone: "good", icon: key, color, subject, result };
    }
    case "rule":
      return ruleEntry(model, change);
    case "wallet":
      return walletEntry(model, change, all);
    case "aim": {
      const { name: after, icon: key } = rowOf(bible.aims, change.target);
      return {
        tone: "good",
        icon: key,
        subject: rowOf(bible.aims, change.before).name,
        result: BUILD.becomes({ after }),
      };
    }
    case "stat": {
      const stat = rowOf(bible.stats, change.target);
      return { ...amounts(change, stat.format), icon: stat.id, subject: stat.name, note: stat.text };
    }
    case "hull":
    case "shield":
    case "gold": {
      const entry = { ...amounts(change), icon: FILLED[kind].icon, subject: FILLED[kind].subject() };
      // Beside a larger hull, the hull that is left would read as the same line twice.
      const resized = all.some((other) => other.kind === "stat" && other.target === "hull");
      if (kind !== "hull" || !resized || change.after < change.before) return entry;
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
    if (entry.mod === undefined) return short;
    const siblings = entries.filter(({ mod, weapon }) => mod !== undefined && weapon === entry.weapon);
    const mods = list(siblings.flatMap(({ mod }) => mod ?? []));
    return siblings[0] === entry ? { ...short, result: LEVEL_UP.gains({ mods }) } : [];
  });
}

function isEvolutionOf(card: string, { evolve, weapon }: Entry): boolean {
  const { kind, names } = splitCardId(card);
  return evolve === true && kind === CardKind.Evolve && names[0] === weapon;
}

/** A weapon's figures are the sum of all that the card does to it, so they go under its last entry. */
function explained(entries: readonly Entry[], { figures, closes }: Card["effects"]): Entry[] {
  return entries.map((entry, at) => {
    if (entry.weapon === undefined) return entry;
    const isLast = !entries.slice(at + 1).some(({ weapon }) => weapon === entry.weapon);
    const own = isLast ? figuresOf(figures, entry.weapon) : [];
    return { ...entry, figures: own, closes: closes.filter((card) => isEvolutionOf(card, entry)) };
  });
}

function line(env: Environment, model: LevelUpModel, entry: Entry, dead: boolean): Widget {
  const { icon: key, color, subject, result, note, evolve, noteMatters, progress, figures = [], closes = [] } = entry;
  const tone = dead ? "muted" : entry.tone;
  const explanation = note !== undefined && text(note, { style: "small", tone: "muted" });
  const numbers = figureTexts(model, figures);
  const flow = { gap: 9, rowGap: 0, wrap: true } as const;
  return row(
    {
      gap: 7,
      pad: [evolve ? 2 : 0, 5],
      align: "start",
      role: "listitem",
      surface: evolve ? "highlight" : undefined,
      tone,
    },
    icon(key, { size: 18 * env.textScale, color: dead ? undefined : color, tone: dead ? "muted" : "accent" }),
    column(
      { grow: 1 },
      row(
        flow,
        text(subject, { style: "label", tone: dead ? "muted" : "normal" }),
        result !== "" && text(result, { style: "label", tone }),
        ...closings(model, closes).map((words) => closingLine(env, words, "start")),
        noteMatters && explanation,
        ...(explanation ? [] : numbers),
      ),
      !noteMatters && explanation,
      explanation && numbers.length > 0 && row(flow, ...numbers),
      progress !== undefined && column({ pad: [2, 0] }, bar(progress, { height: 4, color })),
    ),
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

/** The figures of weapons that gain nothing of their own, as from a stat or a relic. */
function otherFigures(env: Environment, model: LevelUpModel, figures: readonly WeaponFigure[], fit: boolean): Widget[] {
  if (figures.length === 0) return [];
  if (!fit) return [column({ pad: [0, 5], role: "listitem" }, figureBlock(env, model, figures, "start"))];
  return weaponsIn(figures).map((id) => {
    const { name: subject, icon: key, color } = heldLook(model.bible, model.pilot, id);
    const entry = { icon: key, color, subject, result: "", tone: "good", figures: figuresOf(figures, id) } as const;
    return line(env, model, entry, false);
  });
}

/** Everything that picking the card does. */
export function changeList(env: Environment, model: LevelUpModel, card: Card): Widget {
  const { figures, closes, dead } = card.effects;
  const all = entriesOf(model, card);
  // A relic is on its card, and needs a line only where it changes nothing else.
  const entries = card.price && (all.length > 1 || figures.length > 0) ? all.filter(({ isPerk }) => !isPerk) : all;
  const closed = closings(
    model,
    closes.filter((id) => !entries.some((entry) => isEvolutionOf(id, entry))),
  );
  // The cards of a boss's offer are tall, and leave the list half of its room.
  const room = MAX_LINES[env.size] / (card.price ? 2 : 1);
  const fit = 2 * entries.length + weaponsIn(figures).length + closed.length <= room;
  const shown = explained(fit ? entries : condensed(entries, env.size === "wide"), card.effects);
  const others = figures.filter((figure) => !entries.some(({ weapon }) => weapon === figure.weapon));
  // A stat's note says what its card does. A link's entry and a ship mod's number do not.
  const untold = card.kind === "link" || (card.kind === "mod" && !dead);
  return column(
    { gap: env.size === "wide" ? 3 : 2, role: "list", name: LEVEL_UP.changes() },
    deadNote(card),
    untold && column({ pad: [0, 5] }, text(card.text, { style: "small" })),
    ...shown.map((entry) => line(env, model, entry, dead)),
    ...otherFigures(env, model, others, fit),
    ...closed.map((words) => column({ pad: [0, 6], role: "listitem" }, closingLine(env, words, "start"))),
  );
}
