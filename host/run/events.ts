import { EventType, NO_BYTE, Table } from "../../assembly/abi.ts";
import type { ContentTables } from "../wasm/tables.ts";
import { memberName } from "../base/enum-names.ts";
import type { Fields } from "../wasm/records.ts";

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
  | "ready"
  | "relic"
  | "link"
  | "shipRule"
  | "siteOpens"
  | "siteStarts"
  | "siteCloses"
  | "siteReward"
  | "mapHazard"
  | "depthRule"
  | "breach";

/** Something to show or sound. */
export interface GameEvent {
  type: GameEventType;
  /** The weapon, enemy, reaction, pickup, stage, relic, link, ship, site, map or depth concerned. */
  id: string | null;
  pilot: number | null;
  x: number;
  y: number;
  /** Where an arc ends, or where a relic, link or rule acts. */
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

/** The table that each type's `kind` is a row of. */
const SUBJECTS: Record<EventType, Table | null> = {
  [EventType.Fire]: Table.Weapon,
  [EventType.Hit]: Table.Weapon,
  [EventType.Kill]: Table.Enemy,
  [EventType.Burst]: Table.Weapon,
  [EventType.Arc]: Table.Weapon,
  [EventType.Reaction]: Table.Reaction,
  [EventType.Collect]: Table.Pickup,
  [EventType.PilotHurt]: null,
  [EventType.PilotDown]: null,
  [EventType.PilotRevived]: null,
  [EventType.LevelUp]: null,
  [EventType.Evolve]: Table.Weapon,
  [EventType.EnemyAttack]: Table.Enemy,
  [EventType.EnemyBlast]: Table.Enemy,
  [EventType.EnemyAid]: Table.Enemy,
  [EventType.BossArrives]: Table.Enemy,
  [EventType.BossPhase]: Table.Enemy,
  [EventType.Surge]: Table.Enemy,
  [EventType.StageBegins]: Table.Stage,
  [EventType.Bomb]: null,
  [EventType.Ready]: null,
  [EventType.Relic]: Table.Relic,
  [EventType.Link]: Table.Link,
  [EventType.ShipRule]: Table.Ship,
  [EventType.SiteOpens]: Table.Site,
  [EventType.SiteStarts]: Table.Site,
  [EventType.SiteCloses]: Table.Site,
  [EventType.SiteReward]: Table.Site,
  [EventType.MapHazard]: Table.Map,
  [EventType.DepthRule]: Table.Depth,
  [EventType.Breach]: null,
};

export function decodeEvent(record: Fields<"GameEvent">, tables: ContentTables): GameEvent {
  const { type, kind, pilot, x, y, toX, toY, value, flags } = record;
  const table = SUBJECTS[type as EventType];
  const id = table === null || kind === NO_BYTE ? null : tables.id(table, kind);
  return {
    type: memberName(EventType, type),
    id,
    pilot: pilot === NO_BYTE ? null : pilot,
    x,
    y,
    toX,
    toY,
    value,
    flags,
  };
}
