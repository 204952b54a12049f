import type { Run } from "../../host/run/api.ts";
import type { OpenOffer, RunState } from "./protocol.ts";

function readOffer(run: Run): OpenOffer | null {
  const offer = run.offer();
  if (!offer) return null;
  const effects = Object.fromEntries(offer.ids.map((id) => [id, run.upgradeEffects(id)]));
  return { ...offer, effects, ranked: run.rankUpgrades(offer.ids), actions: run.actionState() };
}

/** All that the page shows of a run, other than the picture. */
export function readRun(run: Run): Omit<RunState, "serial" | "source" | "paused"> {
  const { setup, status, tick, kills, enemyCount } = run;
  const pilots = run.pilotIndexes.map((seat) => ({ ...run.pilot(seat), seat }));
  return { setup, status, tick, kills, enemyCount, pilots, info: run.info(), offer: readOffer(run) };
}
