import { deedsOf } from "../../host/career/deeds.ts";
import { markFeats } from "../../host/career/feats.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { Credit } from "./protocol.ts";
import type { TurnSource } from "./turn-source.ts";

/**
 * Online, only this page's pilot counts.
 * @param bible The career's. A run of an earlier release has no feats or depths in its own, and earns them all the same.
 */
export function creditOf({ run, status }: Pick<TurnSource, "run" | "status">, bible: Bible): Credit {
  const seats = run.pilotIndexes.filter((seat) => status.kind !== "online" || seat === status.seat);
  const { mode, depth = 0 } = run.setup;
  const hasDepth = bible.modes.some(({ id, uses_maps }) => id === mode && uses_maps);
  return { feats: markFeats(deedsOf(run, seats), bible), ...(hasDepth && { depth }) };
}
