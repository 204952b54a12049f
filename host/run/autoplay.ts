import type { Offer, Run } from "./api.ts";

/** Which card an unattended run takes: the one ranked first, the one ranked last, or any. */
export const POLICIES = ["best", "worst", "random"] as const;
export type Policy = (typeof POLICIES)[number];

export interface AutoplayOptions {
  policy?: Policy;
  /** By default it plays until the run ends. */
  untilTick?: number;
  /** Called after each tick. */
  onTick?: (run: Run) => void;
}

/** Follows from the seed and the offer alone, so that a restored run goes on to pick as the original did. */
function randomPlace(seed: number, { serial, ids }: Offer): number {
  let mixed = Math.imul(seed ^ Math.imul(serial + 1, 0x9e3779b9), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) % ids.length;
}

export function cardFor(policy: Policy, run: Run, offer: Offer): string {
  if (policy === "random") return offer.ids[randomPlace(run.setup.seed, offer)] as string;
  const ranked = run.rankUpgrades(offer.ids);
  return (policy === "best" ? ranked[0] : ranked.pop()) as string;
}

/** Advances one tick with the autopilot at every pilot's stick. */
export function autopilotStep(run: Run): number {
  const inputs = [];
  for (const seat of run.pilotIndexes) inputs[seat] = run.autopilotInput(seat);
  return run.step(inputs);
}

/** Flies every pilot and answers every offer. It never stops with an offer open. */
export function autoplay(run: Run, { policy = "best", untilTick = Infinity, onTick }: AutoplayOptions = {}): void {
  for (;;) {
    const offer = run.status === "levelup" ? run.offer() : null;
    if (offer) run.pick(cardFor(policy, run, offer));
    else if (run.tick < untilTick && autopilotStep(run) > 0) onTick?.(run);
    else return;
  }
}
