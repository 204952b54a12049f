// Feats: what a run adds to them, which are earned, and what that opens.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Bible } from "../content/schema.ts";
import type { Deeds } from "./deeds.ts";
import { type Feat, MEASURES } from "./measures.ts";
import type { Save } from "./save.ts";

export type { Feat };
type Content = Pick<Bible, "feats" | "weapons">;

/** What one run did for one feat. It is all that banking needs, which may happen where the bible is not at hand. */
export interface FeatMark {
  readonly id: string;
  readonly amount: number;
  readonly goal: number;
  readonly addsUp: boolean;
}

export interface FeatStanding {
  readonly feat: Feat;
  /** From 0 to its goal. */
  readonly progress: number;
  readonly earned: boolean;
}

const isAboutBreach = ({ measure }: Feat): boolean => measure === "breach_s" || measure === "breach_horde";

function qualifies({ setup, won, pilots, breach }: Deeds, feat: Feat): boolean {
  const { ship, relic, most_weapons } = feat;
  const someone = (wanted: unknown, holds: (pilot: Deeds["pilots"][number]) => boolean): boolean =>
    wanted === undefined || pilots.some(holds);
  return (
    // All else was counted with the win.
    (breach === undefined || isAboutBreach(feat)) &&
    (won || !feat.won) &&
    (["mode", "ruleset", "difficulty", "map"] as const).every(
      (key) => feat[key] === undefined || feat[key] === setup[key],
    ) &&
    someone(ship, (pilot) => pilot.ship === ship) &&
    someone(relic, ({ relics }) => relics.some((id) => id === relic)) &&
    someone(most_weapons, ({ weapons }) => weapons.length <= (most_weapons ?? 0))
  );
}

/** A mode that pays no gold is a lesson or a toy, and counts only for the feats that name it. */
export function markFeats(deeds: Deeds, content: Content & Pick<Bible, "modes">): FeatMark[] {
  const isInEarnest = content.modes.some(({ id, pays_gold }) => pays_gold && id === deeds.setup.mode);
  return content.feats
    .filter((feat) => (isInEarnest || feat.mode !== undefined) && qualifies(deeds, feat))
    .map((feat) => {
      const amount = Math.floor(MEASURES[feat.measure](deeds, feat, content));
      return { id: feat.id, amount, goal: feat.goal, addsUp: feat.adds_up };
    })
    .filter(({ amount }) => amount > 0);
}

/** A feat may be called "constructor". */
const progressOf = ({ featProgress }: Save, id: string): number =>
  Object.keys(featProgress).includes(id) ? (featProgress[id] ?? 0) : 0;

/** The save comes back unchanged when no mark gets any further. An earned feat stays so, whatever its goal becomes. */
export function applyMarks(save: Save, marks: readonly FeatMark[]): Save {
  return marks.reduce((before, { id, amount, goal, addsUp }) => {
    const had = progressOf(before, id);
    const progress = addsUp ? had + amount : Math.max(had, amount);
    if (before.feats.includes(id) || (progress === had && had < goal)) return before;
    const others = Object.entries(before.featProgress).filter(([other]) => other !== id);
    if (progress >= goal) return { ...before, feats: [...before.feats, id], featProgress: Object.fromEntries(others) };
    return { ...before, featProgress: Object.fromEntries([...others, [id, progress]]) };
  }, save);
}

/** Later runs have brought their own marks, and `totals` also has those of them that count for nothing. */
function totalsOf({ totalsBeforeFeats, paid, depthsWon }: Save): Partial<Record<Feat["measure"], number>> {
  return { ...totalsBeforeFeats, tiers: Object.values(paid).flat().length, depths_won: depthsWon };
}

const isForAnyRun = (feat: Feat): boolean =>
  qualifies({ setup: {}, won: false, seconds: 0, summary: {}, pilots: [] }, feat);

/**
 * Gives a save the feats that it proves by itself: by its totals, its purchases and its best runs. That is all that is
 * left of the runs of an earlier release. Doing it again changes nothing.
 */
export function proveFeats(save: Save, content: Content & Pick<Bible, "modes">): Save {
  const totals = totalsOf(save);
  const ofTotals = content.feats
    .filter((feat) => isForAnyRun(feat) && (feat.adds_up || feat.measure === "tiers" || feat.measure === "depths_won"))
    .map(({ id, measure, goal }) => ({ id, amount: totals[measure] ?? 0, goal }));
  const ofBests = Object.entries(save.bests).flatMap(([mode, { ticks, kills, won }]) =>
    markFeats({ setup: { mode }, won, seconds: ticks / TICKS_PER_SECOND, summary: { kills }, pilots: [] }, content),
  );
  return applyMarks(
    save,
    [...ofTotals, ...ofBests].map((mark) => ({ ...mark, addsUp: false })),
  );
}

/** In the bible's order. */
export function featStandings(save: Save, { feats }: Pick<Bible, "feats">): FeatStanding[] {
  return feats.map((feat) => {
    const earned = save.feats.includes(feat.id);
    return { feat, earned, progress: earned ? feat.goal : Math.min(progressOf(save, feat.id), feat.goal) };
  });
}

/** Those not yet earned that have come furthest. Ties keep the bible's order. */
export function nearestFeats(save: Save, content: Pick<Bible, "feats">, count: number): FeatStanding[] {
  const share = ({ feat, progress }: FeatStanding): number => progress / feat.goal;
  return featStandings(save, content)
    .filter(({ earned }) => !earned)
    .sort((a, b) => share(b) - share(a))
    .slice(0, count);
}

/** For a map or a shop item. */
export function isOpen(save: Save, { needs_feat }: { readonly needs_feat?: string }): boolean {
  return needs_feat === undefined || save.feats.includes(needs_feat);
}

/** Each win opens the next depth, on every map. */
export function deepestOpen(save: Save, { depths }: Pick<Bible, "depths">): number {
  return Math.min(save.depthsWon, depths.length);
}
