export type Ruleset = "crystals" | "reactions";
export type RunStatus = "running" | "levelup" | "won" | "lost";

export interface Offer {
  pilot: number;
  ids: string[];
  /** Differs for every offer of the run, rerolled ones too. */
  serial: number;
}

export interface ActionState {
  rerollsLeft: number;
  rerollsMax: number;
  canReroll: boolean;
  canSkip: boolean;
  /** The refund of a skip, as a whole percentage of the XP bar. */
  skipPct: number;
}

export interface HeldWeapon {
  id: string;
  /** The number of its mods applied. */
  level: number;
  evolved: boolean;
  mods: string[];
}

export interface Pilot {
  ship: string;
  x: number;
  y: number;
  /** 0 while the pilot is down. */
  hp: number;
  maxHp: number;
  shield: number;
  gold: number;
  level: number;
  xp: number;
  xpToNext: number;
  pendingLevelups: number;
  invulnerableTicks: number;
  rerollsUsed: number;
  levelupSkips: number;
  /** The pixels that it flies in a tick with the stick fully over. 0 in a run of rules version 1. */
  topSpeed: number;
  aim: string;
  weapons: HeldWeapon[];
  /** Every element's count. */
  crystals: Record<string, number>;
  /** Every stat's value. */
  stats: Record<string, number>;
  /** The ids of the cards taken, in order. */
  taken: string[];
}

/** The members of `Objective` in the ABI, which says what each counts. */
export type ObjectiveKind = "survive" | "kill" | "collect" | "level" | "travel" | "hold" | "react" | "hunt" | "boss";

export interface RunInfo {
  /** The ruleset in force; a stage can change it. */
  ruleset: Ruleset;
  stage: string;
  /** What all pilots have earned together. */
  gold: number;
  objective: { kind: ObjectiveKind; done: number; goal: number };
  /** `health` runs from 0 to 1. */
  boss: { id: string; health: number } | null;
  /** How hard the horde presses, from 0 to 1. */
  pressure: number;
  /** The point to follow, now and a tick ago, and half the diagonal of the view. */
  camera: { x: number; y: number; prevX: number; prevY: number; viewRadius: number };
  /** True from the answer to a Crystals run's last pending level until the next tick. Never in rules version 1. */
  ready: boolean;
}

/** One offer and its answer. */
export interface TimelineRow {
  /** The level that earned the offer. */
  level: number;
  pilot: number;
  offered: string[];
  /** A card's id, `#reroll` or `#skip`. */
  picked: string;
}

export interface RunSummary {
  ticks: number;
  kills: number;
  gold: number;
  /** Has an entry for each weapon that was held. */
  damageByWeapon: Record<string, number>;
  /** Summed over pilots. */
  secondsHeldByWeapon: Record<string, number>;
  timeline: TimelineRow[];
}
