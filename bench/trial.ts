// Cards' trials, at the offers of real runs: how far two ranges agree, and what the three trials of an offer cost.
import { TICKS_PER_SECOND, WEAPON_SLOTS } from "../assembly/abi.ts";
import { type Target, target } from "../host/bench/targets.ts";
import { median, quantile } from "../host/bench/timing.ts";
import { fullShop } from "../host/content/full-shop.ts";
import { RULESETS } from "../host/content/layout/parts.ts";
import { bibleOf, loadCore } from "../host/core.ts";
import type { Table } from "../host/node/cli/html-report.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";
import type { Core, Offer, Ruleset, Run, Trial } from "../host/run/api.ts";
import { autopilotStep } from "../host/run/autoplay.ts";
import { internalsOf } from "../host/run/run.ts";
import { TRIAL_MEASURES, trialChange, type TrialMeasure } from "../host/run/trial-result.ts";

/** Of a run's offers, one in this many is tried. */
const OFFER_STRIDE = 3;
const AGREEING_POINTS = 5;
/** An invulnerable pilot who cannot kill the last boss would fly on for hours. */
const LAST_TICK = 15 * 60 * TICKS_PER_SECOND;

export interface TriedCard {
  id: string;
  /** On the game's range, and on one with another seed. */
  trials: [Trial, Trial];
}

export interface TriedOffer {
  ruleset: Ruleset;
  tick: number;
  weapons: number;
  /** For all its cards on the game's range. */
  ms: number;
  cards: TriedCard[];
}

async function tryOffer(run: Run, { ids, pilot, serial }: Offer): Promise<TriedOffer> {
  const began = cpuClock();
  const own = await Promise.all(ids.map((id) => run.trial(id)));
  const ms = cpuClock() - began;
  const seed = run.setup.seed + serial + 1;
  const other = await Promise.all(ids.map((id) => internalsOf(run).trials.of(id, pilot, { seed })));
  const cards = ids.map((id, place): TriedCard => ({ id, trials: [own[place], other[place]] as [Trial, Trial] }));
  return { ruleset: run.info().ruleset, tick: run.tick, weapons: run.pilot(pilot).weapons.length, ms, cards };
}

/** The pilot is invulnerable, so that every run reaches the last waves with a full build. */
async function tryRun(core: Core, seed: number): Promise<TriedOffer[]> {
  const bible = bibleOf(core);
  const ship = bible.ships[seed % bible.ships.length]?.id;
  const run = await core.start({ seed, ship, ruleset: RULESETS[seed % 2], shop: fullShop(bible), sandbox: true });
  run.dev.setInvulnerable(true);
  const tried = [];
  do {
    for (let offer = run.offer(); offer; offer = run.offer()) {
      if ((offer.serial + seed) % OFFER_STRIDE === 0) tried.push(await tryOffer(run, offer));
      run.pick(run.autopilotPick());
    }
  } while (run.tick < LAST_TICK && autopilotStep(run) > 0);
  return tried;
}

export async function measureTrials(runs: number): Promise<TriedOffer[]> {
  const core = await loadCore();
  const offers = [];
  for (let seed = 1; seed <= runs; seed++) offers.push(...(await tryRun(core, seed)));
  return offers;
}

/** Between the two ranges' changes, in points of a percentage. */
function pointsApart({ trials }: TriedCard, measure: TrialMeasure): number {
  const [own, other] = [trialChange(trials[0][measure]), trialChange(trials[1][measure])];
  return own === other ? 0 : 100 * Math.abs(own - other);
}

const worstApart = (card: TriedCard): number => Math.max(...TRIAL_MEASURES.map((each) => pointsApart(card, each)));
const agreeing = (points: number[]): number =>
  (100 * points.filter((p) => p <= AGREEING_POINTS).length) / points.length;
const changesAnything = ({ trials: [own] }: TriedCard): boolean =>
  TRIAL_MEASURES.some((m) => trialChange(own[m]) !== 0);
const cardsOf = (offers: TriedOffer[]): TriedCard[] => offers.flatMap(({ cards }) => cards);
const fullBuildsMs = (offers: TriedOffer[]): number[] =>
  offers.filter(({ weapons }) => weapons === WEAPON_SLOTS).map(({ ms }) => ms);

export function trialTables(offers: TriedOffer[]): Table[] {
  const cards = cardsOf(offers);
  const gaps = (name: string, points: number[]): string[] => [
    name,
    String(points.length),
    `${agreeing(points).toFixed(0)}%`,
    ...[0.5, 0.9].map((share) => quantile(points, share).toFixed(1)),
  ];
  const costs = (name: string, ms: number[]): string[] => [
    name,
    String(ms.length),
    ...[median(ms), Math.max(...ms)].map((each) => each.toFixed(0)),
  ];
  const steadiness = [
    ["", "cards", `within ${AGREEING_POINTS}`, "median", "9 in 10"],
    ...TRIAL_MEASURES.map((measure) =>
      gaps(
        measure,
        cards.map((card) => pointsApart(card, measure)),
      ),
    ),
    gaps("the worst of the three", cards.map(worstApart)),
    gaps("the same, of cards that change a figure", cards.filter(changesAnything).map(worstApart)),
  ];
  const smaller = offers.filter(({ weapons }) => weapons < WEAPON_SLOTS).map(({ ms }) => ms);
  const cost = [["", "offers", "median", "most"], costs("six weapons", fullBuildsMs(offers)), costs("fewer", smaller)];
  return [
    { title: "Points between two ranges", rows: steadiness },
    { title: "Milliseconds for an offer's three trials", rows: cost },
  ];
}

export function trialTargets(offers: TriedOffer[]): Target[] {
  return [
    target("% of cards on whose three changes two ranges agree", agreeing(cardsOf(offers).map(worstApart)), {
      least: 90,
    }),
    target("ms for an offer's trials with six weapons, at most", Math.max(...fullBuildsMs(offers)), { most: 300 }),
  ];
}
