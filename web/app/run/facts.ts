import type { Bible } from "../../../host/content/schema.ts";
import type { RunFacts, Sequel } from "../../storage/records.ts";
import { ownGold } from "../../ui/game/own-gold.ts";
import type { Credit, RunState, SeatedPilot, WorkerState } from "../../worker/protocol.ts";
import { modeOf } from "./modes.ts";

/** The pilots that this page flies: online its own, else all. */
export function ownPilots({ source, pilots }: WorkerState): readonly SeatedPilot[] {
  return source.kind === "online" ? pilots.filter(({ seat }) => seat === source.seat) : pilots;
}

/** Whether players are at the controls, and not a recording or the autopilot. */
export function isFlown({ source }: RunState): boolean {
  return source.kind === "local" || source.kind === "online";
}

/** Whether its setup came from an embedding page, and not from the save. */
export function isUnsaved({ source }: WorkerState): boolean {
  return source.kind === "local" && source.unsaved === true;
}

export function isStored(state: RunState): boolean {
  return !isUnsaved(state) && modeOf(state.bible, state.setup.mode).is_stored;
}

const BREACH_SUFFIX = "-breach";

/** A win's Breach has one id, whichever tab flies it, so it is banked once too. */
export const breachIdOf = (id: string): string => (id.endsWith(BREACH_SUFFIX) ? id : id + BREACH_SUFFIX);

export const idOf = (id: string, { info }: WorkerState): string => (info.breach ? breachIdOf(id) : id);

/** Practice takes the command `reseed`, which came with the same rules as trials. */
function sequelOf({ status, info, hasTrials, setup }: WorkerState, bible: Bible): Sequel | undefined {
  const { is_stored, teaches } = modeOf(bible, setup.mode);
  if (status === "lost" && hasTrials && is_stored && !teaches) return "practice";
  return info.canBreach ? "breach" : undefined;
}

/** @param bible The run's own. */
export function factsOf(id: string, state: WorkerState, bible: Bible, credit?: Credit): RunFacts {
  const { mode, ruleset, difficulty, ship, seed, sandbox, map, depth } = state.setup;
  const { practice, breach } = state.info;
  const [own] = ownPilots(state);
  const progress = { ticks: state.tick, kills: state.kills, level: own?.level ?? 1, gold: ownGold(state) };
  return {
    ...{ id: idOf(id, state), mode, ruleset, difficulty, ship: own?.ship ?? ship, seed, sandbox, ...progress },
    ...(modeOf(bible, mode).uses_maps && { map, depth }),
    ...(practice && { practice }),
    ...(breach && { breach: { ticks: breach.ticks, horde: breach.horde } }),
    ...credit,
    sequel: sequelOf(state, bible),
  };
}
