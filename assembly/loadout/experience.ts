import { EventType, MAX_PILOTS } from "../abi";
import { rules } from "../content/bible";
import { Pilot } from "../world/pilot-records";
import { emitAt } from "../world/pilots";
import { pilotAt, world } from "../world/state";

/** The whole bar at a level. */
export function xpToNext(level: i32): f32 {
  const steps = <f32>(level - 1);
  return floor<f32>(rules().xpBase + rules().xpPerLevel * steps + rules().xpPerLevelSquared * steps * steps);
}

export function isAtLevelCap(pilot: Pilot): bool {
  return pilot.level >= world.levelCap;
}

/** Adds XP and returns how much was taken. It never gives a level: the tick does that. */
export function earnXp(pilot: Pilot, amount: f32): f32 {
  if (world.xpOff || isAtLevelCap(pilot)) return 0;
  pilot.xp += amount;
  return amount;
}

/** Turns every full bar into a pending level-up, and keeps the remainder. */
export function gainLevels(): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.seated) continue;
    while (!isAtLevelCap(pilot) && pilot.xp >= xpToNext(pilot.level)) {
      pilot.xp -= xpToNext(pilot.level++);
      pilot.pendingLevelups++;
      world.levelsGained++;
      emitAt(pilot, EventType.LevelUp, 0, <f32>pilot.level);
    }
    if (isAtLevelCap(pilot)) pilot.xp = 0;
  }
}
