// Who plays in the balance study, and with what.
import { fullShop } from "../content/full-shop.ts";
import type { Bible } from "../content/schema.ts";
import type { Setup } from "../run/api.ts";
import type { StudyRun } from "./study-run.ts";

export type ConditionKind =
  "fresh" | "random" | "worst" | "still" | "full" | "hard" | "element" | "rerolls" | "takes" | "skips";

export interface Condition extends Omit<StudyRun, "setup"> {
  kind: ConditionKind;
  label: string;
  setup: Omit<Setup, "seed">;
  /** It is played on this many times the study's seeds. */
  seedTimes?: number;
}

const BEST = { policy: "best" } as const;
/** Three rerolls or a few skips add half a minute to a life that varies by four, which 100 seeds cannot tell from luck. */
const COMPARED = { seedTimes: 4 };
/** A relic that suits the build scores more. */
export const WEAK_RELIC_SCORE = 31;
/** With this share of each item's tiers, the best element wins about half of its runs on Hard. */
const ELEMENT_TIERS = 0.85;

/** The same build twice: with the relic that pays for skips, taking every offer and skipping the weak ones. */
function skipConditions({ relics, rules }: Bible): Condition[] {
  const relic = relics.find(({ perks }) => perks[0]?.on === "skip");
  if (!relic?.perks[0]) return [];
  const build = { ...COMPARED, setup: {}, given: `relic:${relic.id}` };
  const skipper = { ...BEST, skips: { below: rules.score_rule, most: relic.perks[0].most } };
  return [
    { kind: "takes", label: `Fresh save and ${relic.name}, BEST`, ...build, player: BEST },
    { kind: "skips", label: `Fresh save and ${relic.name}, skips`, ...build, player: skipper },
  ];
}

export function conditionsOf(bible: Bible): Condition[] {
  const shop = fullShop(bible);
  const mostTiers = Object.entries(shop).map(([id, tiers]) => [id, Math.round(tiers * ELEMENT_TIERS)] as const);
  const rerolls = bible.meta_upgrades.filter(({ effect }) => effect === "levelup_rerolls");
  return [
    { kind: "fresh", label: "Fresh save, BEST", setup: {}, player: BEST, ...COMPARED },
    { kind: "random", label: "Fresh save, random picks", setup: {}, player: { policy: "random" } },
    { kind: "worst", label: "Fresh save, last card", setup: {}, player: { policy: "worst" } },
    { kind: "still", label: "Fresh save, never moves", setup: {}, player: { ...BEST, still: true } },
    { kind: "full", label: "Full shop, BEST", setup: { shop }, player: BEST },
    { kind: "hard", label: "Full shop, Hard", setup: { shop, difficulty: "hard" }, player: BEST },
    ...bible.elements.map(({ id, name }): Condition => ({
      kind: "element",
      label: `Most of the shop, Hard, favours ${name}`,
      setup: { shop: Object.fromEntries(mostTiers), difficulty: "hard" },
      player: { ...BEST, favours: id },
    })),
    {
      kind: "rerolls",
      label: "Fresh save and Reroll, BEST",
      setup: { shop: Object.fromEntries(rerolls.map(({ id, max_level }) => [id, max_level])) },
      player: { ...BEST, rerollsBelow: WEAK_RELIC_SCORE },
      ...COMPARED,
    },
    ...skipConditions(bible),
  ];
}
