/** What to draw, one entry per entity in each array. The order of entities means nothing. */
export interface Frame {
  tick: number;
  count: number;
  /** A `Layer`: pilot, shot, pickup, hazard, warning, beacon or enemy. */
  layer: Uint8Array;
  /** A row of the bible: in `ships` for a pilot, `weapons` for a shot, `pickups` for a pickup, else `enemies`. */
  kind: Uint8Array;
  x: Float32Array;
  y: Float32Array;
  /** Where it was a tick ago. */
  prevX: Float32Array;
  prevY: Float32Array;
}

/** The members of `EventType` in the ABI, which says what each event's fields hold. The list may grow. */
export type GameEventType =
  | "fire"
  | "hit"
  | "kill"
  | "burst"
  | "arc"
  | "reaction"
  | "collect"
  | "pilotHurt"
  | "pilotDown"
  | "pilotRevived"
  | "levelUp"
  | "evolve"
  | "enemyAttack"
  | "enemyBlast"
  | "enemyAid"
  | "bossArrives"
  | "bossPhase"
  | "surge"
  | "stageBegins"
  | "bomb"
  | "ready";

/** Something to show or sound. */
export interface GameEvent {
  type: GameEventType;
  /** The weapon, enemy, reaction, pickup or stage concerned. */
  id: string | null;
  pilot: number | null;
  x: number;
  y: number;
  /** Where an arc ends. */
  toX: number;
  toY: number;
  /** The damage, radius, worth, level or phase, as the type has it. */
  value: number;
  /** `EventFlag` bits. */
  flags: number;
}

export interface EventBatch {
  events: GameEvent[];
  /** How many did not fit since the last drain. */
  dropped: number;
}
