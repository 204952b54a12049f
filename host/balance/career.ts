// A whole career, on a real save: play, buy whatever is cheapest while the gold lasts, and play again.
import { bankRun } from "../career/bank.ts";
import { deedsOf } from "../career/deeds.ts";
import { deepestOpen, type Feat, isOpen, markFeats, nearestFeats, proveFeats } from "../career/feats.ts";
import { freshSave, type Save } from "../career/save.ts";
import { buyTier, isOnSale, nextPrice, ownedLevel, ownedShips, type ShopItem, shopLevels } from "../career/shop.ts";
import type { Bible } from "../content/schema.ts";
import { bibleOf } from "../core.ts";
import type { Core, Ruleset, Setup } from "../run/api.ts";
import { WEAK_RELIC_SCORE } from "./conditions.ts";
import type { Player } from "./player.ts";
import { fly } from "./study-run.ts";

/** Ends a career that earns too little ever to finish. */
const MOST_RUNS = 300;
/** It works at this many feats in turn. */
const FEATS_IN_MIND = 4;

export interface Career {
  seed: number;
  /** Whether the player buys Reroll, and then uses it. */
  withReroll: boolean;
  ruleset: Ruleset;
}

export interface Purchase {
  item: string;
  level: number;
  price: number;
  /** How many runs had been played by then. */
  run: number;
}

export interface CareerResult extends Career {
  purchases: Purchase[];
  goldByRun: number[];
  seconds: number;
  /** The most runs in a row that brought no purchase, no feat and no new depth. */
  longestDrought: number;
  feats: number;
  depthsWon: number;
  finished: boolean;
}

/** Like a player who reads the results, it goes for one of the nearest feats that open something. */
function goalOf(save: Save, bible: Bible, turn: number): Feat | undefined {
  const keys = [...bible.maps, ...bible.meta_upgrades].map(({ needs_feat }) => needs_feat);
  const goals = nearestFeats(save, { feats: bible.feats.filter(({ id }) => keys.includes(id)) }, FEATS_IN_MIND);
  return goals[turn % goals.length]?.feat;
}

/** It takes the open maps and its ships in turn. After two losses in a row it plays one run a depth up. */
function planRun(
  save: Save,
  bible: Bible,
  turn: number,
  losses: number,
): { setup: Omit<Setup, "seed">; player: Player } {
  const goal = goalOf(save, bible, turn);
  const maps = bible.maps.filter((map) => isOpen(save, map)).map(({ id }) => id);
  const ships = ownedShips(save, bible);
  const starts = bible.ships.find(({ id, starter }) => starter === goal?.weapon && ships.includes(id));
  const setup = {
    shop: shopLevels(save, bible),
    map: maps.find((id) => id === goal?.map) ?? maps[turn % maps.length],
    depth: Math.max(deepestOpen(save, bible) - Number(losses % 3 === 2), 0),
    ship: starts?.id ?? ships[turn % ships.length],
  };
  const favours = goal?.element ?? bible.weapons.find(({ id }) => id === goal?.weapon)?.element;
  return { setup, player: { policy: "best", rerollsBelow: WEAK_RELIC_SCORE, favours } };
}

function cheapest(save: Save, items: readonly ShopItem[]): ShopItem | undefined {
  const price = (item: ShopItem): number => nextPrice(save, item) ?? Infinity;
  return items
    .filter((item) => isOnSale(save, item) && price(item) <= save.gold)
    .sort((a, b) => price(a) - price(b))[0];
}

export async function playCareer(core: Core, career: Career): Promise<CareerResult> {
  const bible = bibleOf(core);
  const wanted = bible.meta_upgrades.filter(({ effect }) => career.withReroll || effect !== "levelup_rerolls");
  const result = { ...career, purchases: [] as Purchase[], goldByRun: [] as number[], seconds: 0, longestDrought: 0 };
  let save = freshSave();
  const isFinished = (): boolean => wanted.every((item) => nextPrice(save, item) === undefined);
  const news = (): number => result.purchases.length + save.feats.length + deepestOpen(save, bible);
  for (let turn = 0, losses = 0, drought = 0; turn < MOST_RUNS && !isFinished(); turn++) {
    const [{ setup, player }, newsBefore] = [planRun(save, bible, turn, losses), news()];
    const run = await core.start({ ...setup, ruleset: career.ruleset, seed: career.seed * MOST_RUNS + turn });
    fly(run, player, bible);
    const deeds = deedsOf(run);
    const { gold, ticks, kills } = run.summary();
    const outcome = { won: deeds.won, gold, ticks, kills, depth: setup.depth, feats: markFeats(deeds, bible) };
    save = proveFeats(bankRun(save, { id: `run-${turn}`, mode: run.setup.mode, sandbox: false, ...outcome }), bible);
    for (let item = cheapest(save, wanted); item; item = cheapest(save, wanted)) {
      const tier = ownedLevel(save, item);
      result.purchases.push({ item: item.id, level: tier + 1, price: nextPrice(save, item) ?? 0, run: turn + 1 });
      save = buyTier(save, item, tier);
    }
    result.goldByRun.push(gold);
    result.seconds += deeds.seconds;
    losses = deeds.won ? 0 : losses + 1;
    drought = news() > newsBefore ? 0 : drought + 1;
    result.longestDrought = Math.max(result.longestDrought, drought);
  }
  return { ...result, feats: save.feats.length, depthsWon: save.depthsWon, finished: isFinished() };
}
