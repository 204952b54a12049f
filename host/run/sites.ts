import { NONE, Reward, Table, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import type { Instance } from "../wasm/instance.ts";

export interface SiteReward {
  /** What it gives besides XP; `xp` when that is all. */
  kind: "xp" | "crystals" | "gold" | "repair";
  /** Crystals, gold or hull. */
  amount: number;
  /** Of the crystals. */
  element: string | null;
  /** The XP for each pilot, in whole bars. */
  levels: number;
}

/** A site that is open. Flying into it starts it. */
export interface Site {
  /** The id of one of the bible's sites. */
  kind: string;
  x: number;
  y: number;
  radius: number;
  reward: SiteReward;
  started: boolean;
  /** From 0 to 1. */
  progress: number;
  /** Until it closes. */
  secondsLeft: number;
}

export function readSites(instance: Instance, count: number): Site[] {
  if (count === 0) return [];
  const { tables } = instance;
  return instance.readAll("SiteInfo", instance.call.readSites(), count).map((site) => ({
    kind: tables.id(Table.Site, site.site),
    x: site.x,
    y: site.y,
    radius: site.radius,
    reward: {
      kind: memberName(Reward, site.reward),
      amount: site.amount,
      element: site.element === NONE ? null : tables.id(Table.Element, site.element),
      levels: site.levels,
    },
    started: site.started !== 0,
    progress: site.progress,
    secondsLeft: site.ticksLeft / TICKS_PER_SECOND,
  }));
}
