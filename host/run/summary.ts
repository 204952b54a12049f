import { Table, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Instance } from "../wasm/instance.ts";
import { type Debrief, readDebrief } from "./debrief.ts";
import { runRecord } from "./info.ts";
import { type RunLog, timelineOf, type TimelineRow } from "./record/log.ts";

export interface RunSummary extends Debrief {
  ticks: number;
  kills: number;
  gold: number;
  /** Has an entry for each weapon that was held. */
  damageByWeapon: Record<string, number>;
  /** Summed over pilots. */
  secondsHeldByWeapon: Record<string, number>;
  timeline: TimelineRow[];
}

export function readSummary(instance: Instance, log: RunLog): RunSummary {
  const { tables } = instance;
  const { tick: ticks, kills, gold } = runRecord(instance);
  const weapons = tables.ids(Table.Weapon);
  const damage = instance.numbers("Float64", instance.call.readDamage(), weapons.length);
  const heldTicks = instance.numbers("Int32", instance.call.readHeldTicks(), weapons.length);
  const ofHeld = (values: number[], scale: number): Record<string, number> =>
    Object.fromEntries(weapons.flatMap((id, row) => (heldTicks[row] ? [[id, (values[row] ?? 0) / scale]] : [])));
  return {
    ticks,
    kills,
    gold,
    damageByWeapon: ofHeld(damage, 1),
    secondsHeldByWeapon: ofHeld(heldTicks, TICKS_PER_SECOND),
    timeline: timelineOf(log),
    ...readDebrief(instance),
  };
}
