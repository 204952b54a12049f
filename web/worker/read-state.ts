import type { Run } from "../../host/run/api.ts";
import { hasFreeAim } from "../../host/run/commands.ts";
import { internalsOf } from "../../host/run/run.ts";
import { hasTrials } from "../../host/run/trial-range.ts";
import type { WorkerState } from "./protocol.ts";

/** All that the page shows of a run, other than the picture. */
export function readRun(run: Run): Omit<WorkerState, "serial" | "source" | "paused"> {
  const { setup, status, tick, kills, enemyCount } = run;
  const pilots = run.pilotIndexes.map((seat) => ({ ...run.pilot(seat), seat }));
  const offer = run.offer();
  return {
    setup,
    status,
    freeAim: hasFreeAim(internalsOf(run).content.origin.rulesVersion),
    tick,
    kills,
    enemyCount,
    pilots,
    info: run.info(),
    hasTrials: hasTrials(internalsOf(run).instance),
    offer: offer && { ...offer, actions: run.actionState() },
  };
}
