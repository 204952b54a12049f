// Who plays in the balance study, and with what. Each condition is played on every seed.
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
}

const BEST = { policy: "best" } as const;

/** The same build twice: with the relic that pays for skips, taking every offer and skipping the weak ones. */
function skipConditions({ relics, rules }: Bible): Condition[] {
  const relic = relics.find(({ perks }) => perks.some(({ on }) => on === "skip"));
  if (!relic) return [];
  const build = { setup: {}, given: `relic:${relic.id}` };
  const skipper = { ...BEST, skipsBelow: rules.score_weapon };
  return [
    { kind: "takes", label: `Fresh save and ${relic.name}, BEST`, ...build, player: BEST },
    { kind: "skips", label: `Fresh save and ${relic.name}, skips`, ...build, player: skipper },
  ];
}

export function conditionsOf(bible: Bible): Condition[] {
  const shop = fullShop(bible);
  const hard = { shop, difficulty: "hard" };
  const rerolls = bible.meta_upgrades.filter(({ effect }) => effect === "levelup_rerolls");
  return [
    { kind: "fresh", label: "Fresh save, BEST", setup: {}, player: BEST },
    { kind: "random", label: "Fresh save, random picks", setup: {}, player: { policy: "random" } },
    { kind: "worst", label: "Fresh save, last card", setup: {}, player: { policy: "worst" } },
    { kind: "still", label: "Fresh save, never moves", setup: {}, player: { ...BEST, still: true } },
    { kind: "full", label: "Full shop, BEST", setup: { shop }, player: BEST },
    { kind: "hard", label: "Full shop, Hard", setup: hard, player: BEST },
    ...bible.elements.map(({ id, name }): Condition => ({
      kind: "element",
      label: `Full shop, Hard, favours ${name}`,
      setup: hard,
      player: { ...BEST, favours: id },
    })),
    {
      kind: "rerolls",
      label: "Fresh save and Reroll, BEST",
      setup: { shop: Object.fromEntries(rerolls.map(({ id, max_level }) => [id, max_level])) },
      player: { ...BEST, rerollsBelow: bible.rules.score_weapon },
    },
    ...skipConditions(bible),
  ];
}
