// One unattended run, boiled down to what the studies need.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { autopilotStep, cardFor, type Policy } from "../run/autoplay.ts";
import type { Core, Offer, Run, Setup } from "../run/api.ts";

export interface Trial {
  setup: Setup;
  policy: Policy;
  /** The pilot never touches the stick. */
  still?: boolean;
}

export interface TrialResult {
  won: boolean;
  seconds: number;
  level: number;
  gold: number;
  /** Null when it never happened. */
  firstKillS: number | null;
  firstLevelS: number | null;
  firstEvolutionS: number | null;
  damageByWeapon: Record<string, number>;
  secondsHeldByWeapon: Record<string, number>;
}

/** The autopilot never rerolls. A player who owns Reroll uses it on an offer with nothing as good as a new weapon. */
function isWorthRerolling(run: Run, offer: Offer, worthyScore: number): boolean {
  return run.actionState().canReroll && offer.ids.every((id) => run.upgradeEffects(id).score < worthyScore);
}

/** `rerollBelow` is the score under which an offer is rerolled; 0 for never. */
export async function playTrial(core: Core, { setup, policy, still }: Trial, rerollBelow = 0): Promise<TrialResult> {
  const run = await core.start(setup);
  const now = (): number => run.tick / TICKS_PER_SECOND;
  const firsts: Pick<TrialResult, `first${string}` & keyof TrialResult> = {
    firstKillS: null,
    firstLevelS: null,
    firstEvolutionS: null,
  };
  while (run.status === "running" || run.status === "levelup") {
    const offer = run.status === "levelup" ? run.offer() : null;
    if (!offer) {
      if (still) run.step();
      else autopilotStep(run);
      if (firsts.firstKillS === null && run.kills > 0) firsts.firstKillS = now();
    } else if (isWorthRerolling(run, offer, rerollBelow)) {
      run.reroll();
    } else {
      run.pick(cardFor(policy, run, offer));
      firsts.firstLevelS ??= now();
      if (run.pilot(0).weapons.some(({ evolved }) => evolved)) firsts.firstEvolutionS ??= now();
    }
  }
  const { gold, damageByWeapon, secondsHeldByWeapon } = run.summary();
  const ending = { won: run.status === "won", seconds: now(), level: run.pilot(0).level };
  return { ...ending, gold, ...firsts, damageByWeapon, secondsHeldByWeapon };
}
