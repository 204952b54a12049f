// A card's trial takes two instances with the same content: one holds the run, and the other is the range.
import { Fault, TrialLeg } from "../abi";
import { isValidCard } from "../loadout/cards";
import { beginFlight, fly } from "../trial/flight";
import { isFlightLength } from "../trial/length";
import { checkSubject, describeSubject, keepSubject, Subject } from "../trial/subject";
import { isSeated } from "../world/pilots";
import { pilotAt, world } from "../world/state";
import { cardArgument, hasRun, pointerTo, staged, trialArgument as plan } from "./mailbox";

/** Returns a pointer to a `TrialSubject`: all that a trial needs of a pilot and its run. A query. */
export function readTrialSubject(seat: i32): i32 {
  if (!hasRun()) return -Fault.NoRun;
  return isSeated(seat) ? pointerTo(describeSubject(pilotAt(seat))) : -Fault.BadPilot;
}

/** Makes this instance a range, in place of any run, and begins the `TrialPlan` for the subject in the inbox. */
export function beginTrial(length: i32): i32 {
  if (!staged.holds(length)) return -Fault.BadLength;
  const subject = changetype<Subject>(staged.at);
  const fault = checkSubject(subject, length);
  if (fault != Fault.None) return -fault;
  if (<u32>plan.leg > <u32>TrialLeg.Boss || !isFlightLength(plan.ticks)) return -Fault.BadArgument;
  if (plan.withCard && !isValidCard(cardArgument)) return -Fault.BadCard;
  const refusal = beginFlight(keepSubject(subject), plan.withCard ? cardArgument : null, plan);
  if (refusal == Fault.None) staged.at = 0;
  return -refusal;
}

/** Flies up to `ticks` ticks of the leg, and returns a pointer to a `TrialInfo`. `frame` and `drainEvents` show it. */
export function flyTrial(ticks: i32): i32 {
  if (!world.onRange) return -Fault.NoTrial;
  return ticks < 0 ? -Fault.BadArgument : pointerTo(fly(ticks));
}
