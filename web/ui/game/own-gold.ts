import type { WorkerState } from "../../worker/protocol.ts";

/** What this device would bank if the run ended now: online its own pilot's gold, else the whole party's. */
export function ownGold({ source, pilots, info }: WorkerState): number {
  // The gold of a Breach was banked with its win.
  if ((source.kind === "local" && source.unsaved) || info.practice || info.breach) return 0;
  return source.kind === "online" ? (pilots.find(({ seat }) => seat === source.seat)?.gold ?? 0) : info.gold;
}
