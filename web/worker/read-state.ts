import type { Run } from "../../host/run/api.ts";
import { internalsOf } from "../../host/run/run.ts";
import type { WorkerState } from "./protocol.ts";

/** All that the page shows of a run, other than the picture. */
export function readRun(run: Run): Omit<WorkerState, "serial" | "source" | "paused"> {
  const { setup, status, tick, kills, enemyCount } = run;
  const pilots = run.pilotIndexes.map((seat) => ({ ...run.pilot(seat), seat }));
  const offer = run.offer();
  const { hasFirstRules } = internalsOf(run).instance;
  return {
    setup,
    status,
    freeAim: !hasFirstRules,
    tick,
    kills,
    enemyCount,
    pilots,
    info: run.info(),
    hasTrials: !hasFirstRules,
    offer: offer && { ...offer, actions: run.actionState() },
  };
}
