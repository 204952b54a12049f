import { OFFER_SIZE } from "../../assembly/abi.ts";
import { show } from "../base/refusal.ts";
import { validate } from "../files/validate.ts";
import { artProblems } from "./art/problems.ts";
import { CardIdError, formatCard, parseCard, type CardIds } from "./card-id.ts";
import { fieldProblems } from "./field-problems.ts";
import { BIBLE } from "./layout/bible.ts";
import { PARTS } from "./layout/parts.ts";
import { cardIdsOf, entriesOf, type Bible, type Visit } from "./layout/walk.ts";
import { perkProblems } from "./perk-problems.ts";
import { type Problem, refuseFirst, repeats } from "./problem.ts";
import { placeProblems } from "./texts.ts";

export type { Bible };

function* badCards(cards: string[], path: Problem["path"], cardIds: CardIds): Generator<Problem> {
  const spelled = [...cards];
  for (const [place, id] of cards.entries()) {
    try {
      spelled[place] = formatCard(parseCard(id, cardIds), cardIds);
    } catch (error) {
      if (!(error instanceof CardIdError)) throw error;
      yield { path: [...path, place], message: `found ${show(id)}, but ${error.message}` };
    }
  }
  yield* repeats(spelled, (place) => [...path, place]);
}

/** References that lead nowhere, and ids that are used twice. */
function* brokenLinks(visit: Visit, cardIds: CardIds): Generator<Problem> {
  for (const [key, { packing }] of Object.entries(visit.layout.fields)) {
    const value = visit.entry[key];
    const path = [...visit.path, key];
    if (packing?.as === "ref" && typeof value === "string" && !packing.choices(visit).has(value)) {
      const among = [...packing.choices(visit).keys()];
      yield { path, among, message: `found ${show(value)}; allowed: ${among.join(", ") || "nothing here"}` };
    } else if (packing?.as === "list" && "id" in packing.record.fields) {
      const ids = (value as { id: string }[]).map(({ id }) => id);
      yield* repeats(ids, (place) => [...path, place, "id"]);
    } else if (packing?.as === "offer") {
      yield* badCards(value as string[], path, cardIds);
    }
  }
}

function* outOfOrder(numbers: number[], pathOf: (place: number) => Problem["path"]): Generator<Problem> {
  for (const [place, number] of numbers.entries()) {
    const before = numbers[place - 1] ?? 0;
    if (number < before) yield { path: pathOf(place), message: `found ${number} after ${before}; list them in order` };
  }
}

function* misplaced(key: string, entries: { id: string }[], expected: readonly string[]): Generator<Problem> {
  for (const [place, { id }] of entries.entries()) {
    const message = `found "${id}"; allowed: "${expected[place]}" (the core fixes this list and its order)`;
    if (id !== expected[place]) yield { path: [key, place, "id"], message };
  }
}

function* missing(needed: boolean, value: unknown, path: Problem["path"], because: string): Generator<Problem> {
  if (needed && value === undefined) yield { path, message: `is missing; ${because} needs it` };
}

/** A rule and a card name the second evolution by its id, and the wallet tells the two apart by their elements. */
function* forkProblems(weapon: Bible["weapons"][number], row: number): Generator<Problem> {
  const { mods, rules, evolution, second_evolution: second } = weapon;
  if (!second) return;
  if (["evolve", evolution.id, ...mods.map(({ id }) => id)].includes(second.id)) {
    const message = `found ${show(second.id)}; allowed: an id other than "evolve", the first evolution's and the mods'`;
    yield { path: ["weapons", row, "second_evolution", "id"], message };
  }
  const element = rules.find(({ gives }) => gives === "evolve")?.element;
  const place = rules.findIndex((rule) => rule.gives === second.id && rule.element === element);
  if (place >= 0) {
    const message = `found ${show(element)} for both evolutions; they take different elements`;
    yield { path: ["weapons", row, "rules", place, "element"], message };
  }
}

