// How a sheet moves as it comes in, and a screen as it leaves.
import { clamp } from "../geometry.ts";
import { MOTION } from "../theme.ts";
import type { Entrance } from "../skin/sheets.ts";

/** Offsets are in units. */
export interface Pose {
  readonly opacity: number;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export const AT_REST: Pose = { opacity: 1, x: 0, y: 0, scale: 1 };

/** With reduced motion, everything only fades. */
export function poseOf(entrances: readonly Entrance[], ageS: (key: string) => number, reducedMotion: boolean): Pose {
  return entrances.reduce((pose: Pose, { key, effect, delayS = 0 }) => {
    const left = (1 - clamp((ageS(key) - delayS) / MOTION.enterS, 0, 1)) ** 3;
    const moving = (by: Entrance["effect"]): number => (effect === by && !reducedMotion ? left : 0);
    return {
      opacity: pose.opacity * (1 - left),
      x: pose.x - moving("slide") * MOTION.travel * 2,
      y: pose.y + moving("rise") * MOTION.travel,
      scale: pose.scale * (1 - moving("pop") * 0.12),
    };
  }, AT_REST);
}

/** A screen that has closed sinks a little as it fades. */
export function poseOfLeaving(sinceS: number, reducedMotion: boolean): Pose {
  const left = (1 - clamp(sinceS / MOTION.leaveS, 0, 1)) ** 2;
  return { ...AT_REST, opacity: left, y: reducedMotion ? 0 : ((1 - left) * MOTION.travel) / 2 };
}
