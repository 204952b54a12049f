// What a `FrameEnemy` has no room for. It reads the state and never writes it.
import { Several } from "../base/columns";
import { EnemyBody } from "../records";
import { Tag } from "../world/entities";
import { scratch } from "../world/scratch";
import { horde } from "../world/state";

/** In the frame's order, and in its place, which has room for a larger record of every enemy. */
export function listBodies(): Several<EnemyBody> {
  const bodies = changetype<Several<EnemyBody>>(scratch.frame);
  for (let row = 0, rows = horde.rows, count = 0; row < rows; row++) {
    const enemy = horde.enemy[row];
    if (enemy.has(Tag.Dead)) continue;
    const body = bodies[count++];
    body.radius = <f32>enemy.radiusPx;
    body.health = enemy.hp < enemy.maxHp ? max<f32>(enemy.hp, 0) / enemy.maxHp : 1;
  }
  return bodies;
}
