// All that feats ask about one run, as plain data.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Pilot, Run, RunSetup, RunSummary } from "../run/api.ts";

export type DeedsPilot = Pick<
  Pilot,
  "ship" | "level" | "weapons" | "relics" | "links" | "crystals" | "rerollsUsed" | "levelupSkips"
>;

/** What an old save remembers of a run has no `pilots`, and little of the rest. */
export interface Deeds {
  readonly setup: Partial<RunSetup>;
  readonly won: boolean;
  readonly seconds: number;
  readonly summary: Partial<RunSummary>;
  /** Those of this career: online its own, else all. */
  readonly pilots: readonly DeedsPilot[];
  /** Set for the part after the win, which is banked by itself. */
  readonly breach?: { readonly seconds: number; readonly horde: number };
}

export function deedsOf(run: Run, seats: readonly number[] = run.pilotIndexes): Deeds {
  const { breach } = run.info();
  return {
    setup: run.setup,
    won: run.status === "won",
    seconds: run.tick / TICKS_PER_SECOND,
    summary: run.summary(),
    pilots: seats.map((seat) => run.pilot(seat)),
    ...(breach && { breach: { seconds: breach.ticks / TICKS_PER_SECOND, horde: breach.horde } }),
  };
}
