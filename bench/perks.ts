// That no loop of triggers runs away: the tick with each relic, each ship's rule and each link, against the usual tick.
import { TICKS_PER_SECOND, WEAPON_SLOTS } from "../assembly/abi.ts";
import { benchmarkBible, flyCircles } from "../host/bench/swarm.ts";
import { target, type Target } from "../host/bench/targets.ts";
import { convergedSwarm } from "../host/bench/ticks.ts";
import { median } from "../host/bench/timing.ts";
import type { Perk } from "../host/content/perk-problems.ts";
import type { Bible } from "../host/content/schema.ts";
import { loadCore, type Run } from "../host/index.ts";
import type { Table } from "../host/node/cli/html-report.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";

const MOST_TIMES_USUAL = 3;
/** Long enough for what a link casts to pile up. */
const WARM_TICKS = 3 * TICKS_PER_SECOND;
const TIMED_TICKS = 2 * TICKS_PER_SECOND;
/** The usual tick is timed again after this many cards, so that a slow spell of the machine falls on it too. */
const CARDS_PER_USUAL = 20;
const SHOWN_CARDS = 10;

interface CardCost {
  card: string;
  tickMs: number;
  /** How often it was seen to act. A relic that only changes figures never is, after the first time. */
  acts: number;
}

export interface PerkSweep {
  enemies: number;
  usualMs: number;
  /** The dearest first. */
  cards: CardCost[];
  /** For the dearest few: the tick of the same weapons without the card. */
  withoutMs: number[];
}

/** Whatever it waits for is always there, so only its rest holds it back. */
function everReady(perk: Perk): void {
  if (perk.effect === "revive") return;
  Object.assign(perk, { when: "always", after_s: 0, uses: 0 });
  if (perk.on !== "always") Object.assign(perk, { on: perk.on === "kill" ? "hit" : "time", every: 1, victims: [] });
}

/** Each ship's rule is also a relic here, so that one crowd serves for all. */
function worstCaseBible(): Bible {
  const bible = benchmarkBible();
  const rules = bible.ships.map(({ id, name, perks }) => ({
    ...{ id: `rule-of-${id}`, name, text: "", price: "", icon: "plain", color: "#ffffff", bonuses: [], score: 0 },
    perks: structuredClone(perks),
  }));
  bible.relics.push(...rules);
  for (const { perks } of [...bible.relics, ...bible.links]) perks.forEach(everReady);
  return bible;
}

/** Each card, with the weapons that it is about. */
function casesOf({ relics, links, weapons }: Bible): { card: string; about: string[] }[] {
  const chosen = ({ forms, element, weapon }: Perk): string[] =>
    weapons
      .filter((each) => forms.includes(each.form) || element === each.element || weapon === each.id)
      .map(({ id }) => id);
  return [
    ...relics.map(({ id, perks }) => ({ card: `relic:${id}`, about: perks.flatMap(chosen) })),
    ...links.flatMap(({ id: to }) =>
      weapons.filter(({ id }) => id !== to).map(({ id: from }) => ({ card: `link:${from}:${to}`, about: [from, to] })),
    ),
  ];
}

/** The usual build, in which these weapons take the place of its last. All have every mod and have evolved. */
function arm(run: Run, bible: Bible, about: readonly string[]): void {
  const [starter = "", ...usual] = run.pilot(0).weapons.map(({ id }) => id);
  run.dev.resetUpgrades();
  for (const id of [...new Set([starter, ...about, ...usual])].slice(0, WEAPON_SLOTS)) {
    const mods = bible.weapons.find((weapon) => weapon.id === id)?.mods ?? [];
    for (const card of [`weapon:${id}`, ...mods.map((mod) => `wm:${id}:${mod.id}`), `evolve:${id}`])
      run.dev.grant(card);
  }
}

function timeTicks(run: Run): Omit<CardCost, "card"> {
  flyCircles(run, WARM_TICKS);
  run.drainEvents();
  const began = cpuClock();
  flyCircles(run, TIMED_TICKS);
  const tickMs = (cpuClock() - began) / TIMED_TICKS;
  return { tickMs, acts: run.drainEvents().events.filter(({ type }) => type === "relic" || type === "link").length };
}

/** In Reactions, where a hit costs most. */
export async function sweepPerks(enemies: number): Promise<PerkSweep> {
  const bible = worstCaseBible();
  const run = await convergedSwarm(await loadCore({ bible }), enemies, "reactions");
  const converged = run.mark();
  const time = (about: readonly string[], card?: string): Omit<CardCost, "card"> => {
    run.rewind(converged);
    arm(run, bible, about);
    if (card) run.dev.grant(card);
    return timeTicks(run);
  };
  const usualMs: number[] = [];
  const costs = casesOf(bible).map(({ card, about }, place) => {
    if (place % CARDS_PER_USUAL === 0) usualMs.push(time([]).tickMs);
    return { about, cost: { card, ...time(about, card) } };
  });
  costs.sort((a, b) => b.cost.tickMs - a.cost.tickMs);
  const withoutMs = costs.slice(0, SHOWN_CARDS).map(({ about }) => time(about).tickMs);
  return { enemies, usualMs: median(usualMs), cards: costs.map(({ cost }) => cost), withoutMs };
}

export function perkTables({ enemies, usualMs, cards, withoutMs }: PerkSweep): Table[] {
  const times = (ms = NaN): string => (ms / usualMs).toFixed(2);
  const rows = cards
    .slice(0, SHOWN_CARDS)
    .map(({ card, tickMs, acts }, place) => [card, times(tickMs), times(withoutMs[place]), String(acts)]);
  const middle = [`median of ${cards.length}`, times(median(cards.map(({ tickMs }) => tickMs))), "", ""];
  const title = `The dearest perks at ${enemies.toLocaleString("en-US")} enemies; the usual tick takes ${usualMs.toFixed(2)} ms`;
  return [{ title, rows: [["card", "times usual", "its weapons alone", "acts"], ...rows, middle] }];
}

export function perkTargets({ usualMs, cards }: PerkSweep): Target[] {
  const idleLinks = cards.filter(({ card, acts }) => card.startsWith("link:") && acts === 0);
  return [
    target("dearest perk, times the usual tick", (cards[0]?.tickMs ?? NaN) / usualMs, { most: MOST_TIMES_USUAL }),
    target("links that never fired while they were timed", idleLinks.length, { most: 0 }),
  ];
}
