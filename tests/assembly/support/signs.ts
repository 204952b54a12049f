import { EnemyFlag, ShotForm } from "../../../assembly/abi.ts";
import type { Weapon } from "./content.ts";
import { stepPx, TREMBLE_PX, type Film } from "./watch.ts";

const enemiesMoved = (film: Film): number => film.enemies().filter((enemy) => stepPx(enemy) > 5 * TREMBLE_PX).length;

/** How much of each `on_hit` word a film of motionless enemies shows. */
export const ON_HIT_SIGNS: Record<Weapon["on_hit"][number], (film: Film) => number> = {
  burn: (film) => film.flagged(EnemyFlag.Burning),
  slow: (film) => film.flagged(EnemyFlag.Slowed),
  stun: (film) => film.flagged(EnemyFlag.Stunned),
  expose: (film) => film.flagged(EnemyFlag.Exposed),
  knock: enemiesMoved,
  pull: enemiesMoved,
  leech: (film) => film.hullGained,
  explode: (film) => film.events("burst").length,
  arc: (film) => film.events("arc").length,
  shatter: (film) => film.shots(ShotForm.Shard).length,
  pool: (film) => film.shots(ShotForm.Field).length,
  // A shot that has bounced no longer faces the way that it came.
  bounce: (film) =>
    film.shots().filter(({ x, y, prevX, prevY, angle }) => {
      const turned = Math.sin(Math.atan2(y - prevY, x - prevX) - angle);
      return (x !== prevX || y !== prevY) && Math.abs(turned) > 0.1;
    }).length,
};
