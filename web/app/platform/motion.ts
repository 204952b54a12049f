import type { Settings } from "../../../host/career/settings.ts";

/** Whether the player has asked for less motion, here or in the system's own settings. */
export function wantsStill(settings: Settings): boolean {
  return settings.reducedMotion || window.matchMedia("(prefers-reduced-motion: reduce)").matches;
}
