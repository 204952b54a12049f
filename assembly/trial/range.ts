// Turns a subject into a run of its own, in which the real tick flies the build and nothing else happens.
import { Fault, MAX_SHOP_ITEMS, WEAPON_SLOTS } from "../abi";
import { Numbers } from "../base/columns";
import { Loot, Stat } from "../generated/defs";
import { applyCard } from "../loadout/build";
import { restPerks } from "../loadout/perks";
import { takeDepthRules } from "../modes/deal";
import { followWave } from "../modes/pressure";
import { startRun } from "../modes/start";
import { Card } from "../records";
import { drain } from "../world/events";
import { Pilot } from "../world/pilot-records";
import { revive } from "../world/pilots";
import { sortHorde } from "../world/sort";
import { horde, pickups, pilotAt, progress, spawns, world, worldRandom } from "../world/state";
import { outfitAs, RANGE_CAPACITY, Subject } from "./subject";

/** Gems lie about for the rules that collecting sets off. More would only cost time. */
const MOST_PICKUPS = 24;
const VIEW_RADIUS_PX: f32 = 340;

const noPurchases = changetype<Numbers<u8>>(memory.data(MAX_SHOP_ITEMS, 4));

function launch(ship: Pilot, pilot: Pilot, card: Card | null): void {
  outfitAs(ship, pilot);
  restPerks(ship.build);
  if (card) applyCard(ship.build, card);
  // A faster ship may fly as slowly as before. At full speed it would only leave its targets behind.
  ship.build.stats[Stat.Speed] = min<f32>(ship.build.stats[Stat.Speed], pilot.build.stats[Stat.Speed]);
  if (!ship.flying) revive(ship);
  for (let slot = 0; slot < WEAPON_SLOTS; slot++) {
    // A draw for every slot, so that a new weapon does not change what the others get.
    const phaseTurns = worldRandom.unit();
    if (slot >= ship.build.weaponCount) continue;
    ship.build.weapons[slot].cooldownTicks = 0;
    ship.build.weapons[slot].phaseTurns = phaseTurns;
  }
}

/** Swarm starts with its field full. The grid covers the view, and a small one is quicker to sort into. */
function emptyField(): void {
  horde.count = horde.rows = 0;
  horde.capacity = min<i32>(horde.capacity, RANGE_CAPACITY);
  world.viewRadiusPx = world.soloViewRadiusPx = min<f32>(world.soloViewRadiusPx, VIEW_RADIUS_PX);
  sortHorde();
}

/** Replaces the run in hand. */
export function openRange(subject: Subject, card: Card | null, seed: u32): Fault {
  subject.setup.seed = seed;
  const fault = startRun(subject.setup, noPurchases);
  if (fault != Fault.None) return fault;
  world.onRange = world.xpOff = world.wavesOff = world.invulnerable = 1;
  world.ruleset = subject.ruleset;
  progress.stage = subject.stage;
  progress.stageTick = subject.stageTick;
  // The stage waits for a boss that never comes, so its objective cannot end it.
  progress.bossesToKill = i32.MAX_VALUE;
  world.map = subject.map;
  takeDepthRules(subject.depthRules);
  emptyField();
  launch(pilotAt(0), subject.pilot, card);
  followWave();
  progress.guests = subject.guests;
  drain();
  return Fault.None;
}

/** Undoes what a tick did to the range: its clock, arrivals that found no room, and lucky finds such as a bomb. */
export function tidyRange(): void {
  progress.stageTick--;
  spawns.count = 0;
  let spent = 0;
  for (let index = 0, excess = pickups.count - MOST_PICKUPS; index < pickups.count; index++) {
    pickups[index].spent = i32(index < excess || pickups[index].loot != Loot.Gem);
    spent |= pickups[index].spent;
  }
  if (spent) pickups.sweep();
}
