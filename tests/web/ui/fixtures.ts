// Plain data for the level-up panels and the HUD. Numbers are made up here, so that tuning the bible changes no test.
import { defaultBible } from "../../../host/content/default-bible.ts";
import { describeCard } from "../../../host/content/describe-card.ts";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import type { ChangeDetail, UpgradeEffects } from "../../../host/run/preview.ts";
import type { ActionState, Ruleset, Trial, WeaponFigure } from "../../../host/run/api.ts";
import { translated } from "../../../web/language/bible.ts";
import { rowOf } from "../../../web/ui/game/names.ts";
import type { LevelUpModel, LevelUpOptions } from "../../../web/ui/screens/level-up/index.ts";
import type { RunState, SeatedPilot } from "../../../web/worker/protocol.ts";

export const bible = translated(defaultBible);

const modsOf = (weapon: string): string[] => rowOf(bible.weapons, weapon).mods.map(({ id }) => id);

/** @param evolution Its place among the weapon's two. */
export function held(id: string, level: number, evolution?: 0 | 1): SeatedPilot["weapons"][number] {
  const taken = evolution === undefined ? null : evolutionsOf(rowOf(bible.weapons, id))[evolution]!.id;
  return { id, level, evolved: taken !== null, evolution: taken, mods: modsOf(id).slice(0, level) };
}

/** The ids of the relics, those with the most to say first. */
export const WORDIEST_RELICS = [...bible.relics]
  .sort((a, b) => b.text.length + b.price.length - a.text.length - a.price.length)
  .map(({ id }) => id);

export const FRESH_PILOT: SeatedPilot = {
  ...{ seat: 0, ship: "kestrel", x: 0, y: 0, hp: 100, maxHp: 100, shield: 0, gold: 0, level: 2, xp: 3, xpToNext: 12 },
  ...{ pendingLevelups: 1, invulnerableTicks: 0, rerollsUsed: 0, levelupSkips: 0, aim: "nearest" },
  weapons: [held("blaster", 0)],
  crystals: Object.fromEntries(bible.elements.map(({ id }) => [id, 0])),
  stats: Object.fromEntries(bible.stats.map(({ id, base }) => [id, base])),
  taken: [],
  relics: [],
  links: [],
};

/** Six weapons, four relics, two links, every stat raised and every upgrade taken. */
export const FULL_PILOT: SeatedPilot = {
  ...FRESH_PILOT,
  ...{ level: 48, hp: 212, maxHp: 340, shield: 40, xp: 300, xpToNext: 520, aim: "strongest" },
  weapons: [
    held("blaster", 6, 0),
    held("orbit", 3),
    held("tesla", 6, 1),
    held("well", 2),
    held("wake", 1),
    held("mines", 6, 0),
  ],
  relics: WORDIEST_RELICS.slice(3, 7),
  links: ["link:tesla:well", "link:blaster:mines"],
  crystals: { fire: 21, cold: 14, lightning: 17, void: 12, light: 24, toxic: 19 },
  stats: Object.fromEntries(bible.stats.map(({ id, base, cap }) => [id, Math.round((base + cap) * 50) / 100])),
  taken: [
    ...bible.upgrades.flatMap(({ id }, at) => (at % 3 === 0 ? [id, id, id] : [id])),
    "aim:strongest",
    "weapon:orbit",
  ],
};

/** A mod by its place, or the first evolution. */
function gift(weapon: string, place: number | "evolve"): { mod: string | null; evolution?: string } {
  if (place !== "evolve") return { mod: modsOf(weapon)[place]! };
  return { mod: null, evolution: rowOf(bible.weapons, weapon).evolution.id };
}

const rule = (target: string, place: number | "evolve"): ChangeDetail => ({
  kind: "rule",
  target,
  ...gift(target, place),
});

function wallet(target: string, before: number, after: number, weapon: string, place: number | "evolve"): ChangeDetail {
  return { kind: "wallet", target, before, after, next: { weapon, ...gift(weapon, place), amount: after + 3 } };
}

