import { EMBLEMS } from "./emblems.ts";
import type { Outline } from "./outline.ts";

export interface ReactionStyle {
  readonly emblem: Outline;
  /** It closes in on the centre instead of bursting from it. */
  readonly inward?: boolean;
  readonly cloud?: boolean;
  /** Radians a second. */
  readonly spin?: number;
}

export const FALLBACK_REACTION: ReactionStyle = { emblem: EMBLEMS.blast };

/** By the two elements' ids, in alphabetical order. */
export const REACTION_STYLES: Readonly<Record<string, ReactionStyle>> = {
  "cold+fire": { emblem: EMBLEMS.waves, cloud: true },
  "fire+lightning": { emblem: EMBLEMS.blast, spin: 0.6 },
  "fire+void": { emblem: EMBLEMS.jaws, inward: true },
  "fire+light": { emblem: EMBLEMS.sun, spin: 1 },
  "fire+toxic": { emblem: EMBLEMS.petals, cloud: true, spin: 1.5 },
  "cold+lightning": { emblem: EMBLEMS.lattice },
  "cold+void": { emblem: EMBLEMS.cracks, inward: true },
  "cold+light": { emblem: EMBLEMS.prism },
  "cold+toxic": { emblem: EMBLEMS.frost, cloud: true },
  "lightning+void": { emblem: EMBLEMS.rift, inward: true, spin: 2 },
  "light+lightning": { emblem: EMBLEMS.bolts, spin: 2 },
  "lightning+toxic": { emblem: EMBLEMS.cog, spin: -2.5 },
  "light+void": { emblem: EMBLEMS.eclipse },
  "toxic+void": { emblem: EMBLEMS.whorl, inward: true, cloud: true, spin: -4 },
  "light+toxic": { emblem: EMBLEMS.bubbles, spin: 1 },
};
