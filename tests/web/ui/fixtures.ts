// Plain data for the level-up panels and the HUD. Numbers are made up here, so that tuning the bible changes no test.
import { defaultBible } from "../../../host/content/default-bible.ts";
import { describeCard } from "../../../host/content/describe-card.ts";
import type { ChangeDetail, UpgradeEffects } from "../../../host/run/preview.ts";
import type { ActionState, Ruleset } from "../../../host/run/api.ts";
import { translated } from "../../../web/language/bible.ts";
import { rowOf } from "../../../web/ui/game/names.ts";
import type { LevelUpModel, LevelUpOptions } from "../../../web/ui/screens/level-up/index.ts";
import type { RunState, SeatedPilot } from "../../../web/worker/protocol.ts";

export const bible = translated(defaultBible);

const modsOf = (weapon: string): string[] => rowOf(bible.weapons, weapon).mods.map(({ id }) => id);

function held(id: string, level: number, evolved = false): SeatedPilot["weapons"][number] {
  return { id, level, evolved, mods: modsOf(id).slice(0, level) };
}

export const FRESH_PILOT: SeatedPilot = {
  ...{ seat: 0, ship: "kestrel", x: 0, y: 0, hp: 100, maxHp: 100, shield: 0, gold: 0, level: 2, xp: 3, xpToNext: 12 },
  ...{ pendingLevelups: 1, invulnerableTicks: 0, rerollsUsed: 0, levelupSkips: 0, aim: "nearest" },
  weapons: [held("blaster", 0)],
  crystals: Object.fromEntries(bible.elements.map(({ id }) => [id, 0])),
  stats: Object.fromEntries(bible.stats.map(({ id, base }) => [id, base])),
  taken: [],
};

/** Six weapons, every stat raised and every upgrade taken. */
export const FULL_PILOT: SeatedPilot = {
  ...FRESH_PILOT,
  ...{ level: 48, hp: 212, maxHp: 340, shield: 40, xp: 300, xpToNext: 520, aim: "strongest" },
  weapons: [
    held("blaster", 4, true),
    held("orbit", 3),
    held("tesla", 4, true),
    held("well", 2),
    held("wake", 1),
    held("mines", 4, true),
  ],
  crystals: { fire: 21, cold: 14, lightning: 17, void: 12, light: 24, toxic: 19 },
  stats: Object.fromEntries(bible.stats.map(({ id, base, cap }) => [id, Math.round((base + cap) * 50) / 100])),
  taken: [
    ...bible.upgrades.flatMap(({ id }, at) => (at % 3 === 0 ? [id, id, id] : [id])),
    "aim:strongest",
    "weapon:orbit",
  ],
};

function rule(target: string, place: number | "evolve"): ChangeDetail {
  const mod = place === "evolve" ? null : modsOf(target)[place]!;
  return { kind: "rule", target, mod };
}

function wallet(target: string, before: number, after: number, weapon: string, place: number | "evolve"): ChangeDetail {
  const next = { weapon, mod: place === "evolve" ? null : modsOf(weapon)[place]!, amount: after + 3 };
  return { kind: "wallet", target, before, after, next };
}

function stat(target: string, before: number, after: number): ChangeDetail {
  return { kind: "stat", target, before, after };
}

const newWeapon = (target: string): ChangeDetail => ({
  kind: "newWeapon",
  target,
});

export type Offered = readonly [id: string, score: number, changes: ChangeDetail[], deadReason?: string];

export const BUNDLE = "crystals:cold=4,void=6,toxic=2";

/** As rolled: the best is last, and the dead one first. */
const CRYSTAL_CARDS: readonly Offered[] = [
  ["catalyst", 0, [], "Reactions are off in Crystals"],
  ["crit", 12, [stat("crit", 0.4, 0.5)]],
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
  ],
];

export const REACTION_CARDS: readonly Offered[] = [
  ["evolve:orbit", 100, [rule("orbit", "evolve")]],
  ["lingering", 10, [stat("lingering", 1.5, 1.75)]],
  [`wm:well:${modsOf("well")[2]}`, 20, [rule("well", 2)]],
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

function effectsOf([id, score, changes, reason]: Offered): UpgradeEffects {
  const { headline, kind } = describeCard(bible, id);
  return {
    kind: kind === "crystals" ? "crystal" : "stat",
    headline,
    changes: [],
    details: changes,
    score,
    dead: reason !== undefined,
    reason,
    cause: reason === undefined ? undefined : "needsReactions",
  };
}

export interface OfferOptions extends Partial<
  Pick<LevelUpModel, "pilot" | "pilotCount" | "owner" | "pilotName" | "secondsLeft">
> {
  readonly serial?: number;
  readonly cards?: readonly Offered[];
  readonly actions?: Partial<ActionState>;
  readonly options?: Partial<LevelUpOptions>;
}

export function offerModel(ruleset: Ruleset, given: OfferOptions = {}): LevelUpModel {
  const {
    serial = 1,
    cards = ruleset === "crystals" ? CRYSTAL_CARDS : REACTION_CARDS,
    actions,
    options,
    ...rest
  } = given;
  const offer = {
    pilot: 0,
    serial,
    ids: cards.map(([id]) => id),
    ranked: [...cards].sort((a, b) => b[1] - a[1]).map(([id]) => id),
    effects: Object.fromEntries(cards.map((card) => [card[0], effectsOf(card)])),
    actions: { rerollsLeft: 2, rerollsMax: 3, canReroll: true, canSkip: true, skipPct: 25, ...actions },
  };
  const tunables = { skipConfirmS: 1.5, showRanks: true, glass: true, ...options };
  return { bible, ruleset, offer, pilot: FULL_PILOT, pilotCount: 1, options: tunables, ...rest };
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
      stage: rowOf(bible.modes, mode).stages![0]!.id,
      objective: { kind: "survive", done: 754, goal: 900 },
      camera: { x: 0, y: 0, prevX: 0, prevY: 0, viewRadius: 760 },
      ...info,
    },
    ...changes,
  };
}