const figure = (weapon: string, name: WeaponFigure["figure"], before: number, after: number): WeaponFigure => ({
  weapon,
  figure: name,
  before,
  after,
});

function stat(target: string, before: number, after: number): ChangeDetail {
  return { kind: "stat", target, before, after };
}

const newWeapon = (target: string): ChangeDetail => ({
  kind: "newWeapon",
  target,
});

export type Offered = readonly [
  id: string,
  score: number,
  changes: ChangeDetail[],
  deadReason?: string,
  explained?: Partial<Pick<UpgradeEffects, "figures" | "closes" | "why">>,
];

const orbit = rowOf(bible.weapons, "orbit");
const ORBIT_FORK = evolutionsOf(orbit).map((evolution) => evolutionCard(orbit, evolution));
const EVOLVES_ORBIT = {
  figures: [figure("orbit", "damage", 12, 18), figure("orbit", "cooldown", 3, 0.4), figure("orbit", "count", 5, 3)],
  closes: ORBIT_FORK.slice(1),
  why: { kind: "evolves", weapon: "orbit" },
} satisfies Offered[4];
const BOOSTS_ALL = {
  figures: FULL_PILOT.weapons.map(({ id }, at) => figure(id, "damage", 40 * (at + 1), 50 * (at + 1))),
  why: { kind: "boosts", count: 6 },
} satisfies Offered[4];

export const BUNDLE = "crystals:cold=4,void=6,toxic=2";

/** As rolled: the best is last, and the dead one first. */
const CRYSTAL_CARDS: readonly Offered[] = [
  ["catalyst", 0, [], "Reactions are off in Crystals"],
  ["crit", 12, [stat("crit", 0.4, 0.5)], undefined, { why: { kind: "boosts", count: 6 } }],
  [
    BUNDLE,
    185,
    [
      ...[rule("orbit", 3), rule("orbit", "evolve"), rule("well", 2), rule("well", 3), rule("wake", 1)],
      ...[
        wallet("cold", 14, 18, "wake", 2),
        wallet("void", 12, 18, "well", "evolve"),
        wallet("toxic", 19, 21, "wake", 3),
      ],
    ],
    undefined,
    {
      ...EVOLVES_ORBIT,
      figures: [...EVOLVES_ORBIT.figures, figure("well", "count", 1, 2), figure("wake", "damage", 8, 12)],
    },
  ],
];

export const REACTION_CARDS: readonly Offered[] = [
  ["evolve:orbit", 100, [rule("orbit", "evolve")], undefined, EVOLVES_ORBIT],
  ["lingering", 10, [stat("lingering", 1.5, 1.75)]],
  [`wm:well:${modsOf("well")[2]}`, 20, [rule("well", 2)]],
];

export const FORK_CARDS: readonly Offered[] = [
  REACTION_CARDS[0]!,
  [
    ORBIT_FORK[1]!,
    100,
    [{ kind: "rule", target: "orbit", mod: null, evolution: orbit.second_evolution!.id }],
    undefined,
    { ...EVOLVES_ORBIT, closes: ORBIT_FORK.slice(0, 1) },
  ],
  ["damage", 14, [stat("damage", 2, 2.5)], undefined, BOOSTS_ALL],
];

export const RELIC_CARDS: readonly Offered[] = WORDIEST_RELICS.slice(0, 3).map((id, at) => [
  `relic:${id}`,
  50 - at,
  [{ kind: "relic", target: id }, ...(at === 0 ? [stat("speed", 1.3, 1.1)] : [])],
  undefined,
  at === 0 ? BOOSTS_ALL : { why: { kind: "suits", weapon: "well" } },
]);

export const LINK_CARDS: readonly Offered[] = [
  [
    "link:orbit:wake",
    60,
    [{ kind: "link", target: "orbit", to: "wake" }],
    undefined,
    { why: { kind: "links", weapon: "wake" }, closes: ["tesla", "well", "mines"].map((id) => `link:orbit:${id}`) },
  ],
  FORK_CARDS[2]!,
  CRYSTAL_CARDS[0]!,
];

