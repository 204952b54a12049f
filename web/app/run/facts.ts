import type { RunFacts } from "../../storage/records.ts";
import { ownGold } from "../../ui/game/own-gold.ts";
import type { RunState, SeatedPilot, WorkerState } from "../../worker/protocol.ts";
import { modeOf } from "./next-setup.ts";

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

export function factsOf(id: string, state: WorkerState): RunFacts {
  const { mode, ruleset, difficulty, ship, seed, sandbox } = state.setup;
  const [own] = ownPilots(state);
  const progress = { ticks: state.tick, kills: state.kills, level: own?.level ?? 1, gold: ownGold(state) };
  return { id, mode, ruleset, difficulty, ship: own?.ship ?? ship, seed, sandbox, ...progress };
}
