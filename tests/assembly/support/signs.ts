import { EnemyFlag, ShotForm } from "../../../assembly/abi.ts";
import type { Weapon } from "./content.ts";
import { stepPx, TREMBLE_PX, type Recording } from "./watch.ts";

const enemiesMoved = (recording: Recording): number =>
  recording.enemies().filter((enemy) => stepPx(enemy) > 5 * TREMBLE_PX).length;
const bursts = (recording: Recording): number => recording.events("burst").length;

/** How much of each `on_hit` word a recording of motionless enemies shows. The others need more than such enemies. */
export const ON_HIT_SIGNS: Partial<Record<Weapon["on_hit"][number], (recording: Recording) => number>> = {
  burn: (recording) => recording.flagged(EnemyFlag.Burning),
  slow: (recording) => recording.flagged(EnemyFlag.Slowed),
  stun: (recording) => recording.flagged(EnemyFlag.Stunned),
  expose: (recording) => recording.flagged(EnemyFlag.Exposed),
  knock: enemiesMoved,
  pull: enemiesMoved,
  leech: (recording) => recording.hullGained,
  explode: bursts,
  rupture: bursts,
  arc: (recording) => recording.events("arc").length,
  shatter: (recording) => recording.shots(ShotForm.Shard).length,
  pool: (recording) => recording.shots(ShotForm.Field).length,
  // A shot that has bounced no longer faces the way that it came.
  bounce: (recording) =>
    recording.shots().filter(({ x, y, prevX, prevY, angle }) => {
      const turned = Math.sin(Math.atan2(y - prevY, x - prevX) - angle);
      return (x !== prevX || y !== prevY) && Math.abs(turned) > 0.1;
    }).length,
};
