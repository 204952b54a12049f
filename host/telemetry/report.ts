// What players chose. Every count comes from the timelines, so an action is never counted again from its own event.
import { CardIdError, parseCard, type CardIds } from "../content/card-id.ts";
import { REROLL, SKIP } from "../content/card-id.ts";
import type { RecordedRun, Telemetry } from "./read.ts";

/** Each rate is a share of `offers`, and 0 when there are none. */
export interface Rates {
  runs: number;
  offers: number;
  picks: number;
  rerolls: number;
  skips: number;
  pickRate: number;
  rerollRate: number;
  skipRate: number;
}

export interface CardRates {
  id: string;
  offered: number;
  picked: number;
  /** How often it was among the cards that were rerolled, and skipped. */
  rerolled: number;
  skipped: number;
  pickRate: number;
}

export interface Report extends Rates {
  xpRefunded: number;
  duplicates: number;
  byRuleset: Record<string, Rates>;
  byRerollsOwned: Record<string, Rates>;
  /** The most readily picked first. */
  cards: CardRates[];
  /** Offered ids that the content does not have. They are counted, because another bible may have had them. */
  unknownCards: string[];
}

const isCard = (id: string): boolean => !id.startsWith("#");
const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

function ratesOf(runs: readonly RecordedRun[]): Rates {
  const answers = runs.flatMap((run) => run.timeline.map((row) => row.picked));
  const offers = answers.length;
  const picks = answers.filter(isCard).length;
  const rerolls = answers.filter((id) => id === REROLL).length;
  const skips = answers.filter((id) => id === SKIP).length;
  return {
    runs: runs.length,
    offers,
    picks,
    rerolls,
    skips,
    pickRate: share(picks, offers),
    rerollRate: share(rerolls, offers),
    skipRate: share(skips, offers),
  };
}

function ratesBy(runs: readonly RecordedRun[], keyOf: (run: RecordedRun) => string): Record<string, Rates> {
  const groups = new Map<string, RecordedRun[]>();
  for (const run of runs) {
    const group = groups.get(keyOf(run)) ?? [];
    group.push(run);
    groups.set(keyOf(run), group);
  }
  return Object.fromEntries([...groups.keys()].sort().map((key) => [key, ratesOf(groups.get(key) ?? [])]));
}

/** Bundles are random, so they are counted by their elements: `crystals:fire=4,light=2` as `crystals:fire,light`. */
const family = (id: string): string => id.replace(/=\d+/g, "");

function cardRates(runs: readonly RecordedRun[]): CardRates[] {
  const cards = new Map<string, CardRates>();
  for (const { offered, picked } of runs.flatMap((run) => run.timeline)) {
    for (const cardId of offered.filter(isCard)) {
      const id = family(cardId);
      const card = cards.get(id) ?? { id, offered: 0, picked: 0, rerolled: 0, skipped: 0, pickRate: 0 };
      card.offered++;
      card.picked += Number(picked === cardId);
      card.rerolled += Number(picked === REROLL);
      card.skipped += Number(picked === SKIP);
      card.pickRate = card.picked / card.offered;
      cards.set(id, card);
    }
  }
  return [...cards.values()].sort((a, b) => b.pickRate - a.pickRate || b.offered - a.offered || (a.id < b.id ? -1 : 1));
}

function isKnown(id: string, known: CardIds): boolean {
  try {
    parseCard(id, known);
    return true;
  } catch (thrown) {
    if (thrown instanceof CardIdError) return false;
    throw thrown;
  }
}

function unknownCards(runs: readonly RecordedRun[], known: CardIds): string[] {
  const offered = new Set(runs.flatMap((run) => run.timeline.flatMap((row) => row.offered)));
  return [...offered].filter((id) => isCard(id) && !isKnown(id, known)).sort();
}

export function buildReport({ runs, actions, duplicates }: Telemetry, known: CardIds): Report {
  return {
    ...ratesOf(runs),
    xpRefunded: actions.reduce((sum, action) => sum + action.xp_refund, 0),
    duplicates,
    byRuleset: ratesBy(runs, (run) => run.ruleset),
    byRerollsOwned: ratesBy(runs, (run) => String(run.rerolls_owned)),
    cards: cardRates(runs),
    unknownCards: unknownCards(runs, known),
  };
}
