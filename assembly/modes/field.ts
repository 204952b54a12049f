// Changing the field under the pilots: between two stages, and as the Breach opens.
import { MAX_PILOTS, NONE } from "../abi";
import { attractAll, collectAllGems } from "../combat/collecting";
import { Stat } from "../generated/defs";
import { mend } from "../loadout/build";
import { isAtLevelCap } from "../loadout/experience";
import { holdFieldPerks } from "../loadout/field-perks";
import { putToRest } from "../world/drops";
import { Tag } from "../world/entities";
import { markDead } from "../world/horde";
import { keepOffTerrain, nearestSeat, revive } from "../world/pilots";
import { hazards, horde, hullLost, pickups, pilotAt, spawns, world } from "../world/state";
import { closeSites } from "./sites";

/** The enemies vanish, the loot comes in, and every ship is made whole. */
export function clearField(): void {
  for (let row = 0; row < horde.rows; row++) if (!horde.enemy[row].has(Tag.Dead)) markDead(row);
  hazards.count = 0;
  spawns.count = 0;
  closeSites();
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (pilot.seated && !pilot.flying) revive(pilot);
    mend(pilot.build, pilot.build.stats[Stat.Hull]);
    hullLost[seat] = 0;
  }
  const collector = pilotAt(nearestSeat(world.cameraX, world.cameraY));
  // Gems that this stage's level cap made worthless must not fly on into the next stage, and finish it unplayed.
  if (isAtLevelCap(collector)) collectAllGems(collector);
  attractAll(collector.seat);
}

/** For a field without enemies. Whatever else lies where the new terrain is moves out of it. */
export function enterMap(map: i32): void {
  if (map == world.map) return;
  world.map = map;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    if (!pilotAt(seat).seated) continue;
    keepOffTerrain(pilotAt(seat));
    holdFieldPerks(pilotAt(seat).build);
  }
  for (let index = 0; index < pickups.count; index++) {
    if (pickups[index].seat == NONE) putToRest(pickups[index], pickups[index].x, pickups[index].y);
  }
}
