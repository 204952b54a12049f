// A whole career: play, buy whatever is cheapest while the gold lasts, and play again.
import { tierPrice, type ShopItem } from "../career/shop.ts";
import { bibleOf } from "../core.ts";
import type { Core } from "../run/api.ts";
import { WEAK_RELIC_SCORE } from "./conditions.ts";
import { playStudyRun } from "./study-run.ts";

/** Ends a career that earns too little ever to finish. */
const MOST_RUNS = 300;

export interface Career {
  seed: number;
  /** Whether the player buys Reroll, and then uses it. */
  withReroll: boolean;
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
  finished: boolean;
}

export async function playCareer(core: Core, career: Career): Promise<CareerResult> {
  const { meta_upgrades } = bibleOf(core);
  const tiersOf = (item: ShopItem): Omit<Purchase, "run">[] =>
    Array.from({ length: item.max_level }, (_, owned) => ({
      item: item.id,
      level: owned + 1,
      price: tierPrice(item, owned),
    }));
  const wanted = meta_upgrades
    .filter(({ effect }) => career.withReroll || effect !== "levelup_rerolls")
    .flatMap(tiersOf)
    .sort((a, b) => a.price - b.price);

  const shop: Record<string, number> = {};
  const purchases: Purchase[] = [];
  const goldByRun: number[] = [];
  for (let purse = 0; purchases.length < wanted.length && goldByRun.length < MOST_RUNS;) {
    const setup = { seed: career.seed * MOST_RUNS + goldByRun.length, shop };
    const { gold } = await playStudyRun(core, { setup, player: { policy: "best", rerollsBelow: WEAK_RELIC_SCORE } });
    goldByRun.push(gold);
    purse += gold;
    for (let next = wanted[purchases.length]; next && next.price <= purse; next = wanted[purchases.length]) {
      purse -= next.price;
      shop[next.item] = next.level;
      purchases.push({ ...next, run: goldByRun.length });
    }
  }
  return { ...career, purchases, goldByRun, finished: purchases.length === wanted.length };
}
