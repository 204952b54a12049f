import { ShardwakeError } from "../../host/base/error.ts";
import { REROLL, SKIP } from "../../host/content/card-id.ts";
import type { Run } from "../../host/run/api.ts";
import type { TurnSource } from "./turn-source.ts";

/**
 * The three ways to answer the open offer of a source's run.
 * @param serial The offer that is meant. A call crosses threads, and a late one must not answer the next offer.
 */
export function answersOf(source: TurnSource, serial?: number): Pick<Run, "pick" | "reroll" | "skip"> {
  const offer = source.run.offer();
  if (serial !== undefined && serial !== offer?.serial) {
    throw new ShardwakeError("STALE_OFFER", `offer ${serial} is no longer open`);
  }
  if (!source.choose || !offer) return source.run;
  // The answer takes effect in a later turn, so there are no new cards and no refund to tell of yet.
  const send = (id: string): void => source.choose?.({ type: "choose", pilot: offer.pilot, serial: offer.serial, id });
  return { pick: send, reroll: () => (send(REROLL), []), skip: () => (send(SKIP), 0) };
}
