// A second instance of a run's core, on which its builds are flown. The run's own instance is only ever read.
import type { TrialLeg } from "../../assembly/abi.ts";
import { ShardwakeError } from "../base/error.ts";
import { type CardFields, checkCard } from "../content/card-id.ts";
import { writeCard } from "../wasm/card-record.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Fields } from "../wasm/records.ts";

export interface FlightPlan {
  /** A copy of all that a trial needs of a pilot and its run. */
  readonly subject: Uint8Array;
  /** Left out for the build as it is. */
  readonly card?: CardFields;
  /** Only a study of the range itself wants another than the game's. */
  readonly seed?: number;
}

/** @param instance Holds the run. */
export function planFlight(instance: Instance, seat: number, id: unknown): FlightPlan {
  if (instance.hasFirstRules) {
    const cause = `this run is played by rules version ${instance.rulesVersion}, which has no trials`;
    throw new ShardwakeError("NOT_ALLOWED", `trial: ${cause}`);
  }
  const card = checkCard(id, instance.tables.cardIds);
  const at = instance.call.readTrialSubject(seat);
  return { subject: instance.bytes(at, instance.read("TrialSubject", at).bytes).slice(), card };
}

/** Without `ticks`, the flight finds its own length. */
export function beginLeg(range: Instance, { subject, card, seed = 0 }: FlightPlan, leg: TrialLeg, ticks = 0): void {
  if (card) writeCard(range, card);
  range.write("TrialPlan", range.address("TRIAL_PTR"), { leg, withCard: Number(card !== undefined), seed, ticks });
  accepted(range.call.beginTrial(range.send(subject, "trial")), "trial");
}

export function flyLeg(range: Instance, ticks: number): Fields<"TrialInfo"> {
  return range.read("TrialInfo", range.call.flyTrial(ticks));
}
