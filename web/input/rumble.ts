// What a pilot feels in its pad.
import { EventFlag, EventType } from "../../assembly/abi.ts";

export type Rumble = readonly [strength: number, seconds: number];

const RUMBLES: Partial<Record<EventType, Rumble>> = {
  [EventType.PilotHurt]: [0.6, 0.12],
  [EventType.PilotDown]: [1, 0.5],
  [EventType.Evolve]: [0.5, 0.35],
  [EventType.SiteStarts]: [0.3, 0.12],
  [EventType.SiteReward]: [0.45, 0.25],
  [EventType.Breach]: [1, 0.9],
};

/** A hit that a shield took is not felt. */
export function rumbleOf({ type, flags }: { readonly type: number; readonly flags: number }): Rumble | undefined {
  return flags & EventFlag.Absorbed ? undefined : RUMBLES[type as EventType];
}