function* arsenalProblems(bible: Bible): Generator<Problem> {
  yield* misplaced("stats", bible.stats, PARTS.Stat);
  for (const [row, { floor, base, cap }] of bible.stats.entries()) {
    const message = `found ${base}; allowed: from its floor ${floor} to its cap ${cap}`;
    if (base < floor || base > cap) yield { path: ["stats", row, "base"], message };
  }
  for (const [row, weapon] of bible.weapons.entries()) {
    yield* forkProblems(weapon, row);
    const { mods, rules } = weapon;
    const reserved = mods.findIndex(({ id }) => id === "evolve");
    if (reserved >= 0) yield { path: ["weapons", row, "mods", reserved, "id"], message: '"evolve" is reserved' };
    const gifts = rules.map(({ gives }) => gives);
    yield* repeats(gifts, (place) => ["weapons", row, "rules", place, "gives"]);
  }
  for (const [row, { effect, stat }] of bible.upgrades.entries()) {
    yield* missing(effect === "stat", stat, ["upgrades", row, "stat"], "a stat upgrade");
  }
  const fillers = bible.upgrades.filter(({ effect }) => effect !== "stat").length;
  if (fillers < OFFER_SIZE) {
    yield { path: ["upgrades"], message: `found ${fillers} fillers; it takes ${OFFER_SIZE} to fill an offer` };
  }
  for (const [row, { effect, target }] of bible.meta_upgrades.entries()) {
    yield* missing(effect !== "levelup_rerolls", target, ["meta_upgrades", row, "target"], `the effect ${effect}`);
  }
  for (const [row, { first, second }] of bible.reactions.entries()) {
    const message = `found ${show(second)} twice; a reaction takes two different elements`;
    if (first === second) yield { path: ["reactions", row, "second"], message };
  }
  const pairs = bible.reactions.map(({ first, second }) => [first, second].sort().join(" + "));
  yield* repeats(pairs, (place) => ["reactions", place]);
  if (bible.rules.bundle_max < bible.rules.bundle_min) {
    yield { path: ["rules", "bundle_max"], message: `found ${bible.rules.bundle_max}; allowed: bundle_min or more` };
  }
}

function* oppositionProblems(bible: Bible): Generator<Problem> {
  yield* misplaced("pickups", bible.pickups, PARTS.Loot);
  for (const [row, { attacks, splits_into, split_count }] of bible.enemies.entries()) {
    yield* missing(split_count > 0, splits_into, ["enemies", row, "splits_into"], "a split_count");
    const phases = attacks.map(({ phase }) => phase);
    yield* outOfOrder(phases, (place) => ["enemies", row, "attacks", place, "phase"]);
    for (const [place, { pattern, minion }] of attacks.entries()) {
      yield* missing(pattern === "summon", minion, ["enemies", row, "attacks", place, "minion"], "summon");
    }
  }
  for (const [row, { stages, stages_of }] of bible.modes.entries()) {
    const played = bible.modes.find(({ id }) => id === stages_of)?.stages ?? stages;
    if (stages.length > 0 && stages_of !== undefined) {
      yield { path: ["modes", row], message: "has both stages and stages_of; give one of them" };
    }
    if (played.length === 0) yield { path: ["modes", row], message: "has no stage to play; give stages or stages_of" };
    for (const [stage, { waves }] of stages.entries()) {
      const starts = waves.map(({ from_s }) => from_s);
      yield* outOfOrder(starts, (place) => ["modes", row, "stages", stage, "waves", place, "from_s"]);
    }
  }
}

/** What is wrong with the way in which sound fields fit together. */
export function* problemsOf(bible: Bible): Generator<Problem> {
  const cardIds = cardIdsOf(bible);
  for (const visit of entriesOf(bible)) yield* brokenLinks(visit, cardIds);
  yield* arsenalProblems(bible);
  yield* perkProblems(bible);
  yield* oppositionProblems(bible);
  yield* fieldProblems(bible);
  yield* artProblems(bible);
  yield* placeProblems(bible);
}

/** A copy of a bible of today's version with its defaults filled in: every field in range, every reference resolved. */
export function validateBible(json: unknown, file: string): Bible {
  const bible = validate(BIBLE.schema, json, file, "BAD_BIBLE");
  refuseFirst(problemsOf(bible), file);
  return bible;
}
