/** The action id that asks for new cards. */
export const REROLL = "#reroll";
/** The action id that gives up the card for XP. */
export const SKIP = "#skip";

/** Shop item ids and the level owned of each. */
export type ShopLevels = Readonly<Record<string, number>>;

export interface JoinOptions {
  /** The first ship by default. */
  ship?: string;
  /** Without it the pilot shares the run's reroll budget and unlocks, and has no stat upgrades. */
  shop?: ShopLevels;
}

export interface Place {
  x?: number;
  y?: number;
}

export interface SpawnOptions extends Place {
  /** 1 by default. */
  count?: number;
  /** The enemy's own by default. */
  hp?: number;
  elite?: boolean;
}

export interface DropOptions extends Place {
  /** The XP or gold that the pickup holds; 1 by default. */
  worth?: number;
}

export interface BlastOptions extends Place {
  radius: number;
}

/** Answers the open offer. */
export interface Choice {
  type: "choose";
  pilot: number;
  /** An offered card's id, `#reroll` or `#skip`. */
  id: string;
  /** The offer that is meant. With it, a late duplicate is refused and cannot hit the next offer. */
  serial?: number;
}

/** Plain data for everything but a step that changes a run. Replays, resume and lockstep all carry these. */
export type Command =
  | Choice
  | ({ type: "join" } & JoinOptions)
  | { type: "leave"; pilot: number }
  | { type: "setTunable"; key: string; value: number | boolean }
  | { type: "grant"; pilot: number; id: string }
  | { type: "grantXp"; pilot: number; amount: number }
  | { type: "setNoXp" | "setInvulnerable" | "setWaves"; on: boolean }
  | { type: "resetUpgrades" }
  | ({ type: "spawn"; id: string } & SpawnOptions)
  | ({ type: "drop"; id: string } & DropOptions)
  | ({ type: "blast" } & BlastOptions);
