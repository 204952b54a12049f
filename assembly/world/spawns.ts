// The spawn queue. Whoever wants an enemy asks here, and it arrives at the end of a tick that has room for it.
import { cosine, lengthOf, sine } from "../base/maths";
import { Spawn, Tag } from "./entities";
import { hpOf, placeEnemy } from "./horde";
import { spawns, world, worldRandom } from "./state";

export const ARRIVAL_WARNING_TICKS = 40;

/** Takes the requests that find the queue full. */
const overflow = changetype<Spawn>(memory.data(offsetof<Spawn>(), 4));

/** Asks for enemies around a point, and returns the request for the caller to adjust. A full queue forgets it. */
export function requestSpawn(kind: i32, count: i32, x: f32, y: f32, scatterPx: f32, elite: bool = false): Spawn {
  const spawn = spawns.room > 0 ? spawns.add() : overflow;
  spawn.kind = kind;
  spawn.count = count;
  spawn.x = x;
  spawn.y = y;
  spawn.scatterPx = scatterPx;
  spawn.hp = hpOf(kind, elite);
  spawn.rank = elite ? Tag.Elite : 0;
  return spawn;
}

/** Gives a request that players could see arrive its warning. */
export function announce(spawn: Spawn): void {
  const distancePx = lengthOf(spawn.x - world.cameraX, spawn.y - world.cameraY);
  if (distancePx - spawn.scatterPx < world.viewRadiusPx) spawn.warningTicks = ARRIVAL_WARNING_TICKS;
}

function release(spawn: Spawn): void {
  for (; spawn.count > 0; spawn.count--) {
    const turns = worldRandom.unit();
    const distancePx = spawn.scatterPx * sqrt<f32>(worldRandom.unit());
    const x = spawn.x + cosine(turns) * distancePx;
    const y = spawn.y + sine(turns) * distancePx;
    if (!placeEnemy(spawn.kind, x, y, spawn.hp, spawn.rank)) {
      // It may be on screen by the time that there is room.
      announce(spawn);
      return;
    }
  }
  spawn.spent = 1;
}

export function releaseSpawns(): void {
  for (let index = 0; index < spawns.count; index++) {
    const spawn = spawns[index];
    if (spawn.warningTicks > 0) spawn.warningTicks--;
    else release(spawn);
  }
  spawns.sweep();
}
