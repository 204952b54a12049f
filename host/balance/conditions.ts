// Who plays in the balance study, and with what.
import { fullShop } from "../content/full-shop.ts";
import type { Bible } from "../content/schema.ts";
import type { Setup } from "../run/api.ts";
import { DEFAULT_MODE } from "../run/setup.ts";
import { LAZY_STYLES } from "./flying.ts";
import type { StudyRun } from "./study-run.ts";

export type ConditionKind =
  | ("fresh" | "random" | "worst" | "still" | "lazy" | "full" | "hard" | "element" | "rerolls" | "takes" | "skips")
  | ("shuns" | "depth" | "map" | "fresh-mode" | "full-mode");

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
/** No target rests on its win rate. */
const GLANCED_AT = { seedTimes: 0.25 };
/** A relic that suits the build scores more. */
export const WEAK_RELIC_SCORE = 31;
/** With the full shop, the best element wins about half of its runs here. */
const ELEMENT_DEPTH = 9;
const STUDIED_DEPTHS = [5, 10, 15];

const LAZY_LABELS: Record<(typeof LAZY_STYLES)[number], string> = {
  still: "never moves",
  circles: "flies in circles",
  straight: "flies straight",
  hides: "hides by a rock",
  "rounds-a-rock": "circles one rock",
};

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

/** Other ways of flying, other depths and maps, and the other modes that pay. */
function fieldConditions(bible: Bible): Condition[] {
  const shop = fullShop(bible);
  const full = (kind: ConditionKind, label: string, setup: Condition["setup"] = {}): Condition => ({
    kind,
    label: `Full shop, ${label}`,
    setup: { shop, ...setup },
    player: BEST,
  });
  const modes = bible.modes.filter(({ id, pays_gold }) => pays_gold && id !== DEFAULT_MODE);
  return [
    ...LAZY_STYLES.map((flies): Condition => ({
      kind: flies === "still" ? "still" : "lazy",
      label: `Fresh save, ${LAZY_LABELS[flies]}`,
      setup: {},
      player: { ...BEST, flies },
    })),
    { ...full("shuns", "ignores sites"), player: { ...BEST, flies: "shuns-sites" } },
    ...STUDIED_DEPTHS.filter((depth) => depth <= bible.depths.length).map((depth) =>
      full("depth", `depth ${depth}`, { depth }),
    ),
    ...bible.maps.slice(1).map(({ id, name }) => ({ ...full("map", name, { map: id }), ...GLANCED_AT })),
    ...modes.map(({ id, name }): Condition => ({
      kind: "fresh-mode",
      label: `Fresh save, ${name}`,
      setup: { mode: id },
      player: BEST,
    })),
    ...modes
      .filter(({ uses_shop }) => uses_shop)
      .map(({ id, name }) => ({ ...full("full-mode", name, { mode: id }), ...GLANCED_AT })),
  ];
}

export function conditionsOf(bible: Bible): Condition[] {
  const shop = fullShop(bible);
  const depth = Math.min(ELEMENT_DEPTH, bible.depths.length);
  const rerolls = bible.meta_upgrades.filter(({ effect }) => effect === "levelup_rerolls");
  return [
    { kind: "fresh", label: "Fresh save, BEST", setup: {}, player: BEST, ...COMPARED },
    { kind: "random", label: "Fresh save, random picks", setup: {}, player: { policy: "random" } },
    { kind: "worst", label: "Fresh save, last card", setup: {}, player: { policy: "worst" } },
    { kind: "full", label: "Full shop, BEST", setup: { shop }, player: BEST, breaches: true },
    { kind: "hard", label: "Full shop, Hard", setup: { shop, difficulty: "hard" }, player: BEST, ...GLANCED_AT },
    ...bible.elements.map(({ id, name }): Condition => ({
      kind: "element",
      label: `Full shop, depth ${depth}, favours ${name}`,
      setup: { shop, depth },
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
    ...fieldConditions(bible),
  ];
}

export const seedsOf = ({ seedTimes = 1 }: Condition, seeds: number): number => Math.ceil(seeds * seedTimes);
