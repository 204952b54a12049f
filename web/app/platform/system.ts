// What the browser says of the machine and of the player's wishes.
import type { Settings } from "../../../host/career/settings.ts";

const TV_AGENTS =
  /smart-?tv|tizen.+\btv\b|web0s|netcast|hbbtv|appletv|apple tv|tvos|android ?tv|google ?tv|bravia|\baft[a-z]|crkey|roku|vidaa|viera|xbox|playstation/i;

/** Whether the page runs on a TV or a console, by what its browser calls itself. A TV shell is one too. */
export function detectTv(userAgent = navigator.userAgent, hasShell = "shardwakeShell" in window): boolean {
  return hasShell || TV_AGENTS.test(userAgent);
}

/** Whether the player has asked for less motion, here or in the system's own settings. */
export function wantsStill(settings: Settings): boolean {
  return settings.reducedMotion || window.matchMedia("(prefers-reduced-motion: reduce)").matches;
}