/** What each card of an offer measures, in the order rolled. */
const TRIALS: readonly Trial[] = [
  { crowd: { before: 4120, after: 9270 }, boss: { before: 880, after: 730 }, toughness: { before: 400, after: 400 } },
  { crowd: { before: 4120, after: 4570 }, boss: { before: 880, after: 990 }, toughness: { before: 400, after: 404 } },
  { crowd: { before: 4120, after: 5150 }, boss: { before: 0, after: 90 }, toughness: { before: 400, after: 500 } },
];

export const EARLY_CARDS: readonly Offered[] = [
  ["weapon:orbit", 15, [newWeapon("orbit")]],
  ["damage", 14, [stat("damage", 1, 1.25)]],
  [
    "crystals:fire=2,light=4",
    24,
    [rule("blaster", 0), wallet("fire", 0, 2, "blaster", 3), wallet("light", 0, 4, "blaster", 2)],
  ],
];

function effectsOf([id, score, changes, reason, explained]: Offered): UpgradeEffects {
  const { headline, kind } = describeCard(bible, id);
  return {
    kind: kind === "crystals" ? "crystal" : "stat",
    headline,
    changes: [],
    details: changes,
    ...{ figures: [], closes: [], why: null, ...explained },
    score,
    dead: reason !== undefined,
    reason,
    cause: reason === undefined ? undefined : "needsReactions",
  };
}

export interface OfferOptions extends Partial<
  Pick<LevelUpModel, "pilot" | "pilotCount" | "owner" | "pilotName" | "secondsLeft" | "trials" | "playsTrials">
> {
  readonly serial?: number;
  readonly source?: "level" | "boss";
  readonly cards?: readonly Offered[];
  readonly actions?: Partial<ActionState>;
  readonly options?: Partial<LevelUpOptions>;
}

export function offerModel(ruleset: Ruleset, given: OfferOptions = {}): LevelUpModel {
  const {
    serial = 1,
    source = "level",
    cards = ruleset === "crystals" ? CRYSTAL_CARDS : REACTION_CARDS,
    actions,
    options,
    ...rest
  } = given;
  const offer = {
    pilot: 0,
    serial,
    source,
    ids: cards.map(([id]) => id),
    ranked: [...cards].sort((a, b) => b[1] - a[1]).map(([id]) => id),
    effects: Object.fromEntries(cards.map((card) => [card[0], effectsOf(card)])),
    actions: { rerollsLeft: 2, rerollsMax: 3, canReroll: true, canSkip: true, skipPct: 25, ...actions },
  };
  const tunables = { skipConfirmS: 1.5, showRanks: true, glass: true, ...options };
  const trials = new Map(cards.map(([id], at) => [id, TRIALS[at]!]));
  return {
    bible,
    ruleset,
    offer,
    pilot: FULL_PILOT,
    pilotCount: 1,
    trials,
    playsTrials: true,
    options: tunables,
    ...rest,
  };
}

export function runState(
  mode: string,
  changes: Partial<RunState> = {},
  info: Partial<RunState["info"]> = {},
): RunState {
  return {
    ...{ serial: 1, source: { kind: "local" }, status: "running", paused: false, offer: null, bible },
    ...{ tick: 45_240, kills: 12_480, enemyCount: 900, pilots: [FULL_PILOT] },
    setup: {
      seed: 1,
      mode,
      ruleset: "crystals",
      difficulty: "normal",
      ship: "kestrel",
      shop: {},
      enemies: 0,
      sandbox: false,
    },
    info: {
      ...{ ruleset: "crystals", gold: 1284, boss: null, pressure: 0.5 },
      ...{ map: null, depthRules: [], sites: [], canBreach: false, breach: null, practice: false },
      stage: rowOf(bible.modes, mode).stages![0]!.id,
      objective: { kind: "survive", done: 754, goal: 900 },
      camera: { x: 0, y: 0, prevX: 0, prevY: 0, viewRadius: 760 },
      ...info,
    },
    ...changes,
  };
}
